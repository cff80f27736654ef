import { checkLimit, FormatError } from "@modmend/binary";
import { decompressLz4 } from "@modmend/binary/codecs";
import type { Resource } from "../resource.js";
import { formatOf } from "./formats.js";
import { decodeJpeg, decodePng, encodePng, type Pixels } from "./image-files.js";
import { pictureDecoder } from "./pictures.js";
import { halved, type Mip, readTexture, TEXTURE_LIMITS, type Texture } from "./texture.js";

/** Which picture of a texture to decode. */
export interface PictureOptions {
  /** An index into `mips`. Default: 0, the largest. */
  mip?: number | undefined;
  /** A face of a cube, or a slice of a volume or an array. Default: 0. */
  layer?: number | undefined;
}

/** A file that any image viewer opens. */
export interface ImageFile {
  /** `png`, unless the texture holds a JPEG or WebP file. */
  readonly extension: "png" | "jpg" | "webp";
  readonly bytes: Uint8Array;
}

/** Decodes one picture to 8-bit RGBA, without its padding. YCoCg becomes RGB, and floats are clipped to 0 and 1. */
export function decodeTexture(resource: Resource, options: PictureOptions = {}): Pixels {
  const { data, ...size } = decodePicture(resource, options);
  return { ...size, data: data instanceof Uint8Array ? data : new Uint8Array(data.map((it) => scaled(it, 255))) };
}

/** As {@link decodeTexture}, with 1 for full brightness and nothing clipped. */
export function decodeTextureToFloats(resource: Resource, options: PictureOptions = {}): Pixels<Float32Array> {
  const { data, ...size } = decodePicture(resource, options);
  return { ...size, data: data instanceof Uint8Array ? new Float32Array(data).map((it) => it / 255) : data };
}

/** Gives the image file that a texture holds as it is, and any other picture as a PNG file: of 16 bits, for floats. */
export function extractImage(resource: Resource, options: PictureOptions = {}): ImageFile {
  const storage = formatOf(readTexture(resource).format)?.storage;
  if (storage && "image" in storage && !options.mip && !options.layer && resource.tail.length > 0) {
    return { extension: storage.image, bytes: resource.tail };
  }
  const { data, ...size } = decodePicture(resource, options);
  const samples = data instanceof Uint8Array ? data : new Uint16Array(data.map((it) => scaled(it, 65_535)));
  return { extension: "png", bytes: encodePng({ ...size, data: samples }) };
}

function scaled(value: number, top: number): number {
  return Math.round(Math.max(0, Math.min(1, value)) * top);
}

function decodePicture(resource: Resource, { mip: level = 0, layer = 0 }: PictureOptions) {
  const { file, tail } = resource;
  const texture = readTexture(resource);
  const { name, storage } = formatOf(texture.format) ?? undecodable(texture, file);
  const mip = texture.mips[level];
  if (!mip || !Number.isInteger(layer) || layer < 0 || layer >= mip.layers) {
    const reason = mip
      ? `it has no layer ${layer} among ${mip.layers}`
      : `it has no mip ${level} among ${texture.mips.length}`;
    throw new FormatError("no-such-picture", { file, reason });
  }
  checkLimit("pixels", mip.width * mip.height, TEXTURE_LIMITS.pixels, { file });
  if ("image" in storage && storage.image !== "webp")
    return (storage.image === "png" ? decodePng : decodeJpeg)(tail, file);
  const decode = pictureDecoder(name) ?? undecodable(texture, file);
  const layerSize = mip.size / mip.layers;
  const data = decode(
    bytesOf(mip, resource).subarray(layer * layerSize, (layer + 1) * layerSize),
    mip.width,
    mip.height,
  );
  if (data instanceof Uint8Array && texture.isYCoCg) convertYCoCg(data);
  return crop({ ...mip, data }, halved(texture.shown.width, level), halved(texture.shown.height, level));
}

function undecodable({ format, formatName }: Texture, file: string | undefined): never {
  const reason = `its pixels are in format ${formatName ?? format}, which cannot be decoded`;
  throw new FormatError("unsupported-format", { file, reason });
}

function bytesOf({ offset, size, storedSize }: Mip, { tail, file }: Resource): Uint8Array {
  const end = offset + storedSize;
  if (end > tail.length) {
    throw new FormatError("truncated", { file, reason: `it has ${tail.length} bytes of pixels, and needs ${end}` });
  }
  const stored = tail.subarray(offset, end);
  return storedSize < size ? decompressLz4(stored, size, { file }) : stored;
}

/** Alpha holds the brightness, red and green the two colour differences, and blue their scale. */
function convertYCoCg(data: Uint8Array): void {
  const clamped = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
  for (let at = 0; at < data.length; at += 4) {
    const scale = ((data[at + 2] as number) >> 3) + 1;
    const orange = ((data[at] as number) - 128) / scale;
    const green = ((data[at + 1] as number) - 128) / scale;
    const brightness = data[at + 3] as number;
    clamped[at] = brightness + orange - green;
    clamped[at + 1] = brightness + green;
    clamped[at + 2] = brightness - orange - green;
    clamped[at + 3] = 255;
  }
}

function crop({ width: stride, data }: Pixels<Uint8Array | Float32Array>, width: number, height: number) {
  if (width < stride) {
    for (let row = 1; row < height; row++)
      data.copyWithin(row * width * 4, row * stride * 4, (row * stride + width) * 4);
  }
  const length = width * height * 4;
  return { width, height, data: length < data.length ? data.slice(0, length) : data };
}
