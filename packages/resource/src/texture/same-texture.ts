import { ByteReader } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import type { Resource } from "../resource.js";
import { isYCoCg } from "./texture.js";

const PLAIN_BLOCKS = ["DATA", "RED2", "REDI"];

/**
 * Tells whether two textures are the same to the game: in version, header, pixels and colour space. Where and from
 * what they were compiled does not count. A texture with any further block is the same as no other.
 */
export function sameTexture(a: Resource, b: Resource): boolean {
  return (
    isPlain(a) &&
    isPlain(b) &&
    a.version === b.version &&
    equalBytes(a.block("DATA"), b.block("DATA")) &&
    equalBytes(a.tail, b.tail) &&
    isYCoCg(a) === isYCoCg(b)
  );
}

function isPlain({ blocks, originalBytes, tail, file }: Resource): boolean {
  const declaredSize = originalBytes ? new ByteReader(originalBytes, { file }).u32() : 0;
  return (
    blocks.every(({ kind }) => PLAIN_BLOCKS.includes(kind)) &&
    blocks.filter(({ kind }) => kind === "DATA").length === 1 &&
    (!originalBytes || originalBytes.length - tail.length <= declaredSize)
  );
}
