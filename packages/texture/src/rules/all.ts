import type { Rule } from "@modmend/rule";
import { textureStructure } from "./structure.js";

/** Every rule of this package. */
export const textureRules: readonly Rule[] = [textureStructure];
