import type { Rule } from "@modmend/rule";
import { materialInterface } from "./interface.js";
import { minionStaticGlowV1 } from "./minion-static-glow-v1.js";
import { materialReferences } from "./references.js";

/** Every material rule, in run order. */
export const materialRules: readonly Rule[] = [materialReferences, materialInterface, minionStaticGlowV1];
