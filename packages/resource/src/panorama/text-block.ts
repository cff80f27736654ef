import { ByteReader, checkLimit, crc32 } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { MAX_TEXT_BYTES } from "./layout-tree.js";

/** An image that an older compiler listed in the header of a layout or style. */
export interface PanoramaImage {
  /** The image's resource name. */
  readonly name: string;
  /** Its width in pixels. */
  readonly width: number;
  /** Its height in pixels. */
  readonly height: number;
}

/** The `DATA` block of a layout, a style or an old script: a header, then text to the end of the block. */
export interface TextBlock {
  readonly crc: number;
  readonly images: readonly PanoramaImage[];
  readonly header: Uint8Array;
  readonly text: Uint8Array;
}

const FIRST_VERSION_WITH_IMAGE_CRC = 3;
const EMPTY_HEADER_SIZE = 6;

export function readTextBlock(data: Uint8Array, version: number, file: string | undefined): TextBlock {
  checkLimit("bytes", data.length, MAX_TEXT_BYTES, { file });
  const reader = new ByteReader(data, { file });
  const crc = reader.u32();
  const images: PanoramaImage[] = [];
  for (let count = reader.u16(); count > 0; count--) {
    images.push({ name: reader.cString(), width: reader.u16(), height: reader.u16() });
    if (version >= FIRST_VERSION_WITH_IMAGE_CRC) reader.skip(4);
  }
  return { crc, images, header: data.subarray(0, reader.position), text: data.subarray(reader.position) };
}

/** The stored CRC is the text's, XORed in newer files with that of the source file. Swapping one term suits both. */
export function replaceText(block: TextBlock, text: Uint8Array): Uint8Array {
  return withCrc(concatBytes([block.header, text]), block.crc ^ crc32(block.text) ^ crc32(text));
}

export function newTextBlock(text: Uint8Array, sourceCrc: number): Uint8Array {
  return withCrc(concatBytes([new Uint8Array(EMPTY_HEADER_SIZE), text]), sourceCrc ^ crc32(text));
}

function withCrc(data: Uint8Array, crc: number): Uint8Array {
  new DataView(data.buffer, data.byteOffset).setUint32(0, crc >>> 0, true);
  return data;
}
