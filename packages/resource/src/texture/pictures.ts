import { halfToFloat } from "../half-float.js";
import { decodeBc1, decodeBc3, decodeBc4, decodeBc5 } from "./blocks/bc1-to-bc5.js";
import { decodeBc6h } from "./blocks/bc6h.js";
import { decodeBc7 } from "./blocks/bc7.js";
import type { TextureFormat } from "./formats.js";

/** Turns the bytes of one picture into RGBA: bytes, or floats where the format has more range or precision. */
type PictureDecoder = (bytes: Uint8Array, width: number, height: number) => Uint8Array | Float32Array;

const unsigned16 = (view: DataView, index: number) => view.getUint16(index * 2, true) / 65_535;
const float16 = (view: DataView, index: number) => halfToFloat(view.getUint16(index * 2, true));
const float32 = (view: DataView, index: number) => view.getFloat32(index * 4, true);

export function pictureDecoder(format: TextureFormat): PictureDecoder | undefined {
  const decoders: Partial<Record<TextureFormat, PictureDecoder>> = {
    DXT1: fromBlocks(Uint8Array, 8, decodeBc1),
    DXT5: fromBlocks(Uint8Array, 16, decodeBc3),
    ATI1N: fromBlocks(Uint8Array, 8, decodeBc4),
    ATI2N: fromBlocks(Uint8Array, 16, decodeBc5),
    BC6H: fromBlocks(Float32Array, 16, decodeBc6h),
    BC7: fromBlocks(Uint8Array, 16, decodeBc7),
    I8: fromBytes(1, [0, 0, 0]),
    IA88: fromBytes(2, [0, 0, 0, 1]),
    RGBA8888: fromBytes(4, [0, 1, 2, 3]),
    BGRA8888: fromBytes(4, [2, 1, 0, 3]),
    R16: fromNumbers(1, unsigned16),
    RG1616: fromNumbers(2, unsigned16),
    RGBA16161616: fromNumbers(4, unsigned16),
    R16F: fromNumbers(1, float16),
    RG1616F: fromNumbers(2, float16),
    RGBA16161616F: fromNumbers(4, float16),
    R32F: fromNumbers(1, float32),
    RG3232F: fromNumbers(2, float32),
    RGB323232F: fromNumbers(3, float32),
    RGBA32323232F: fromNumbers(4, float32),
  };
  return decoders[format];
}

function fromBlocks<Data extends Uint8Array | Float32Array>(
  Samples: new (length: number) => Data,
  blockSize: number,
  decodeBlock: (bytes: Uint8Array, at: number, out: Data) => void,
): PictureDecoder {
  return (bytes, width, height) => {
    const [data, block] = [new Samples(width * height * 4), new Samples(64)];
    for (let top = 0, at = 0; top < height; top += 4) {
      for (let left = 0; left < width; left += 4, at += blockSize) {
        decodeBlock(bytes, at, block);
        const length = Math.min(4, width - left) * 4;
        for (let row = 0; row < 4 && top + row < height; row++) {
          const start = ((top + row) * width + left) * 4;
          for (let index = 0; index < length; index++) data[start + index] = block[row * 16 + index] as number;
        }
      }
    }
    return data;
  };
}

/** `order` gives the byte of a pixel that each channel comes from. */
function fromBytes(pixelSize: number, order: readonly number[]): PictureDecoder {
  return (bytes, width, height) => {
    const data = new Uint8Array(width * height * 4).fill(255);
    for (const [channel, source] of order.entries()) {
      for (let to = channel, from = source; to < data.length; to += 4, from += pixelSize) {
        data[to] = bytes[from] as number;
      }
    }
    return data;
  };
}

function fromNumbers(channels: number, read: (view: DataView, index: number) => number): PictureDecoder {
  return (bytes, width, height) => {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const data = new Float32Array(width * height * 4);
    for (let pixel = 0; pixel < width * height; pixel++) {
      data[pixel * 4 + 3] = 1;
      for (let channel = 0; channel < channels; channel++) {
        data[pixel * 4 + channel] = read(view, pixel * channels + channel);
      }
    }
    return data;
  };
}
