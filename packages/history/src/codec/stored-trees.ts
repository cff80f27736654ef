import { checkLimit, encodeUtf8, FormatError } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import type { Fingerprint } from "../fingerprint.js";
import { type EnvelopeFormat, readEnvelope, writeEnvelope } from "./envelope.js";
import { packTrees } from "./pack-trees.js";
import { unpackTrees } from "./unpack-trees.js";

const MAX_ITEMS = 2_000_000;

/** The hashes, which do not compress, follow the body. From version 2 the notes and the names are JSON within it. */
const FORMAT: EnvelopeFormat = {
  signature: "MMFP",
  fields: ["version", "checksum", "size", "packedSize"],
  version: 2,
  maxSize: 64 * 2 ** 20,
  foreign: (file) => damaged(file, "it is not modmend fingerprint data"),
  newer: newerThanKnown,
  damaged,
};

/** Stores trees, with whatever notes the caller keeps beside them. */
export function encodeTrees(
  { trees, notes, pooled = true }: { trees: readonly Fingerprint[]; notes: unknown; pooled?: boolean },
  effort: "fast" | "small" = "fast",
): Uint8Array {
  const { count, names, labels, steps, hashes } = packTrees(trees, { pooled });
  const toJson = (part: unknown) => encodeUtf8(JSON.stringify(part));
  return writeEnvelope(FORMAT, [toJson(notes), count, toJson(names), labels, steps], { tail: hashes, effort });
}

/** Reads the notes. The trees, which cost far more, are read on request. A pending copy has its bytes in `tail`. */
export function openTrees(
  bytes: Uint8Array,
  file?: string,
): { notes: unknown; tail: Uint8Array; trees(): Fingerprint[] } {
  const { content, tail } = readEnvelope(FORMAT, bytes, file);
  const [notes, count, packedNames, labels, steps]: unknown[] = Array.isArray(content) ? content : [];
  const names = fromJson(packedNames, file);
  if (typeof count !== "number" || !isStrings(names) || !isStrings(labels) || !(steps instanceof Uint8Array)) {
    throw damaged(file, "its parts are not the expected ones");
  }
  checkLimit("names", names.length, MAX_ITEMS, { file });
  checkLimit("trees", count, MAX_ITEMS, { file });
  const trees = () => unpackTrees({ count, names, labels, steps, hashes: tail }, file);
  return { notes: fromJson(notes, file), tail, trees };
}

function fromJson(part: unknown, file: string | undefined): unknown {
  try {
    return part instanceof Uint8Array ? JSON.parse(decodeUtf8(part)) : part;
  } catch (cause) {
    throw damaged(file, "it cannot be unpacked", cause);
  }
}

export function damaged(file: string | undefined, reason: string, cause?: unknown): FormatError {
  return new FormatError("damaged-history", { file, reason, cause });
}

export function newerThanKnown(file: string | undefined, version: number): FormatError {
  const reason = `it is in format ${version}, from a newer modmend; update modmend to read it`;
  return new FormatError("unsupported-history-version", { file, reason });
}

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
