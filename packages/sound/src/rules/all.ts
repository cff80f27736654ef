import type { Rule } from "@modmend/rule";
import { soundPlayback } from "./playback.js";
import { soundReferences } from "./references.js";
import { soundStructure } from "./structure.js";

/** Every rule of this package, in the order in which they run. */
export const soundRules: readonly Rule[] = [soundStructure, soundReferences, soundPlayback];
