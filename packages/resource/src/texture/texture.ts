import { ByteReader, checkLimit, FormatError } from "@modmend/binary";
import type { Resource } from "../resource.js";
import { formatOf, pictureSize, type TextureFormat } from "./formats.js";
import { hasSpecialDependency } from "./special-dependencies.js";

const FLAGS = { cube: 0x10, volume: 0x20, array: 0x40 };
export const RECORDS = { fallback: 1, sheet: 2, shownSize: 3, mipSizes: 4 };
const RECORD_SIZE = 12;

/** What a texture may hold before it is refused with `limit-exceeded`. */
export const TEXTURE_LIMITS = {
  /** Pixels in one picture that is decoded or compiled: 8,192 by 8,192. */
  pixels: 2 ** 26,
  /** Enough for the largest side that the format can state. */
  mips: 16,
  /** Extra records in the header. The game's textures have up to three. */
  records: 64,
} as const;

/** One level of detail. */
export interface Mip {
  /** Its stored size in pixels, padding included. */
  readonly width: number;
  readonly height: number;
  /** The number of pictures in it: the faces of a cube, or the slices of a volume or an array. */
  readonly layers: number;
  /** Where it starts in the resource's `tail`. */
  readonly offset: number;
  /** Its size in bytes, or 0 when the tail is an image file. */
  readonly size: number;
  /** Less than `size` when it is one LZ4 block. */
  readonly storedSize: number;
}

/** The header of a `.vtex_c`. The pixels are the resource's `tail`. */
export interface Texture {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** The part that holds the picture, where the compiler padded it. Otherwise the whole. */
  readonly shown: { readonly width: number; readonly height: number };
  /** What a shader samples it as. */
  readonly shape: "flat" | "cube" | "volume" | "array";
  /** The engine's number for the pixel format, such as 20 for BC7. */
  readonly format: number;
  /** `undefined` for a format that is newer than this library. */
  readonly formatName: TextureFormat | undefined;
  readonly mipCount: number;
  /** Largest first. Empty when the format is unknown. */
  readonly mips: readonly Mip[];
  /** Whether the colours are stored as YCoCg. */
  readonly isYCoCg: boolean;
  /** Whether it is a sprite sheet, with the frames of an animation. */
  readonly isSheet: boolean;
}

/** Reads a compiled texture's header, and decodes no pixels. */
export function readTexture(resource: Resource): Texture {
  const { file } = resource;
  const reader = new ByteReader(resource.block("DATA"), { file });
  const [version, flags] = [reader.u16(), reader.u16()];
  if (version !== 1) {
    const code = version > 1 ? "unsupported-version" : "bad-texture";
    throw new FormatError(code, { file, reason: `it has texture header version ${version}, and only 1 is known` });
  }
  reader.skip(16); // Reflectivity.
  const [width, height, depth, format, mipCount] = [reader.u16(), reader.u16(), reader.u16(), reader.u8(), reader.u8()];
  if (width * height * depth * mipCount === 0) {
    const reason = `it states ${width}×${height}×${depth} pixels in ${mipCount} mips`;
    throw new FormatError("bad-texture", { file, reason });
  }
  checkLimit("mips", mipCount, TEXTURE_LIMITS.mips, { file });
  reader.skip(4); // Picmip.
  const records = readRecords(reader);
  const shape = shapeOf(flags, depth);
  const header = { width, height, depth, shape, format, mipCount };
  return {
    ...header,
    shown: readShownSize(reader, records.get(RECORDS.shownSize), header),
    formatName: formatOf(format)?.name,
    mips: layOutMips(header, readMipSizes(reader, records.get(RECORDS.mipSizes), mipCount)),
    isSheet: records.has(RECORDS.sheet),
    // Only the record of the compilation says so, and a check of the header need not decode that.
    get isYCoCg() {
      return isYCoCg(resource);
    },
  };
}

export function isYCoCg(resource: Resource): boolean {
  return hasSpecialDependency(resource, "CompileTexture", "Texture Compiler Version Image YCoCg Conversion");
}

function shapeOf(flags: number, depth: number): Texture["shape"] {
  if (flags & FLAGS.cube) return "cube";
  if (flags & FLAGS.volume) return "volume";
  return flags & FLAGS.array || depth > 1 ? "array" : "flat";
}

/** Where each type of extra record starts. */
function readRecords(reader: ByteReader): Map<number, number> {
  const [start, count] = [reader.relativeOffset(), reader.u32()];
  checkLimit("extra records", count, TEXTURE_LIMITS.records, { file: reader.file });
  const records = Array.from({ length: count }, (_, index): [number, number] => {
    reader.seek(start + index * RECORD_SIZE);
    return [reader.u32(), reader.relativeOffset()];
  });
  return new Map(records);
}

function readShownSize(reader: ByteReader, record: number | undefined, whole: Texture["shown"]): Texture["shown"] {
  if (record !== undefined) {
    reader.seek(record + 2);
    const [width, height] = [reader.u16(), reader.u16()];
    if (width > 0 && height > 0 && width <= whole.width && height <= whole.height) return { width, height };
  }
  return { width: whole.width, height: whole.height };
}

function readMipSizes(reader: ByteReader, record: number | undefined, mipCount: number): number[] {
  if (record === undefined) return [];
  reader.seek(record);
  const [isCompressed, start, count] = [reader.u32(), reader.relativeOffset(), reader.u32()];
  if (!isCompressed) return [];
  if (count !== mipCount) throw reader.error("bad-texture", `it has ${mipCount} mips, and sizes for ${count}`);
  reader.seek(start);
  return Array.from({ length: count }, () => reader.u32());
}

/** The tail holds the smallest mip first. */
function layOutMips(
  texture: Pick<Texture, "width" | "height" | "depth" | "shape" | "format" | "mipCount">,
  storedSizes: readonly number[],
): Mip[] {
  const { depth, shape } = texture;
  const storage = formatOf(texture.format)?.storage;
  if (!storage) return [];
  const mips: Mip[] = [];
  let offset = 0;
  const smallest = "image" in storage ? 0 : texture.mipCount - 1;
  for (let level = smallest; level >= 0; level--) {
    const [width, height] = [halved(texture.width, level), halved(texture.height, level)];
    const layers = shape === "volume" ? halved(depth, level) : depth * (shape === "cube" ? 6 : 1);
    const size = pictureSize(storage, width, height) * layers;
    const storedSize = Math.min(size, storedSizes[level] ?? size);
    mips.unshift({ width, height, layers, offset, size, storedSize });
    offset += storedSize;
  }
  return mips;
}

export function halved(length: number, times: number): number {
  return Math.max(1, length >> times);
}
