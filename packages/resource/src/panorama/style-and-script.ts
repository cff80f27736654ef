import { checkLimit, encodeUtf8 } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import type { Resource } from "../resource.js";
import { MAX_TEXT_BYTES } from "./layout-tree.js";
import { type PanoramaImage, readTextBlock, replaceText, type TextBlock } from "./text-block.js";

export const FIRST_SCRIPT_VERSION_WITHOUT_HEADER = 4;

/** The header that precedes the text of a layout, a style, or a script older than version 4. */
export interface PanoramaHeader {
  /** The CRC-32 of the text, which newer compilers XOR with that of the source file. */
  readonly crc: number;
  /** The images that an older compiler listed. Deadlock's files list none. */
  readonly images: readonly PanoramaImage[];
}

/** Reads the header of a `.vxml_c`, a `.vcss_c`, or a `.vjs_c` older than version 4. */
export function readPanoramaHeader(resource: Resource): PanoramaHeader {
  const { crc, images } = textBlockOf(resource);
  return { crc, images };
}

/** Reads the CSS of a `.vcss_c`. */
export function readStyle(resource: Resource): string {
  return decodeUtf8(textBlockOf(resource).text);
}

/** Gives a `.vcss_c` other CSS, and updates its CRC. The source map and every other block stay as they are. */
export function withStyle(resource: Resource, css: string): Resource {
  const block = textBlockOf(resource);
  return css === decodeUtf8(block.text) ? resource : resource.withBlock("DATA", replaceText(block, encodeUtf8(css)));
}

/** Reads the code of a `.vjs_c`. Nothing is run. */
export function readScript(resource: Resource): string {
  if (resource.version < FIRST_SCRIPT_VERSION_WITHOUT_HEADER) return readStyle(resource);
  const data = resource.block("DATA");
  checkLimit("bytes", data.length, MAX_TEXT_BYTES, { file: resource.file });
  return decodeUtf8(data);
}

/** Gives a `.vjs_c` other code, and updates the CRC where its version has one. */
export function withScript(resource: Resource, code: string): Resource {
  if (resource.version < FIRST_SCRIPT_VERSION_WITHOUT_HEADER) return withStyle(resource, code);
  return code === readScript(resource) ? resource : resource.withBlock("DATA", encodeUtf8(code));
}

function textBlockOf(resource: Resource): TextBlock {
  return readTextBlock(resource.block("DATA"), resource.version, resource.file);
}
