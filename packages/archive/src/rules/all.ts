import type { Rule } from "@modmend/rule";
import { integrity } from "./integrity.js";
import { archiveName } from "./name.js";
import { noEffect } from "./no-effect.js";
import { redundant } from "./redundant.js";
import { uncompiled } from "./uncompiled.js";

/** Every rule of this package, in the order in which they run. Put them after the rules that repair. */
export const archiveRules: readonly Rule[] = [noEffect, integrity, uncompiled, redundant, archiveName];
