import { checkLimit, crc32, decodeText, encodeUtf8 } from "@modmend/binary";
import { createKv3 } from "@modmend/kv3";
import { compileRecord } from "../compile-record.js";
import { createResource, type Resource } from "../resource.js";
import { encodeLayoutTree } from "./layout-block.js";
import { MAX_TEXT_BYTES } from "./layout-tree.js";
import { parseLayoutXml } from "./layout-xml.js";
import { minifyStyle } from "./minify-style.js";
import { FIRST_SCRIPT_VERSION_WITHOUT_HEADER } from "./style-and-script.js";
import { newTextBlock } from "./text-block.js";

const LAYOUT_AND_STYLE_VERSION = 3;

/** Options for compiling Panorama source. */
export interface CompileOptions {
  /** The source's path, such as `panorama/layout/hud.xml`. It is given in errors, and recorded in the resource. */
  file?: string | undefined;
}

/** Compiles XML into a new `.vxml_c`. Pass the result to `writeResource` for its bytes. */
export function compileLayout(source: string | Uint8Array, { file }: CompileOptions = {}): Resource {
  const { text, crc, provenance } = readSource(source, file ?? "layout.xml");
  const tree = createKv3({ m_AST: { m_pRoot: encodeLayoutTree(parseLayoutXml(text, { file })) } });
  const blocks = [
    provenance,
    { kind: "DATA", content: newTextBlock(new Uint8Array(), crc) },
    { kind: "LaCo", content: tree },
  ];
  return createResource({ version: LAYOUT_AND_STYLE_VERSION, blocks, file });
}

/** Compiles CSS into a new `.vcss_c`, minified and with an empty source map. Paths in it are left as written. */
export function compileStyle(source: string | Uint8Array, { file }: CompileOptions = {}): Resource {
  const { text, crc, provenance } = readSource(source, file ?? "style.css");
  const blocks = [
    provenance,
    { kind: "DATA", content: newTextBlock(encodeUtf8(minifyStyle(text)), crc) },
    { kind: "SrMa", content: createKv3({ DBITSLC: [] }) },
  ];
  return createResource({ version: LAYOUT_AND_STYLE_VERSION, blocks, file });
}

/** Wraps JavaScript in a new `.vjs_c`. The code is neither checked nor run. */
export function compileScript(source: string | Uint8Array, { file }: CompileOptions = {}): Resource {
  const { text, provenance } = readSource(source, file ?? "script.js");
  const blocks = [provenance, { kind: "DATA", content: encodeUtf8(text) }];
  return createResource({ version: FIRST_SCRIPT_VERSION_WITHOUT_HEADER, blocks, file });
}

function readSource(source: string | Uint8Array, file: string) {
  checkLimit("bytes", source.length, MAX_TEXT_BYTES, { file });
  const bytes = typeof source === "string" ? encodeUtf8(source) : source;
  const crc = crc32(bytes);
  // The CRC in a style's or layout's header is XORed with the one in the record.
  return { text: decodeText(bytes).text, crc, provenance: compileRecord(file, bytes) };
}
