export { PRESENTATION_FIELDS } from "./rebase/presentation.js";
export { tableKind as tableHistory } from "./rebase/table-kind.js";
export { abilitySlot, judgeAbilitySlot } from "./rules/ability-slot.js";
export { vdataRules } from "./rules/all.js";
export { type EnumEvidence, judgeTableEnums, tableEnums } from "./rules/enums.js";
export { heroClone, judgeHeroClone } from "./rules/hero-clone.js";
export { heroVisibility, judgeHeroVisibility } from "./rules/hero-visibility.js";
export { inheritTemplate, judgeInheritTemplate } from "./rules/inherit-template.js";
export { judgeLevelUpKeys, type LevelUpEvidence, levelUpKeys } from "./rules/level-up-keys.js";
export { judgeOmitHero, omitHero } from "./rules/omit-hero.js";
export { judgeTableRebase, type TableEvidence, tableRebase } from "./rules/rebase.js";
export { judgeTableReferences, type ReferenceEvidence, tableReferences } from "./rules/references.js";
export { judgeRetainDependency, type RetentionEvidence, retainDependency } from "./rules/retain-dependency.js";
export { judgeSoundEventRebase, soundEventRebase, soundStackRebase } from "./rules/sounds.js";
export type { DependencyEvidence } from "./tables/chain.js";
export { ENUM_ALIASES } from "./tables/enum-aliases.js";

export type { Table } from "./tables/table.js";
