import { checkLimit, FormatError } from "@modmend/binary";
import { KV3_LIMITS } from "../limits.js";
import { MARK } from "./signature.js";

/** A cursor over one part of a decompressed buffer. Its errors give no offset, as that would not be the file's. */
export class Lane {
  position: number;

  constructor(
    readonly name: string,
    readonly file: string | undefined,
    readonly view: DataView,
    start: number,
    readonly end: number,
  ) {
    this.position = start;
  }

  static over(bytes: Uint8Array, name: string, file: string | undefined): Lane {
    return new Lane(name, file, new DataView(bytes.buffer, bytes.byteOffset, bytes.length), 0, bytes.length);
  }

  get remaining(): number {
    return this.end - this.position;
  }

  /** Steps over `size` bytes and returns the offset of the first. */
  take(size: number): number {
    const start = this.position;
    if (start + size > this.end) throw this.error(`the data runs past the end of the KV3 ${this.name}`);
    this.position = start + size;
    return start;
  }

  u8(): number {
    return this.view.getUint8(this.take(1));
  }

  u16(): number {
    return this.view.getUint16(this.take(2), true);
  }

  i32(): number {
    return this.view.getInt32(this.take(4), true);
  }

  u32(): number {
    return this.i32() >>> 0;
  }

  bytes(size: number): Uint8Array {
    return new Uint8Array(this.view.buffer, this.view.byteOffset + this.take(size), size);
  }

  /** Takes the next `size` bytes as a lane of their own, after padding. */
  split(name: string, size: number, alignment = 1): Lane {
    this.take((alignment - (this.position % alignment)) % alignment);
    if (size < 0) throw this.error(`the sizes in the KV3 header leave no room for the ${name}`);
    return new Lane(name, this.file, this.view, this.take(size), this.position);
  }

  /** Takes `count` zero-ended strings. */
  stringTable(count: number): StringTable {
    checkLimit("strings", count, KV3_LIMITS.strings, { file: this.file });
    const rest = new Uint8Array(this.view.buffer, this.view.byteOffset + this.position, this.remaining);
    const lengths = new Int32Array(count + 1);
    const size = measureStrings(rest, lengths);
    if (size < 0) throw this.error(`the KV3 string table has ${-size - 1} strings, but ${count} were stated`);
    return { bytes: this.bytes(size), lengths };
  }

  expectMark(mark = MARK): void {
    if (this.i32() !== (mark | 0)) throw this.error(`the KV3 ${this.name} lacks its end mark`);
  }

  expectEnd(): void {
    if (this.remaining > 0) throw this.error(`${this.remaining} bytes of the KV3 ${this.name} are left over`);
  }

  error(reason: string): FormatError {
    return new FormatError("bad-kv3", { file: this.file, reason });
  }
}

/** Fills in the lengths of zero-ended strings from index 1 on. Gives their size, or minus the index of one that is cut. */
function measureStrings(bytes: Uint8Array, lengths: Int32Array): number {
  let at = 0;
  for (let index = 1; index < lengths.length; index++, at++) {
    const start = at;
    while (at < bytes.length && bytes[at] !== 0) at++;
    if (at === bytes.length) return -index;
    lengths[index] = at - start;
  }
  return at;
}

/** Strings that are still bytes. */
export interface StringTable {
  readonly bytes: Uint8Array;
  /** The length of each. Index 0 is the empty string, which is not stored. */
  readonly lengths: Int32Array;
}

/** Payloads, sorted by their width in bytes. */
export interface Lanes {
  readonly l1: Lane;
  readonly l2: Lane;
  readonly l4: Lane;
  readonly l8: Lane;
}

/** Everything that the tree is read from. Older versions use one lane for several of these. */
export interface Streams {
  readonly main: Lanes;
  readonly auxiliary: Lanes;
  readonly types: Lane;
  readonly objectSizes: Lane;
  readonly blobSizes: Lane;
  readonly blobData: Lane;
  readonly strings: StringTable;
}

/** What a header says, and the streams after it. */
export interface OpenedBinary {
  readonly format: string;
  readonly compression: "none" | "block" | "lz4" | "zstd";
  readonly streams: Streams;
}
