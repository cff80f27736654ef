import { ByteReader } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import type { Resource } from "../resource.js";
import { hasSpecialDependency } from "./special-dependencies.js";

const DIMENSIONS_OFFSET = 20;
const PLAIN_BLOCKS = ["DATA", "RED2", "REDI"];

/** The header of a `.vtex_c`. The pixels are the resource's `tail`. */
export interface Texture {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** The engine's number for the pixel format, such as 20 for BC7. */
  readonly format: number;
  readonly mipCount: number;
  /** Whether the colours are stored as YCoCg. */
  readonly isYCoCg: boolean;
}

/** Reads a compiled texture's header, and decodes no pixels. */
export function readTexture(resource: Resource): Texture {
  const reader = new ByteReader(resource.block("DATA"), { file: resource.file });
  reader.seek(DIMENSIONS_OFFSET);
  const [width, height, depth] = [reader.u16(), reader.u16(), reader.u16()];
  return { width, height, depth, format: reader.u8(), mipCount: reader.u8(), isYCoCg: isYCoCg(resource) };
}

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

// The header does not say so: only the record of the compilation does.
function isYCoCg(resource: Resource): boolean {
  return hasSpecialDependency(resource, "CompileTexture", "Texture Compiler Version Image YCoCg Conversion");
}
