import { decodeUtf8 } from "./bytes.js";
import { FormatError } from "./format-error.js";

/** A little-endian cursor over bytes. Reading past the end throws a `truncated` {@link FormatError}. */
export class ByteReader {
  /** The bytes being read. */
  readonly data: Uint8Array;
  /** The name given in errors. */
  readonly file: string | undefined;
  readonly #view: DataView;
  #position = 0;

  constructor(data: Uint8Array, options: { file?: string | undefined } = {}) {
    this.data = data;
    this.file = options.file;
    this.#view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  /** The offset of the next byte to read. */
  get position(): number {
    return this.#position;
  }

  /** The size of the input. */
  get length(): number {
    return this.data.length;
  }

  /** The number of bytes after the cursor. */
  get remaining(): number {
    return this.data.length - this.#position;
  }

  /** Moves the cursor to an offset, which may be the very end. */
  seek(offset: number): void {
    if (!(offset >= 0 && offset <= this.length)) {
      throw this.error("truncated", `it points to byte ${offset}, but has only ${this.length} bytes`);
    }
    this.#position = offset;
  }

  /** Steps over `count` bytes and returns the offset of the first. */
  skip(count: number): number {
    const start = this.#position;
    if (!(count >= 0 && count <= this.remaining)) {
      throw this.error("truncated", `${count} more bytes are needed, but only ${this.remaining} are left`);
    }
    this.#position = start + count;
    return start;
  }

  /** Reads an unsigned byte. */
  u8(): number {
    return this.#view.getUint8(this.skip(1));
  }

  /** Reads an unsigned 16-bit integer. */
  u16(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  /** Reads an unsigned 32-bit integer. */
  u32(): number {
    return this.#view.getUint32(this.skip(4), true);
  }

  /** Reads a signed 32-bit integer. */
  i32(): number {
    return this.#view.getInt32(this.skip(4), true);
  }

  /** Reads an unsigned 64-bit integer. */
  u64(): bigint {
    return this.#view.getBigUint64(this.skip(8), true);
  }

  /** Reads a 32-bit float. */
  f32(): number {
    return this.#view.getFloat32(this.skip(4), true);
  }

  /** Returns the next `count` bytes as a view, without copying. */
  bytes(count: number): Uint8Array {
    const start = this.skip(count);
    return this.data.subarray(start, start + count);
  }

  /** Reads four bytes as four characters. */
  fourCC(): string {
    return String.fromCharCode(...this.bytes(4));
  }

  /** Reads a u32 distance that is counted from its own position, and returns the offset it points to. */
  relativeOffset(): number {
    const origin = this.#position;
    return origin + this.u32();
  }

  /** Reads UTF-8 text up to a zero byte, and steps over that byte. */
  cString(): string {
    const end = this.data.indexOf(0, this.#position);
    if (end < 0) throw this.error("truncated", "a string runs to the end without its closing zero byte");
    const text = decodeUtf8(this.bytes(end - this.#position));
    this.#position++;
    return text;
  }

  /** Makes an error that names this input and the cursor's position. */
  error(code: string, reason: string): FormatError {
    return new FormatError(code, { file: this.file, offset: this.#position, reason });
  }
}
