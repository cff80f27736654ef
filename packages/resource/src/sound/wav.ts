import { ByteReader, ByteWriter, encodeUtf8, FormatError } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import type { Sound, SoundLoop } from "./sound.js";

const TAGS = { pcm: 1, float: 3, extensible: 0xfffe };
const SUBFORMAT_OFFSET = 24;
const SAMPLER_LOOP_COUNT_OFFSET = 28;
const FIRST_CUE_POSITION_OFFSET = 24;

/** Wraps PCM or ADPCM audio in a WAV file. A loop goes into a `smpl` chunk, where audio editors keep it. */
export function writeWav(sound: Sound, audio: Uint8Array): Uint8Array {
  const { format, rate, channels, samples, loop } = sound;
  const width = format === "PCM8" ? 1 : 2;
  const pcm = new ByteWriter().u16(TAGS.pcm).u16(channels).u32(rate);
  pcm.u32(rate * channels * width).u16(channels * width);
  const isAdpcm = format === "ADPCM";
  const parts = [
    encodeUtf8("WAVE"),
    ...chunk("fmt ", [isAdpcm ? sound.codecHeader : pcm.u16(width * 8).finish()]),
    ...(isAdpcm ? chunk("fact", [words(samples)]) : []),
    ...chunk("data", [audio]),
    ...(loop ? chunk("smpl", [words(0, 0, 1e9 / rate, 60, 0, 0, 0, 1, 0, 0, 0, loop.start, loop.end - 1, 0, 0)]) : []),
  ];
  return concatBytes(chunk("RIFF", parts));
}

function chunk(id: string, parts: readonly Uint8Array[]): Uint8Array[] {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  return [encodeUtf8(id), words(size), ...parts, new Uint8Array(size % 2)];
}

function words(...values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer);
}

/** Reads a WAV file as the game can store it: 8 and 16 bits stay as they are, and wider samples become 16 bits. */
export function readWav(bytes: Uint8Array, file: string | undefined) {
  const chunks = readChunks(bytes, file);
  const [header, data] = [chunks.get("fmt "), chunks.get("data")];
  if (!header || !data) {
    throw new FormatError("bad-wav", { file, reason: `it is a WAV file without ${header ? "audio" : "a format"}` });
  }
  const reader = new ByteReader(header, { file });
  const [statedTag, channels, rate] = [reader.u16(), reader.u16(), reader.u32()];
  reader.skip(6);
  const width = Math.ceil(reader.u16() / 8);
  if (statedTag === TAGS.extensible) reader.seek(SUBFORMAT_OFFSET);
  const tag = statedTag === TAGS.extensible ? reader.u16() : statedTag;
  if (!(tag === TAGS.pcm ? [1, 2, 3, 4] : tag === TAGS.float ? [4, 8] : []).includes(width)) {
    const reason = `it is a compressed WAV file (format ${tag}, ${width * 8} bits). Save it as 16-bit PCM`;
    throw new FormatError("unsupported-format", { file, reason });
  }
  const samples = channels === 0 ? 0 : Math.floor(data.length / (channels * width));
  const whole = data.subarray(0, samples * channels * width);
  const audio = width <= 2 ? whole : toPcm16(whole, width, tag === TAGS.float);
  const format = width === 1 ? ("PCM8" as const) : ("PCM16" as const);
  return { format, rate, channels, samples, audio, loop: readLoop(chunks, samples, file) };
}

function readChunks(bytes: Uint8Array, file: string | undefined): Map<string, Uint8Array> {
  const reader = new ByteReader(bytes, { file });
  const chunks = new Map<string, Uint8Array>();
  reader.seek(12);
  while (reader.remaining >= 8) {
    const [id, stated] = [reader.fourCC(), reader.u32()];
    // A program that writes to a pipe cannot go back to fill in the size.
    const size = id === "data" && stated >= 0x7fff_f000 ? reader.remaining : stated;
    if (size > reader.remaining) {
      if (chunks.has("data")) break;
      throw reader.error("truncated", `its ${id.trim()} chunk has ${reader.remaining} of ${size} bytes`);
    }
    const content = reader.bytes(size);
    if (["fmt ", "data", "smpl", "cue "].includes(id) && !chunks.has(id)) chunks.set(id, content);
    reader.skip(Math.min(size % 2, reader.remaining));
  }
  return chunks;
}

function toPcm16(data: Uint8Array, width: number, isFloat: boolean): Uint8Array {
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const readFloat = (at: number) => (width === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true)) * 32_768;
  const readInteger = (at: number) => view.getInt16(at + width - 2, true) + view.getUint8(at + width - 3) / 256;
  const read = isFloat ? readFloat : readInteger;
  const samples = new Int16Array(data.length / width);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = Math.max(-32_768, Math.min(32_767, Math.round(read(index * width))));
  }
  return new Uint8Array(samples.buffer);
}

/** Source's tools also take a lone cue point as the start of a loop. */
function readLoop(chunks: Map<string, Uint8Array>, samples: number, file: string | undefined): SoundLoop | undefined {
  const wordAt = (id: string, offset: number) => {
    const bytes = chunks.get(id)?.subarray(offset);
    return bytes && bytes.length >= 4 ? new ByteReader(bytes, { file }).u32() : undefined;
  };
  const hasLoop = wordAt("smpl", SAMPLER_LOOP_COUNT_OFFSET);
  const cue = wordAt("cue ", 0) === 1 ? wordAt("cue ", FIRST_CUE_POSITION_OFFSET) : undefined;
  const [start, last = samples] = hasLoop ? [wordAt("smpl", 44), wordAt("smpl", 48)] : [cue];
  const end = Math.min(last + 1, samples);
  return start !== undefined && start < end ? { start, end } : undefined;
}
