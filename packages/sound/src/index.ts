export type { ModSound, SoundHeader } from "./mod-sounds.js";
export { soundRules } from "./rules/all.js";
export { judgeSoundPlayback, type Playback, type PlayedSound, soundPlayback } from "./rules/playback.js";
export { judgeSoundReferences, type MissingName, soundReferences } from "./rules/references.js";
export { judgeSoundStructure, type SoundStructureEvidence, soundStructure } from "./rules/structure.js";
