export { type AudioFile, extractAudio, probeMp3 } from "./audio.js";
export { type CompileSoundOptions, compileSound } from "./compile.js";
export { readSoundEvents, type SoundEvent } from "./events.js";
export { holdsAudio, readSound, SOUND_LIMITS, type Sound, type SoundFormat, type SoundLoop } from "./sound.js";
