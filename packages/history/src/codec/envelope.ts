import type { FormatError } from "@modmend/binary";
import { checkLimit, crc32, encodeUtf8 } from "@modmend/binary";
import { concatBytes, equalBytes } from "@modmend/binary/internal";
import { decode, encode } from "@msgpack/msgpack";
import { deflateSync, inflateSync } from "fflate";

const MAX_ARRAY_LENGTH = 2_000_000;
const MAX_DEPTH = 2048;
/** A smaller body fits in one block of the disk as it is. */
const SMALL_BODY_SIZE = 3072;

/** The CRC-32 of all that follows that field, and the size of the body before and after deflating. */
type Field = "version" | "checksum" | "size" | "packedSize";

/**
 * One stored format: a signature, fields of 32 little-endian bits each, and a body of deflated MessagePack. With a
 * `packedSize`, plain bytes may follow the body.
 */
export interface EnvelopeFormat {
  readonly signature: string;
  readonly fields: readonly Field[];
  /** The version that is written, and the newest that is read. */
  readonly version: number;
  /** The limit on the inflated body, in bytes. */
  readonly maxSize: number;
  foreign(file: string | undefined): FormatError;
  newer(file: string | undefined, version: number): FormatError;
  damaged(file: string | undefined, reason: string, cause?: unknown): FormatError;
}

export function headerSize({ signature, fields }: EnvelopeFormat): number {
  return signature.length + 4 * fields.length;
}

export function hasSignature(format: EnvelopeFormat, head: Uint8Array): boolean {
  const signature = encodeUtf8(format.signature);
  return head.length >= headerSize(format) && equalBytes(head.subarray(0, signature.length), signature);
}

/** `small` is for what is made once and passed on. Its bytes are the same on every machine. */
export function writeEnvelope(
  format: EnvelopeFormat,
  content: unknown,
  { tail = new Uint8Array(), effort = "fast" }: { tail?: Uint8Array; effort?: "fast" | "small" } = {},
): Uint8Array {
  const body = encode(content, { ignoreUndefined: true, maxDepth: MAX_DEPTH });
  const packed = effort === "small" ? deflateSync(body, { level: 9, mem: 12 }) : deflateFast(body);
  const bytes = concatBytes([encodeUtf8(format.signature), new Uint8Array(4 * format.fields.length), packed, tail]);
  const header = new DataView(bytes.buffer);
  const values = { version: format.version, checksum: 0, size: body.length, packedSize: packed.length };
  for (const field of format.fields) header.setUint32(offsetOf(format, field), values[field], true);
  header.setUint32(offsetOf(format, "checksum"), checksumOf(format, bytes), true);
  return bytes;
}

/** Checks an envelope and unpacks it. The caller checks the shape of its content. */
export function readEnvelope(format: EnvelopeFormat, bytes: Uint8Array, file?: string) {
  if (!hasSignature(format, bytes)) throw format.foreign(file);
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const read = (field: Field) => header.getUint32(offsetOf(format, field), true);
  if (read("version") > format.version) throw format.newer(file, read("version"));
  if (read("checksum") !== checksumOf(format, bytes)) throw format.damaged(file, "its checksum is wrong");
  const size = read("size");
  checkLimit("bytes when unpacked", size, format.maxSize, { file });
  const start = headerSize(format);
  const end = format.fields.includes("packedSize") ? start + read("packedSize") : bytes.length;
  try {
    const body = inflate(bytes.subarray(start, end), size);
    return { content: decode(body, { maxArrayLength: Math.min(size, MAX_ARRAY_LENGTH) }), tail: bytes.subarray(end) };
  } catch (cause) {
    throw format.damaged(file, "it cannot be unpacked", cause);
  }
}

function offsetOf({ signature, fields }: EnvelopeFormat, field: Field): number {
  return signature.length + 4 * fields.indexOf(field);
}

function checksumOf(format: EnvelopeFormat, bytes: Uint8Array): number {
  return crc32(bytes.subarray(offsetOf(format, "checksum") + 4));
}

// Node's own is several times faster, and is asked for by name so that bundlers see no import.
const nativeZlib = () => globalThis.process?.getBuiltinModule?.("node:zlib");

function deflateFast(body: Uint8Array): Uint8Array {
  if (body.length < SMALL_BODY_SIZE) return deflateSync(body, { level: 0, mem: 0 });
  return nativeZlib()?.deflateRawSync(body, { level: 1 }) ?? deflateSync(body, { level: 1 });
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  return (
    nativeZlib()?.inflateRawSync(packed, { maxOutputLength: size }) ??
    inflateSync(packed, { out: new Uint8Array(size) })
  );
}
