import { encodeUtf8 } from "./bytes.js";

/** Appends little-endian values to a buffer that grows as needed. */
export class ByteWriter {
  #data: Uint8Array;
  #view: DataView;
  #length = 0;

  constructor(expectedSize = 256) {
    this.#data = new Uint8Array(expectedSize);
    this.#view = new DataView(this.#data.buffer);
  }

  /** The number of bytes written. */
  get length(): number {
    return this.#length;
  }

  /** Writes one byte. */
  u8(value: number): this {
    const offset = this.#reserve(1);
    this.#data[offset] = value;
    return this;
  }

  /** Writes a 16-bit integer. */
  u16(value: number): this {
    const offset = this.#reserve(2);
    this.#view.setUint16(offset, value, true);
    return this;
  }

  /** Writes a 32-bit integer, signed or not. */
  u32(value: number): this {
    const offset = this.#reserve(4);
    this.#view.setUint32(offset, value, true);
    return this;
  }

  /** Writes a 64-bit integer, signed or not. */
  u64(value: bigint): this {
    const offset = this.#reserve(8);
    this.#view.setBigUint64(offset, value, true);
    return this;
  }

  /** Writes a 32-bit float. */
  f32(value: number): this {
    const offset = this.#reserve(4);
    this.#view.setFloat32(offset, value, true);
    return this;
  }

  /** Copies bytes. */
  bytes(data: Uint8Array): this {
    const offset = this.#reserve(data.length);
    this.#data.set(data, offset);
    return this;
  }

  /** Writes UTF-8 text and a closing zero byte. */
  cString(text: string): this {
    return this.bytes(encodeUtf8(text)).u8(0);
  }

  /** Writes zeros up to the next multiple of `alignment`. */
  align(alignment: number): this {
    this.#reserve((alignment - (this.#length % alignment)) % alignment);
    return this;
  }

  /** Overwrites a 32-bit integer that was written earlier. */
  patchU32(offset: number, value: number): this {
    this.#view.setUint32(offset, value, true);
    return this;
  }

  /** Returns what was written. Make every patch before this. */
  finish(): Uint8Array {
    // A full buffer needs no copy: a later write moves to a larger one.
    return this.#length === this.#data.length ? this.#data : this.#data.slice(0, this.#length);
  }

  #reserve(count: number): number {
    const offset = this.#length;
    this.#length += count;
    if (this.#length > this.#data.length) {
      const grown = new Uint8Array(Math.max(this.#length, this.#data.length * 2));
      grown.set(this.#data);
      this.#data = grown;
      this.#view = new DataView(grown.buffer);
    }
    return offset;
  }
}
