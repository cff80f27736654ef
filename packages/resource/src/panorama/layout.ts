import { encodeUtf8 } from "@modmend/binary";
import type { Resource } from "../resource.js";
import { decodeLayoutTree, encodeLayoutTree } from "./layout-block.js";
import type { LayoutElement } from "./layout-tree.js";
import { parseLayoutXml, printLayoutXml } from "./layout-xml.js";
import { readTextBlock, replaceText } from "./text-block.js";

/** Reads a `.vxml_c`, whether it holds a compiled tree or, as older files do, XML text. */
export function readLayout(resource: Resource): LayoutElement {
  const { file, version } = resource;
  if (!resource.has("LaCo")) return parseLayoutXml(readTextBlock(resource.block("DATA"), version, file).text, { file });
  return decodeLayoutTree(resource.kv3("LaCo").object().object("m_AST").object("m_pRoot"), file);
}

/** Gives a `.vxml_c` another layout, stored the way that it stored the old one. Every other block stays as it is. */
export function withLayout(resource: Resource, layout: LayoutElement): Resource {
  if (resource.has("LaCo")) {
    return resource.withBlock("LaCo", resource.kv3("LaCo").setIn(["m_AST", "m_pRoot"], encodeLayoutTree(layout)));
  }
  const block = readTextBlock(resource.block("DATA"), resource.version, resource.file);
  return resource.withBlock("DATA", replaceText(block, encodeUtf8(printLayoutXml(layout))));
}
