import { ByteReader, checkLimit, FormatError } from "@modmend/binary";
import { type DecodedPng, decode, encode, hasPngSignature } from "fast-png";
import jpeg from "jpeg-js";
import { TEXTURE_LIMITS } from "./texture.js";

/** A picture as RGBA, row by row from the top. Alpha is not multiplied in. */
export interface Pixels<Data = Uint8Array> {
  readonly width: number;
  readonly height: number;
  readonly data: Data;
}

export function encodePng({ width, height, data }: Pixels<Uint8Array | Uint16Array>): Uint8Array {
  return encode({ width, height, data, channels: 4, depth: data instanceof Uint16Array ? 16 : 8 });
}

export function readPngHeader(bytes: Uint8Array, file: string | undefined) {
  if (!hasPngSignature(bytes)) {
    throw new FormatError("not-png", { file, reason: "it holds no PNG image, whatever its name says. Save it as one" });
  }
  const reader = new ByteReader(bytes, { file });
  const bigEndian = () => reader.bytes(4).reduce((sum, byte) => sum * 256 + byte, 0);
  reader.seek(16);
  const [width, height, depth, colourType] = [bigEndian(), bigEndian(), reader.u8(), reader.u8()];
  reader.skip(2);
  const isInterlaced = reader.u8() === 1;
  return { width, height, depth, isInterlaced, isPlainRgba: depth === 8 && colourType === 6 && !isInterlaced };
}

export function decodePng(bytes: Uint8Array, file: string | undefined): Pixels {
  const { width, height, depth, isInterlaced } = readPngHeader(bytes, file);
  checkLimit("pixels", Math.max(width, 1) * Math.max(height, 1), TEXTURE_LIMITS.pixels, { file });
  if (isInterlaced && depth < 8) {
    const reason = `it is an interlaced PNG image of ${depth}-bit pixels. Save it without interlacing`;
    throw new FormatError("unsupported-format", { file, reason });
  }
  return readImage("PNG", file, () => toRgba(decode(bytes, { checkCrc: true })));
}

export function decodeJpeg(bytes: Uint8Array, file: string | undefined): Pixels {
  const limits = { maxResolutionInMP: TEXTURE_LIMITS.pixels / 1e6, maxMemoryUsageInMB: 1024 };
  const { width, height, data } = readImage("JPEG", file, () => jpeg.decode(bytes, { useTArray: true, ...limits }));
  return { width, height, data };
}

function readImage(kind: string, file: string | undefined, read: () => Pixels): Pixels {
  try {
    return read();
  } catch (cause) {
    const detail = cause instanceof Error ? ` (${cause.message})` : "";
    throw new FormatError("bad-image", { file, reason: `its ${kind} image is damaged or cut off${detail}`, cause });
  }
}

function toRgba({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Pixels {
  if (channels === 4 && depth === 8 && data instanceof Uint8Array) return { width, height, data };
  const top = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sample = (row: number, index: number) =>
    depth < 8
      ? ((data[row * rowLength + ((index * depth) >> 3)] as number) >> (8 - depth - ((index * depth) & 7))) & top
      : (data[row * rowLength + index] as number);
  const rgba = new Uint8Array(width * height * 4);
  for (let row = 0, at = 0; row < height; row++) {
    for (let first = 0; first < width * channels; first += channels, at += 4) {
      const entry = palette && channels === 1 ? palette[sample(row, first)] : undefined;
      const isClear = transparency?.every((value, channel) => value === sample(row, first + channel));
      const alpha = channels % 2 === 0 ? sample(row, first + channels - 1) : isClear ? 0 : top;
      for (let channel = 0; channel < 4; channel++) {
        const value = channel === 3 ? alpha : sample(row, first + (channels < 3 ? 0 : channel));
        rgba[at + channel] = entry ? (entry[channel] ?? 255) : Math.round((value * 255) / top);
      }
    }
  }
  return { width, height, data: rgba };
}
