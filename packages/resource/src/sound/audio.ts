import { FormatError } from "@modmend/binary";
import type { Resource } from "../resource.js";
import { readMp3Frame } from "./mp3.js";
import { readSound, type Sound } from "./sound.js";
import { writeWav } from "./wav.js";

/** A file that any player opens. */
export interface AudioFile {
  /** Deadlock's sounds give `mp3` or `wav`. */
  readonly extension: "mp3" | "wav" | "aac";
  readonly bytes: Uint8Array;
}

/** Gives a compiled sound as an audio file. Nothing is encoded again, so no sample changes. */
export function extractAudio(resource: Resource): AudioFile {
  const sound = readSound(resource);
  const { file, tail } = resource;
  if (tail.length < sound.audioSize) {
    const reason = `it has ${tail.length} of its ${sound.audioSize} bytes of audio`;
    throw new FormatError("truncated", { file, reason });
  }
  const audio = tail.subarray(0, sound.audioSize);
  if (sound.format === "MP3") return { extension: "mp3", bytes: audio };
  if (sound.format === "AAC") return { extension: "aac", bytes: audio };
  return { extension: "wav", bytes: writeWav(sound, audio) };
}

/** The rate and channels of the MP3 frame that some audio starts with, or `undefined` when it starts with none. */
export function probeMp3(audio: Uint8Array): Pick<Sound, "rate" | "channels"> | undefined {
  const frame = readMp3Frame(audio, 0);
  return frame && { rate: frame.rate, channels: frame.channels };
}
