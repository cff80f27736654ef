import { checkLimit, FormatError } from "@modmend/binary";
import { createKv3, kv3 } from "@modmend/kv3";
import { compileRecord } from "../compile-record.js";
import { createResource, type Resource } from "../resource.js";
import { readMp3, textAt } from "./mp3.js";
import { AUDIO_CLASS, checkSound, FIRST_VERSION_WITH_CTRL, SOUND_LIMITS, type SoundLoop } from "./sound.js";
import { readWav } from "./wav.js";

/** Options of {@link compileSound}. */
export interface CompileSoundOptions {
  /** The source's path, such as `sounds/ui/click.wav`. It is given in errors, and recorded in the resource. */
  file?: string | undefined;
  /** `true` repeats the whole sound. The default is the loop that a WAV file marks, and none for an MP3 file. */
  loop?: boolean | SoundLoop | undefined;
}

/**
 * Compiles an MP3 or WAV file, told apart by content, into a new `.vsnd_c`. MP3 frames and samples of 8 or 16 bits
 * are kept as they are. Pass the result to `writeResource` with `keepTail`.
 */
export function compileSound(source: Uint8Array, { file, loop: wanted }: CompileSoundOptions = {}): Resource {
  checkLimit("bytes", source.length, SOUND_LIMITS.audioBytes, { file });
  const { audio, loop: marked, ...sound } = readAudioFile(source, file);
  const { format, rate, channels, samples } = sound;
  checkSound({ ...sound, audioSize: audio.length }, file);
  if (channels > 2) {
    const reason = `it has ${channels} channels, and the game's sounds have one or two. Mix it down to stereo`;
    throw new FormatError("unsupported-format", { file, reason });
  }
  const loop = wanted === true ? { start: 0, end: samples } : (wanted ?? marked) || undefined;
  if (loop && !isWithin(loop, samples)) {
    const reason = `a loop from sample ${loop.start} to ${loop.end} does not fit its ${samples} samples`;
    throw new FormatError("bad-loop", { file, reason });
  }
  const control = createKv3({
    _class: AUDIO_CLASS,
    m_vSound: {
      m_nRate: rate,
      m_nFormat: format,
      m_nChannels: channels === 1 ? 1 : kv3.uint32(channels),
      m_nLoopStart: loop?.start ?? -1,
      m_nSampleCount: kv3.uint32(samples),
      m_flDuration: kv3.float(Math.fround(samples / rate)),
      m_Sentences: [],
      m_nStreamingSize: kv3.uint32(audio.length),
      m_nSeekTable: [],
      m_nLoopEnd: loop && loop.end < samples ? loop.end : 0,
      m_encodedHeader: new Uint8Array(),
    },
    m_pEnvelopeAnalyzer: null,
  });
  const blocks = [
    compileRecord(file ?? "sound", source, { CompileSound: { "Sound Compiler Version": 1 } }),
    { kind: "DATA", content: new Uint8Array() },
    { kind: "CTRL", content: control },
  ];
  return createResource({ version: FIRST_VERSION_WITH_CTRL, blocks, tail: audio, file });
}

function isWithin({ start, end }: SoundLoop, samples: number): boolean {
  return Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && end <= samples;
}

function readAudioFile(source: Uint8Array, file: string | undefined) {
  if (textAt(source, 0, 4) === "RIFF" && textAt(source, 8, 4) === "WAVE") return readWav(source, file);
  const mp3 = readMp3(source, file);
  if (mp3) return { ...mp3, format: "MP3" as const, loop: undefined };
  const reason = "it holds neither MP3 nor WAV audio, whatever its name says. Convert it to one of them";
  throw new FormatError("not-audio", { file, reason });
}
