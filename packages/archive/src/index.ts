export type { EffectEvidence } from "./effect/gather-effect.js";
export type { RedundancyEvidence } from "./gather-redundancy.js";
export { archiveRules } from "./rules/all.js";
export { type IntegrityEvidence, integrity, judgeIntegrity } from "./rules/integrity.js";
export { archiveName, judgeArchiveName, type NameEvidence } from "./rules/name.js";
export { judgeNoEffect, noEffect } from "./rules/no-effect.js";
export { judgeRedundancy, redundant } from "./rules/redundant.js";
export { judgeUncompiled, type UncompiledEvidence, uncompiled } from "./rules/uncompiled.js";
