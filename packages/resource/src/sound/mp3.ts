import { FormatError } from "@modmend/binary";

const KILOBITS = {
  mpeg1: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  later: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};
const MPEG1_RATES = [44_100, 48_000, 32_000];
/** By the header's version bits: MPEG 2.5, none, MPEG 2 and MPEG 1. */
const RATE_DIVISORS = [4, undefined, 2, 1];
/** The sizes of the optional fields of a Xing header, by flag bit. */
const XING_FIELDS = [4, 4, 100, 4];
const ID3_HEADER_SIZE = 10;
/** How far a file's first frame is looked for, past its tags. Some taggers leave padding that they do not count. */
const MAX_LEAD_IN = 65_536;

/** The header of one MPEG Layer III frame. */
export interface Mp3Frame {
  readonly rate: number;
  readonly channels: number;
  readonly samples: number;
  /** Its size in bytes, with the header. */
  readonly size: number;
}

export function readMp3Frame(bytes: Uint8Array, at: number): Mp3Frame | undefined {
  const [sync = 0, kind = 0, speed = 0, mode] = bytes.subarray(at, at + 4);
  if (mode === undefined || sync !== 0xff || (kind & 0xe6) !== 0xe2) return undefined;
  const divisor = RATE_DIVISORS[(kind >> 3) & 3];
  const kilobits = KILOBITS[divisor === 1 ? "mpeg1" : "later"][speed >> 4];
  const fullRate = MPEG1_RATES[(speed >> 2) & 3];
  if (!divisor || !kilobits || !fullRate) return undefined;
  const [rate, samples] = [fullRate / divisor, divisor === 1 ? 1152 : 576];
  const size = Math.floor((samples * kilobits * 125) / rate) + ((speed >> 1) & 1);
  return { rate, channels: mode >> 6 === 3 ? 1 : 2, samples, size };
}

/** The frames of an MP3 file without its tags, and the length that a decoder gets from them. */
export function readMp3(bytes: Uint8Array, file: string | undefined) {
  const start = findFrames(bytes, afterTags(bytes), MAX_LEAD_IN);
  const first = start === undefined ? undefined : readMp3Frame(bytes, start);
  if (start === undefined || !first) return undefined;
  let [end, frames] = [start, 0];
  for (let frame: Mp3Frame | undefined = first; frame; frame = readMp3Frame(bytes, end)) {
    if (end + frame.size > bytes.length) break;
    if (frame.rate !== first.rate) throw damaged(file, end, "its sample rate changes part of the way through");
    end += frame.size;
    frames++;
  }
  if (findFrames(bytes, end + 1, bytes.length) !== undefined) throw damaged(file, end, "its audio breaks off");
  const skipped = skippedSamples(bytes.subarray(start, start + first.size), first);
  const samples = Math.max(0, frames * first.samples - skipped);
  return { rate: first.rate, channels: first.channels, samples, audio: bytes.subarray(start, end) };
}

function damaged(file: string | undefined, offset: number, fault: string): FormatError {
  return new FormatError("bad-mp3", { file, offset, reason: `${fault}. Export it again from an audio editor` });
}

function afterTags(bytes: Uint8Array): number {
  let at = 0;
  while (textAt(bytes, at, 3) === "ID3") {
    const size = bytes.subarray(at + 6, at + ID3_HEADER_SIZE).reduce((sum, byte) => sum * 128 + (byte & 127), 0);
    at += ID3_HEADER_SIZE + size;
  }
  return at;
}

/** Other data can look like one header, so a frame counts only when two more follow it, or the file's end. */
function findFrames(bytes: Uint8Array, from: number, distance: number): number | undefined {
  const leadsOn = (at: number, count: number): boolean => {
    const frame = readMp3Frame(bytes, at);
    return !!frame && (count === 0 || at + frame.size === bytes.length || leadsOn(at + frame.size, count - 1));
  };
  for (let at = bytes.indexOf(0xff, from); at >= 0 && at - from <= distance; at = bytes.indexOf(0xff, at + 1)) {
    if (leadsOn(at, 2)) return at;
  }
  return undefined;
}

/** A first frame that holds a Xing header is no audio, and says how much silence the encoder added at each end. */
function skippedSamples(frame: Uint8Array, { samples, channels }: Mp3Frame): number {
  const sideInformation = samples === 1152 ? (channels === 1 ? 17 : 32) : channels === 1 ? 9 : 17;
  const xing = 4 + sideInformation;
  if (textAt(frame, 36, 4) === "VBRI") return samples;
  if (!["Xing", "Info"].includes(textAt(frame, xing, 4))) return 0;
  const flags = frame[xing + 7] ?? 0;
  const encoder = XING_FIELDS.reduce((at, size, bit) => at + ((flags >> bit) & 1) * size, xing + 8);
  if (!/^(?:LAME|Lav[cf])/.test(textAt(frame, encoder, 4))) return samples;
  const [high = 0, middle = 0, low = 0] = frame.subarray(encoder + 21, encoder + 24);
  return samples + ((high << 4) | (middle >> 4)) + (((middle & 15) << 8) | low);
}

export function textAt(bytes: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}
