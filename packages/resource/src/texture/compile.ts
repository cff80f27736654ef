import { ByteWriter, checkLimit, FormatError } from "@modmend/binary";
import { compileRecord } from "../compile-record.js";
import { createResource, type Resource } from "../resource.js";
import { decodePng, encodePng, type Pixels, readPngHeader } from "./image-files.js";
import { RECORDS } from "./texture.js";

const PNG_RGBA8888 = 16;
/** No levels of detail, and colours spread under clear pixels: what the compiler sets for an interface image. */
const INTERFACE_FLAGS = 0x88;
const LONGEST_SIDE = 65_535;
/** The fallback is 32 by 32 pixels of DXT5, which is 8 by 8 blocks. */
const FALLBACK_BLOCKS = 8;
const SETTINGS = { "Texture Compiler Version": 11, "Texture Compiler Version Mip None": 1 };

/** Options of {@link compileImage}. */
export interface CompileImageOptions {
  /** The source's path, such as `panorama/images/card.png`. It is given in errors, and recorded in the resource. */
  file?: string | undefined;
}

/**
 * Compiles a PNG file into a new `.vtex_c` for the interface, as 8-bit RGBA. Models and particles need other formats.
 * Pass the result to `writeResource` with `keepTail`.
 */
export function compileImage(source: Uint8Array, { file }: CompileImageOptions = {}): Resource {
  const pixels = decodePng(source, file);
  const { width, height } = pixels;
  if (width * height === 0) throw new FormatError("bad-image", { file, reason: "it has no pixels" });
  checkLimit("pixels along one side", Math.max(width, height), LONGEST_SIDE, { file });
  const fallback = drawFallback(pixels);
  const reflectivity = Float32Array.from(
    average(pixels, 0, 0, 1),
    (it, channel) => (it / 255) ** (channel < 3 ? 2.2 : 1),
  );
  const header = new ByteWriter().u16(1).u16(INTERFACE_FLAGS).bytes(new Uint8Array(reflectivity.buffer));
  header.u16(width).u16(height).u16(1).u8(PNG_RGBA8888).u8(1).u32(0);
  header.u32(8).u32(1).u32(RECORDS.fallback).u32(8).u32(fallback.length).bytes(fallback);
  const blocks = [
    compileRecord(file ?? "image.png", source, { CompileTexture: SETTINGS }),
    { kind: "DATA", content: header.finish() },
  ];
  const tail = readPngHeader(source, file).isPlainRgba ? source : encodePng(pixels);
  return createResource({ version: 1, blocks, tail, file });
}

/** The small copy that the engine shows until the pixels have loaded. Each block has one colour. */
function drawFallback(pixels: Pixels): Uint8Array {
  const writer = new ByteWriter();
  for (let row = 0; row < FALLBACK_BLOCKS; row++) {
    for (let column = 0; column < FALLBACK_BLOCKS; column++) {
      const [red = 0, green = 0, blue = 0, alpha = 0] = average(pixels, column, row, FALLBACK_BLOCKS);
      const colour = ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
      writer.u8(alpha).u8(alpha).u16(0).u32(0).u16(colour).u16(colour).u32(0);
    }
  }
  return writer.finish();
}

/** The mean of one cell of a grid with `cells` rows and columns. */
function average({ width, height, data }: Pixels, column: number, row: number, cells: number): number[] {
  const span = (cell: number, length: number) =>
    [Math.floor((cell * length) / cells), Math.ceil(((cell + 1) * length) / cells)] as const;
  const [[left, right], [top, bottom]] = [span(column, width), span(row, height)];
  return [0, 1, 2, 3].map((channel) => {
    let sum = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) sum += data[(y * width + x) * 4 + channel] as number;
    }
    return Math.round(sum / ((right - left) * (bottom - top)));
  });
}
