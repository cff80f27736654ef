import { checkLimit, FormatError } from "@modmend/binary";
import { type Kv3Input, type Kv3Object, kv3 } from "@modmend/kv3";
import { type LayoutAttribute, type LayoutElement, MAX_LAYOUT_DEPTH, MAX_LAYOUT_ELEMENTS } from "./layout-tree.js";

// The LaCo block holds the XML as a KV3 syntax tree. These node types stand for the tags that are not panels.
const STRUCTURE = [
  { type: "ROOT", tag: "root", parents: [""] },
  { type: "STYLES", tag: "styles", parents: ["ROOT"] },
  { type: "SCRIPTS", tag: "scripts", parents: ["ROOT"] },
  { type: "SNIPPETS", tag: "snippets", parents: ["ROOT"] },
  { type: "INCLUDE", tag: "include", parents: ["STYLES", "SCRIPTS"] },
  { type: "SCRIPT_BODY", tag: "script", parents: ["ROOT", "SCRIPTS"] },
  { type: "SNIPPET", tag: "snippet", parents: ["SNIPPETS"] },
];

const REFERENCES = [
  { type: "REFERENCE_COMPILED", scheme: "s2r://" },
  { type: "REFERENCE_PASSTHROUGH", scheme: "file://" },
];

export function decodeLayoutTree(root: Kv3Object, file: string | undefined): LayoutElement {
  const place = { file };
  let count = 0;
  const decode = (node: Kv3Object, depth: number): LayoutElement => {
    checkLimit("levels of nesting", depth, MAX_LAYOUT_DEPTH, place);
    checkLimit("elements", ++count, MAX_LAYOUT_ELEMENTS, place);
    const type = node.string("eType");
    const name = node.string("name", "");
    const tag =
      type === "PANEL" ? name : (STRUCTURE.find((entry) => entry.type === type)?.tag ?? unknownNode(type, file));
    const attributes: LayoutAttribute[] = type === "SNIPPET" ? [{ name: "name", value: name }] : [];
    const children: LayoutElement[] = [];
    for (const child of childrenOf(node)) {
      if (type === "INCLUDE") attributes.push(decodeValue("src", child, file));
      else if (child.string("eType") !== "PANEL_ATTRIBUTE") children.push(decode(child, depth + 1));
      else attributes.push(decodeValue(child.string("name"), childrenOf(child)[0], file));
    }
    const source = node.optionalArray("sourceLineColumn")?.numbers() ?? [];
    const element: LayoutElement =
      source.length < 2
        ? { tag, attributes, children }
        : { tag, attributes, children, position: [source[0] as number, source[1] as number] };
    return type === "SCRIPT_BODY" ? { ...element, script: name } : element;
  };
  const layout = decode(root, 1);
  if (layout.tag === "root") return layout;
  throw new FormatError("not-a-layout", { file, reason: `its top element is <${layout.tag}>, not <root>` });
}

function childrenOf(node: Kv3Object): readonly Kv3Object[] {
  const only = node.optionalObject("child");
  return only ? [only] : (node.optionalArray("vecChildren")?.objects() ?? []);
}

function decodeValue(name: string, node: Kv3Object | undefined, file: string | undefined): LayoutAttribute {
  if (!node) return { name, value: "" };
  const type = node.string("eType");
  const value = node.string("name", "");
  if (type === "PANEL_ATTRIBUTE_VALUE") return { name, value };
  const { scheme } = REFERENCES.find((entry) => entry.type === type) ?? unknownNode(type, file);
  return { name, value: scheme + value, reference: true };
}

function unknownNode(type: string, file: string | undefined): never {
  const reason = `its layout tree has a ${type} node, which is unknown in that place`;
  throw new FormatError("unsupported-layout-node", { file, reason });
}

export function encodeLayoutTree(element: LayoutElement, parentType = ""): Kv3Object {
  const { tag, attributes, children, script, position } = element;
  const type = STRUCTURE.find((entry) => entry.tag === tag && entry.parents.includes(parentType))?.type ?? "PANEL";
  const snippetName = type === "SNIPPET" ? attributes.find(({ name }) => name === "name") : undefined;
  const encodeAttribute = (attribute: LayoutAttribute) =>
    type === "INCLUDE" ? encodeValue(attribute) : node("PANEL_ATTRIBUTE", attribute.name, [encodeValue(attribute)]);
  const stored = attributes.filter((attribute) =>
    type === "INCLUDE" ? attribute.name === "src" : attribute !== snippetName,
  );
  const below = [...stored.map(encodeAttribute), ...children.map((child) => encodeLayoutTree(child, type))];
  const name = type === "PANEL" ? tag : (snippetName?.value ?? script);
  // An element that no XML file gave still gets a position, since every compiled element has one.
  return node(type, name, below, type === "ROOT" ? [] : [...(position ?? [1, 1])]);
}

function encodeValue({ value, reference }: LayoutAttribute): Kv3Object {
  const kind = reference ? REFERENCES.find(({ scheme }) => value.startsWith(scheme)) : undefined;
  return kind ? node(kind.type, value.slice(kind.scheme.length), []) : node("PANEL_ATTRIBUTE_VALUE", value, []);
}

function node(eType: string, name: string | undefined, children: Kv3Input[], sourceLineColumn?: number[]): Kv3Object {
  return kv3.object({
    eType,
    name: name || undefined,
    child: children.length === 1 ? children[0] : undefined,
    vecChildren: children.length > 1 ? children : undefined,
    sourceLineColumn,
  });
}
