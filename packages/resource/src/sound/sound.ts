import { ByteReader, checkLimit, FormatError } from "@modmend/binary";
import type { Resource } from "../resource.js";

export const FIRST_VERSION_WITH_CTRL = 5;
export const AUDIO_CLASS = "CVoiceContainerDefault";
const V4_FORMATS = ["PCM16", "PCM8", "MP3", "ADPCM"] as const;

/** What a sound may hold before it is refused with `limit-exceeded`. */
export const SOUND_LIMITS = {
  /** Bytes of audio, or of a file to compile. */
  audioBytes: 2 ** 30,
  /** Samples a second. */
  rate: 384_000,
  /** The game's sounds have one or two. */
  channels: 8,
} as const;

/** How audio is stored. Deadlock uses `MP3` and `PCM16`. */
export type SoundFormat = (typeof V4_FORMATS)[number] | "AAC";

/** The part of a sound that repeats, in samples. */
export interface SoundLoop {
  readonly start: number;
  /** The first sample after the loop. */
  readonly end: number;
}

/** The header of a `.vsnd_c`. The audio is the resource's `tail`. */
export interface Sound {
  readonly format: SoundFormat;
  /** Samples a second. */
  readonly rate: number;
  readonly channels: number;
  /** Its length, in samples of one channel. */
  readonly samples: number;
  /** Its length as the header states it. */
  readonly seconds: number;
  /** `undefined` for a sound that plays once. */
  readonly loop: SoundLoop | undefined;
  /** The number of bytes of audio that the header announces. */
  readonly audioSize: number;
  /** The WAV `fmt ` chunk of an ADPCM sound, and otherwise empty. */
  readonly codecHeader: Uint8Array;
}

type Stored = Omit<Sound, "loop"> & { loopStart: number; loopEnd: number };

/** False for a container, such as a random sampler, which plays the sounds in its `references()`. */
export function holdsAudio(resource: Resource): boolean {
  if (resource.version < FIRST_VERSION_WITH_CTRL) return true;
  const control = resource.kv3("CTRL").object();
  return control.string("_class", AUDIO_CLASS) === AUDIO_CLASS || resource.tail.length > 0;
}

/** Reads a compiled sound's header, and touches no audio. Throws `no-audio` unless it {@link holdsAudio}. */
export function readSound(resource: Resource): Sound {
  const { file } = resource;
  if (!holdsAudio(resource)) {
    throw new FormatError("no-audio", { file, reason: "it plays other sounds, and has no audio of its own" });
  }
  const { loopStart, loopEnd, ...sound } =
    resource.version < FIRST_VERSION_WITH_CTRL ? readDataBlock(resource) : readControlBlock(resource);
  checkSound(sound, file);
  return { ...sound, loop: loopStart < 0 ? undefined : { start: loopStart, end: loopEnd || sound.samples } };
}

export function checkSound(sound: Omit<Sound, "loop" | "seconds" | "codecHeader">, file: string | undefined): void {
  const { rate, channels, samples, audioSize } = sound;
  if (!(rate >= 1 && channels >= 1 && samples >= 0 && audioSize >= 0)) {
    const reason = `it states a rate of ${rate}, ${channels} channels, ${samples} samples and ${audioSize} bytes`;
    throw new FormatError("bad-sound", { file, reason });
  }
  checkLimit("samples a second", rate, SOUND_LIMITS.rate, { file });
  checkLimit("channels", channels, SOUND_LIMITS.channels, { file });
  checkLimit("bytes of audio", audioSize, SOUND_LIMITS.audioBytes, { file });
}

function readControlBlock(resource: Resource): Stored {
  const sound = resource.kv3("CTRL").object().object("m_vSound");
  const name = sound.string("m_nFormat");
  return {
    format: V4_FORMATS.find((it) => it === name) ?? unknownFormat(resource, name),
    rate: sound.integer("m_nRate"),
    channels: sound.integer("m_nChannels"),
    samples: sound.integer("m_nSampleCount"),
    seconds: sound.number("m_flDuration"),
    loopStart: sound.integer("m_nLoopStart", -1),
    loopEnd: sound.integer("m_nLoopEnd", 0),
    audioSize: sound.integer("m_nStreamingSize"),
    codecHeader: sound.has("m_encodedHeader") ? sound.blob("m_encodedHeader") : new Uint8Array(),
  };
}

function readDataBlock(resource: Resource): Stored {
  const reader = new ByteReader(resource.block("DATA"), { file: resource.file });
  const encoding = resource.version === 4 ? readEncoding(reader, resource) : readPackedEncoding(reader, resource);
  const [loopStart, samples, seconds] = [reader.i32(), reader.u32(), reader.f32()];
  reader.skip(4); // Lip-sync data.
  const [headerStart, headerSize, audioSize] = [reader.relativeOffset(), reader.u32(), reader.u32()];
  if (resource.version === 4) reader.seek(44);
  const loopEnd = resource.version === 4 ? reader.i32() : 0;
  if (headerSize > 0) reader.seek(headerStart);
  return { ...encoding, samples, seconds, loopStart, loopEnd, audioSize, codecHeader: reader.bytes(headerSize) };
}

function readEncoding(reader: ByteReader, resource: Resource) {
  const [rate, code, channels] = [reader.u16(), reader.u8(), reader.u8()];
  return { format: V4_FORMATS[code] ?? unknownFormat(resource, code), rate, channels };
}

function readPackedEncoding(reader: ByteReader, resource: Resource) {
  const packed = reader.u32();
  const bits = (from: number, count: number) => (packed >>> from) & (2 ** count - 1);
  const pcm = bits(2, 5) === 8 ? "PCM8" : "PCM16";
  const formats = ["AAC", bits(12, 2) === 2 ? "ADPCM" : pcm, "MP3"] as const;
  const format = formats[bits(0, 2)] ?? unknownFormat(resource, bits(0, 2));
  return { format, rate: bits(14, 17), channels: bits(7, 2) };
}

function unknownFormat({ file }: Resource, format: string | number): never {
  throw new FormatError("unsupported-format", { file, reason: `its audio has the unknown format ${format}` });
}
