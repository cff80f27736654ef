// A path's hash is put together from those of its folder, name and extension, which the tree stores apart. All of them
// ignore case, and that of the folder ignores separators, so that every spelling of a path hashes alike.
import { encodeRawText } from "@modmend/binary/internal";

const MULTIPLIER = 0x01000193;
const LOWER_CASE = 0x20202020;
const DOT = 0x2e;
const SLASH = 0x2f;
const BACKSLASH = 0x5c;
const WORD_SIZE = 4;

/** Whether a packer that splits at the last separator and the last dot could have stored this as an extension. */
export function isPlainExtension(extension: Uint8Array): boolean {
  return !extension.some((byte) => byte === DOT || isSeparator(byte));
}

/** Hashes a folder or an extension. */
export function hashPart(bytes: Uint8Array, start: number, end: number, seed = 0): number {
  let hash = seed;
  for (let position = start; position < end; position++) {
    const byte = bytes[position] ?? 0;
    if (!isSeparator(byte)) hash = Math.imul(hash ^ (byte | 0x20), MULTIPLIER);
  }
  return hash;
}

/** Names are most of a tree, so each is measured, checked and hashed in one pass, four bytes at a time. */
export class NameHasher {
  /** The hash of the latest name, continued from the seed. */
  hash = 0;
  /** Whether the latest name holds a separator. */
  hasSeparator = false;
  readonly #view: DataView;
  readonly #lastWord: number;

  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#lastWord = bytes.length - WORD_SIZE;
  }

  /** Returns the position of the zero that ends the name, or -1 when the bytes run out first. */
  scan(start: number, seed: number): number {
    let hash = seed;
    let separators = 0;
    for (let position = start; position <= this.#lastWord; position += WORD_SIZE) {
      const stored = this.#view.getInt32(position, true);
      const zeros = markZeros(stored);
      const firstZero = zeros & -zeros;
      // All ones when there is no zero, and otherwise a mask of the bytes before it.
      const word = stored & ((firstZero >>> 7) - 1);
      separators |= markZeros(word ^ 0x2f2f2f2f) | markZeros(word ^ 0x5c5c5c5c);
      hash = Math.imul(hash ^ (word | LOWER_CASE), MULTIPLIER);
      hash ^= hash >>> 15;
      if (zeros === 0) continue;
      this.hash = hash;
      this.hasSeparator = separators !== 0;
      return position + ((31 - Math.clz32(firstZero)) >> 3);
    }
    return -1;
  }
}

/** Hashes whole paths through one buffer, since making a new one costs more than the rest of a look-up. */
export class PathHasher {
  #bytes = new Uint8Array(0);
  #names = new NameHasher(this.#bytes);

  ofText(path: string): number {
    const bytes = this.#room(path.length);
    for (let index = 0; index < path.length; index++) {
      const code = path.charCodeAt(index);
      if (code >= 0x80) return this.ofBytes(encodeRawText(path));
      bytes[index] = code;
    }
    return this.#hash(path.length);
  }

  ofBytes(path: Uint8Array): number {
    this.#room(path.length).set(path);
    return this.#hash(path.length);
  }

  #hash(length: number): number {
    const bytes = this.#bytes;
    let nameStart = length;
    let nameEnd = length;
    for (; nameStart > 0 && !isSeparator(bytes[nameStart - 1] ?? 0); nameStart--) {
      if (nameEnd === length && bytes[nameStart - 1] === DOT) nameEnd = nameStart - 1;
    }
    const seed = hashPart(bytes, 0, nameStart, hashPart(bytes, nameEnd + 1, length));
    bytes[nameEnd] = 0;
    this.#names.scan(nameStart, seed);
    return this.#names.hash;
  }

  #room(length: number): Uint8Array {
    if (this.#bytes.length < length + WORD_SIZE) {
      this.#bytes = new Uint8Array(2 * length + WORD_SIZE);
      this.#names = new NameHasher(this.#bytes);
    }
    return this.#bytes;
  }
}

function isSeparator(byte: number): boolean {
  return byte === SLASH || byte === BACKSLASH;
}

/** Sets the top bit of the first zero byte, and of none before it. Gives 0 when no byte is zero. */
function markZeros(word: number): number {
  return (word - 0x01010101) & ~word & 0x80808080;
}
