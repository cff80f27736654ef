import { encodeUtf8 } from "@modmend/binary";
import { type Kv3Object, walkKv3 } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import { decodeLayoutTree, encodeLayoutTree } from "./layout-block.js";
import type { LayoutElement } from "./layout-tree.js";
import { parseLayoutXml, printLayoutXml } from "./layout-xml.js";
import { readTextBlock, replaceText } from "./text-block.js";

// Several rules read each layout, and neither a resource nor a layout ever changes.
const layouts = new WeakMap<Resource, LayoutElement>();

/** Reads a `.vxml_c`, whether it holds a compiled tree or, as older files do, XML text. */
export function readLayout(resource: Resource): LayoutElement {
  const layout = layouts.get(resource) ?? decodeLayout(resource);
  layouts.set(resource, layout);
  return layout;
}

function decodeLayout(resource: Resource): LayoutElement {
  const { file, version } = resource;
  if (!resource.has("LaCo")) return parseLayoutXml(readTextBlock(resource.block("DATA"), version, file).text, { file });
  const root = resource.kv3("LaCo").object().object("m_AST").object("m_pRoot");
  return decodeLayoutTree(resource.originalBytes ? detached(root) : root, file);
}

/** A node keeps every child that is read from it. Those of a copy are freed as soon as the layout is decoded. */
function detached(root: Kv3Object): Kv3Object {
  let copy = root;
  walkKv3(root, {
    enter(cursor) {
      copy = cursor.node() as Kv3Object;
      return false;
    },
  });
  return copy;
}

/** Gives a `.vxml_c` another layout, stored the way that it stored the old one. Every other block stays as it is. */
export function withLayout(resource: Resource, layout: LayoutElement): Resource {
  if (resource.has("LaCo")) {
    return resource.withBlock("LaCo", resource.kv3("LaCo").setIn(["m_AST", "m_pRoot"], encodeLayoutTree(layout)));
  }
  const block = readTextBlock(resource.block("DATA"), resource.version, resource.file);
  return resource.withBlock("DATA", replaceText(block, encodeUtf8(printLayoutXml(layout))));
}
