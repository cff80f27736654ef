import { md5 } from "@noble/hashes/legacy.js";
import { sha256 } from "@noble/hashes/sha2.js";
import CRC32 from "crc-32";
import { encodeUtf8, toHex } from "./bytes.js";

/** A hash that is fed piece by piece. */
export interface Hasher {
  /** Adds bytes to the input. */
  update(bytes: Uint8Array): unknown;
  /** Ends the input and returns the hash. */
  digest(): Uint8Array;
}

/** Starts a hash. Node's own is up to ten times faster, and is asked for by name so that bundlers see no import. */
export function createHasher(algorithm: "md5" | "sha256"): Hasher {
  const native = globalThis.process?.getBuiltinModule?.("node:crypto");
  return native ? native.createHash(algorithm) : { md5, sha256 }[algorithm].create();
}

/** The SHA-256 of bytes, or of text as UTF-8, in lower-case hexadecimal. */
export function sha256Hex(input: Uint8Array | string): string {
  const native = globalThis.process?.getBuiltinModule?.("node:crypto");
  if (native?.hash) return native.hash("sha256", input);
  const hasher = createHasher("sha256");
  hasher.update(typeof input === "string" ? encodeUtf8(input) : input);
  return toHex(hasher.digest());
}

let nativeCrc32: ((bytes: Uint8Array, previous: number) => number) | undefined;

/** The unsigned CRC-32 that zip and VPK use. Pass the result for the earlier bytes as `previous` to continue it. */
export function crc32(bytes: Uint8Array, previous = 0): number {
  // zlib reads an empty array's null pointer as a request for the initial value.
  if (bytes.length === 0) return previous;
  // Loading zlib takes longer than a small input does without it.
  if (bytes.length > 4096) nativeCrc32 ??= globalThis.process?.getBuiltinModule?.("node:zlib")?.crc32;
  return nativeCrc32 ? nativeCrc32(bytes, previous) : CRC32.buf(bytes, previous) >>> 0;
}
