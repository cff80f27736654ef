import type { Rule } from "@modmend/rule";
import { archiveCompile } from "./compile.js";
import { followMove } from "./follow-move.js";
import { inEffect } from "./in-effect.js";
import { integrity } from "./integrity.js";
import { archiveName } from "./name.js";
import { noEffect } from "./no-effect.js";
import { overlap } from "./overlap.js";
import { redundant } from "./redundant.js";
import { uncompiled } from "./uncompiled.js";

/** Every rule of this package, in the order in which they run. Put them after the rules that repair. */
export const archiveRules: readonly Rule[] = [
  archiveCompile,
  followMove,
  noEffect,
  inEffect,
  overlap,
  integrity,
  uncompiled,
  redundant,
  archiveName,
];
