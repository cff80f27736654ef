export {
  PARTICLE_LIMITS,
  type Particle,
  type ParticleChild,
  type ParticleFunction,
  type ParticleReference,
  type ParticleStage,
  readParticle,
} from "./particle.js";
export { type CompileParticleOptions, compileParticle, printParticle } from "./source.js";
