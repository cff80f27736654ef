import { ByteReader, ByteWriter, checkLimit, encodeUtf8, FormatError } from "@modmend/binary";
import { encodeRawText, equalBytes } from "@modmend/binary/internal";
import { KV1_LIMITS } from "./limits.js";

/** One entry of binary KeyValues. Bytes of a string that is not UTF-8 are held as U+DC80 to U+DCFF, so none is lost. */
export type BinaryKv1Entry = { readonly key: string } & (
  | { readonly kind: "block"; readonly entries: readonly BinaryKv1Entry[] }
  | { readonly kind: "string" | "wideString"; readonly value: string }
  | { readonly kind: "int32" | "float32" | "pointer" | "color"; readonly value: number }
  | { readonly kind: "uint64" | "int64"; readonly value: bigint }
);

/** A binary KeyValues file, such as Steam's `shortcuts.vdf`. */
export interface BinaryKv1Document {
  /** The entries in file order, with duplicates. */
  readonly entries: readonly BinaryKv1Entry[];
  /** Bytes after the closing mark. */
  readonly tail?: Uint8Array;
}

const END = 8;
const TYPES = { block: 0, string: 1, int32: 2, float32: 3, pointer: 4, wideString: 5, color: 6, uint64: 7, int64: 10 };
const KINDS = Object.keys(TYPES) as (keyof typeof TYPES)[];

/** Reads binary KeyValues. Throws a {@link FormatError} that names the offset of a fault. */
export function decodeBinaryKv1(bytes: Uint8Array, { file }: { file?: string | undefined } = {}): BinaryKv1Document {
  checkLimit("bytes", bytes.length, KV1_LIMITS.size, { file });
  const reader = new ByteReader(bytes, { file });
  let count = 0;
  const readEntries = (depth: number): BinaryKv1Entry[] => {
    checkLimit("levels of nesting", depth, KV1_LIMITS.depth, { file });
    const entries: BinaryKv1Entry[] = [];
    for (let type = reader.u8(); type !== END; type = reader.u8()) {
      checkLimit("or more entries", ++count, KV1_LIMITS.entries, { file });
      const kind = KINDS.find((name) => TYPES[name] === type);
      if (!kind) throw reader.error("unknown-type", `${type} is not a type of binary KeyValues`);
      const key = readString(reader);
      entries.push(kind === "block" ? { kind, key, entries: readEntries(depth + 1) } : readValue(reader, kind, key));
    }
    return entries;
  };
  const entries = readEntries(0);
  return reader.remaining > 0 ? { entries, tail: Uint8Array.from(reader.bytes(reader.remaining)) } : { entries };
}

function readValue(reader: ByteReader, kind: Exclude<BinaryKv1Entry["kind"], "block">, key: string): BinaryKv1Entry {
  if (kind === "string") return { kind, key, value: readString(reader) };
  if (kind === "float32") return { kind, key, value: reader.f32() };
  if (kind === "uint64") return { kind, key, value: reader.u64() };
  if (kind === "int64") return { kind, key, value: BigInt.asIntN(64, reader.u64()) };
  if (kind !== "wideString") return { kind, key, value: kind === "int32" ? reader.i32() : reader.u32() };
  return { kind, key, value: readWideString(reader) };
}

function readString(reader: ByteReader): string {
  const start = reader.position;
  const text = reader.cString();
  const bytes = reader.data.subarray(start, reader.position - 1);
  if (!text.includes("\uFFFD") || equalBytes(encodeUtf8(text), bytes)) return text;
  return fromUnits(Uint16Array.from(bytes).map((byte) => (byte < 0x80 ? byte : 0xdc00 + byte)));
}

function readWideString(reader: ByteReader): string {
  const start = reader.position;
  while (reader.u16() !== 0);
  return fromUnits(new Uint16Array(Uint8Array.from(reader.data.subarray(start, reader.position - 2)).buffer));
}

// TextDecoder would replace the unpaired surrogates.
function fromUnits(units: Uint16Array): string {
  let text = "";
  for (let start = 0; start < units.length; start += 4096) {
    text += String.fromCharCode(...units.subarray(start, start + 4096));
  }
  return text;
}

/** Writes binary KeyValues. A decoded document gives its input again, except for the payload of a float that is NaN. */
export function encodeBinaryKv1({ entries, tail }: BinaryKv1Document): Uint8Array {
  const writer = new ByteWriter();
  writeEntries(writer, entries);
  return (tail ? writer.bytes(tail) : writer).finish();
}

function writeEntries(writer: ByteWriter, entries: readonly BinaryKv1Entry[]): void {
  for (const entry of entries) {
    writeString(writer.u8(TYPES[entry.kind]), entry.key);
    if (entry.kind === "block") writeEntries(writer, entry.entries);
    else if (entry.kind === "string") writeString(writer, entry.value);
    else if (entry.kind === "float32") writer.f32(entry.value);
    else if (typeof entry.value === "bigint") writer.u64(entry.value);
    else if (typeof entry.value === "number") writer.u32(entry.value);
    else for (const unit of `${withoutZero(entry.value)}\0`.split("")) writer.u16(unit.charCodeAt(0));
  }
  writer.u8(END);
}

function writeString(writer: ByteWriter, text: string): void {
  writer.bytes(encodeRawText(withoutZero(text))).u8(0);
}

function withoutZero(text: string): string {
  if (!text.includes("\0")) return text;
  throw new FormatError("not-encodable", { reason: "a string of binary KeyValues cannot hold a zero character" });
}
