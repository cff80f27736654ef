import { encodeUtf8 } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import type { Random } from "./random.js";

type Mutation = (bytes: Uint8Array, at: number, random: Random) => Uint8Array;

const EDGES = [0, 1, 2, 0x7f, 0x80, 0xff, 0x100, 0x7fff, 0xffff, 0xf_ffff, 0x7ff_ffff, 0x7fff_ffff, 0x8000_0000, -1];
const TOKENS = [
  ..."{}[]=,:|\"'\\#<>&;\0\r\n\ufeff",
  '"""\n',
  "//",
  "/*",
  "#[",
  "<a>",
  "</a>",
  "-1e999",
  "resource:",
  "[$X]",
];
const HEADER_BYTES = 128;

const splice = (bytes: Uint8Array, at: number, removed: number, added: Uint8Array) =>
  concatBytes([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
const overwrite = (bytes: Uint8Array, at: number, added: Uint8Array) =>
  splice(bytes, at, added.length, added).subarray(0, bytes.length);

const IN_PLACE: Mutation[] = [
  (bytes, at, random) => overwrite(bytes, at, Uint8Array.of((bytes[at] ?? 0) ^ (1 << random.below(8)))),
  (bytes, at, random) => overwrite(bytes, at, Uint8Array.of(random.below(random.pick([32, 256])))),
  (bytes, at, random) => overwrite(bytes, at, Uint8Array.of((bytes[at] ?? 0) + random.below(9) - 4)),
  (bytes, at, random) => overwrite(bytes, at & ~3, new Uint8Array(Uint32Array.of(random.pick(EDGES)).buffer)),
  (bytes, at, random) => overwrite(bytes, at, bytes.subarray(random.below(bytes.length)).subarray(0, 16)),
];
const RESIZING: Mutation[] = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, random) => splice(bytes, at, 1 + random.below(16), new Uint8Array(0)),
  (bytes, at, random) => splice(bytes, at, 0, bytes.subarray(random.below(bytes.length)).subarray(0, 64)),
];
const TEXTUAL: Mutation[] = [
  (bytes, at, random) => splice(bytes, at, random.below(2), encodeUtf8(random.pick(TOKENS))),
  (bytes, at, random) => splice(bytes, at, 0, encodeUtf8(random.pick(TOKENS).repeat(random.pick([2, 3, 300, 20_000])))),
];

/** Damages a binary file, mostly in place, and more often in its header, where the sizes are. */
export function mutateBytes(seed: Uint8Array, random: Random): Uint8Array {
  return mutate(seed, random, [...IN_PLACE, ...IN_PLACE, ...IN_PLACE, ...RESIZING]);
}

/** Damages a text file, also with the punctuation of the formats that we read. */
export function mutateText(seed: Uint8Array, random: Random): Uint8Array {
  return mutate(seed, random, [...IN_PLACE, ...RESIZING, ...TEXTUAL, ...TEXTUAL, ...TEXTUAL]);
}

function mutate(seed: Uint8Array, random: Random, mutations: Mutation[]): Uint8Array {
  let bytes = seed;
  for (let left = random.pick([1, 1, 1, 2, 3, 8]); left > 0; left--) {
    const range = random.below(4) === 0 ? Math.min(bytes.length, HEADER_BYTES) : bytes.length;
    bytes = random.pick(mutations)(bytes, random.below(range), random);
  }
  return bytes;
}
