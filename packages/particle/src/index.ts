export { particleRules } from "./rules/all.js";
export { judgeParticleRebase, particleRebase } from "./rules/rebase.js";
export { judgeParticleReferences, type ParticleReferences, particleReferences } from "./rules/references.js";
