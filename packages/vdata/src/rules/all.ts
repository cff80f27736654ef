import type { Rule } from "@modmend/rule";
import { abilitySlot } from "./ability-slot.js";
import { tableEnums } from "./enums.js";
import { heroClone } from "./hero-clone.js";
import { heroVisibility } from "./hero-visibility.js";
import { inheritTemplate } from "./inherit-template.js";
import { levelUpKeys } from "./level-up-keys.js";
import { omitHero } from "./omit-hero.js";
import { tableRebase } from "./rebase.js";
import { tableReferences } from "./references.js";
import { retainDependency } from "./retain-dependency.js";
import { soundEventRebase, soundStackRebase } from "./sounds.js";

/**
 * The rules of this package, in the order in which they run. Tables merge first. New rows then follow what they were
 * made from, which may end their need for a retired definition. Only what cannot be kept falls back or is left out.
 */
export const vdataRules: readonly Rule[] = [
  tableRebase,
  soundEventRebase,
  soundStackRebase,
  heroClone,
  inheritTemplate,
  retainDependency,
  abilitySlot,
  omitHero,
  heroVisibility,
  levelUpKeys,
  tableReferences,
  tableEnums,
];
