import { checkLimit, concatBytes, crc32, decodeUtf8, encodeUtf8, FormatError } from "@modmend/binary";
import { decode, encode } from "@msgpack/msgpack";
import { deflateSync, inflateSync } from "fflate";
import type { Fingerprint } from "../fingerprint.js";
import { packTrees } from "./pack-trees.js";
import { unpackTrees } from "./unpack-trees.js";

/**
 * The header is the letters `MMFP`, then as little-endian u32 the format's version, the CRC-32 of all that follows, and
 * the size of the body before and after deflating. The body is MessagePack. The hashes, which do not compress, are last.
 * From version 2 the notes and the names are JSON within it, which the engine prints and parses many times faster.
 */
const MAGIC = 0x50464d4d;
const VERSION = 2;
const HEADER_SIZE = 20;
const CHECKED_FROM = 12;
const MAX_BODY_SIZE = 64 * 1024 * 1024;
const SMALL_BODY_SIZE = 3072;
const MAX_ITEMS = 2_000_000;

/** Trees, with whatever the caller keeps beside them. */
export interface Envelope {
  readonly notes: unknown;
  readonly trees: readonly Fingerprint[];
}

interface OpenedEnvelope {
  readonly notes: unknown;
  /** What follows the body: the hashes, or the bytes of a pending copy. */
  readonly attachment: Uint8Array;
  trees(): Fingerprint[];
}

export function sealEnvelope(content: Envelope, effort: "fast" | "small" = "fast"): Uint8Array {
  const { count, names, labels, steps, hashes } = packTrees(content.trees);
  const body = encode([toJson(content.notes), count, toJson(names), labels, steps]);
  const deflated = effort === "small" ? deflateSync(body, { level: 9, mem: 12 }) : deflateFast(body);
  const bytes = concatBytes([new Uint8Array(HEADER_SIZE), deflated, hashes]);
  const header = new DataView(bytes.buffer);
  for (const [index, field] of [MAGIC, VERSION, 0, body.length, deflated.length].entries())
    header.setUint32(index * 4, field, true);
  header.setUint32(8, crc32(bytes.subarray(CHECKED_FROM)), true);
  return bytes;
}

const toJson = (part: unknown) => encodeUtf8(JSON.stringify(part));
const fromJson = (part: unknown): unknown => (part instanceof Uint8Array ? JSON.parse(decodeUtf8(part)) : part);

// Node's own is several times faster, and is asked for by name so that bundlers see no import.
const nativeZlib = () => globalThis.process?.getBuiltinModule?.("node:zlib");

function deflateFast(body: Uint8Array): Uint8Array {
  // Most files are smaller than a block of the disk, and are only stored.
  if (body.length < SMALL_BODY_SIZE) return deflateSync(body, { level: 0, mem: 0 });
  return nativeZlib()?.deflateRawSync(body, { level: 1 }) ?? deflateSync(body, { level: 1 });
}

function inflate(deflated: Uint8Array, size: number): Uint8Array {
  return (
    nativeZlib()?.inflateRawSync(deflated, { maxOutputLength: size }) ??
    inflateSync(deflated, { out: new Uint8Array(size) })
  );
}

export function damaged(file: string | undefined, reason: string, cause?: unknown): FormatError {
  return new FormatError("damaged-history", { file, reason, cause });
}

export function newerThanKnown(file: string | undefined, version: number): FormatError {
  const reason = `it is in format ${version}, from a newer modmend; update modmend to read it`;
  return new FormatError("unsupported-history-version", { file, reason });
}

/** Checks an envelope and reads its notes. The trees, which cost far more, are read on request. */
export function openEnvelope(bytes: Uint8Array, file?: string): OpenedEnvelope {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const field = (index: number) => header.getUint32(index * 4, true);
  if (bytes.length < HEADER_SIZE || field(0) !== MAGIC) throw damaged(file, "it is not modmend fingerprint data");
  if (field(1) > VERSION) throw newerThanKnown(file, field(1));
  if (field(2) !== crc32(bytes.subarray(CHECKED_FROM))) throw damaged(file, "its checksum is wrong");
  checkLimit("bytes of fingerprint data", field(3), MAX_BODY_SIZE, { file });
  const end = HEADER_SIZE + field(4);
  const [notes, count, names, labels, steps] = readBody(bytes.subarray(HEADER_SIZE, end), field(3), file);
  if (typeof count !== "number" || !isStrings(names) || !isStrings(labels) || !(steps instanceof Uint8Array)) {
    throw damaged(file, "its parts are not the expected ones");
  }
  checkLimit("names", names.length, MAX_ITEMS, { file });
  checkLimit("trees", count, MAX_ITEMS, { file });
  const hashes = bytes.subarray(end);
  return { notes, attachment: hashes, trees: () => unpackTrees({ count, names, labels, steps, hashes }, file) };
}

function readBody(deflated: Uint8Array, size: number, file: string | undefined): unknown[] {
  try {
    const body = decode(inflate(deflated, size), {
      maxArrayLength: Math.min(size, MAX_ITEMS),
    });
    const [notes, count, names, ...rest]: unknown[] = Array.isArray(body) ? body : [];
    return [fromJson(notes), count, fromJson(names), ...rest];
  } catch (cause) {
    throw damaged(file, "it cannot be unpacked", cause);
  }
}

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
