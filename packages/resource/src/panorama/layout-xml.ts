import { checkLimit, decodeText, FormatError } from "@modmend/binary";
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import {
  type LayoutAttribute,
  type LayoutElement,
  MAX_LAYOUT_DEPTH,
  MAX_LAYOUT_ELEMENTS,
  MAX_TEXT_BYTES,
} from "./layout-tree.js";

const ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&apos;",
  "\n": "&#10;",
  "\r": "&#13;",
  "\t": "&#9;",
};

/**
 * Reads a layout from its XML source. Comments and white space between elements are dropped.
 * Throws {@link FormatError} for text that is not well-formed XML with a `root` element.
 */
export function parseLayoutXml(
  source: string | Uint8Array,
  options: { file?: string | undefined } = {},
): LayoutElement {
  const { file } = options;
  checkLimit("bytes", source.length, MAX_TEXT_BYTES, { file });
  const text = typeof source === "string" ? source : decodeText(source).text;
  checkLimit("tags", text.split("<", 4 * MAX_LAYOUT_ELEMENTS).length, 2 * MAX_LAYOUT_ELEMENTS, { file });
  const root = parseDocument(text, file);
  if (root?.name !== "root") {
    throw new FormatError("not-a-layout", { file, reason: `its top element is <${root?.name}>, not <root>` });
  }
  let count = 0;
  const convert = (element: XmlElement, depth: number): LayoutElement => {
    checkLimit("levels of nesting", depth, MAX_LAYOUT_DEPTH, { file });
    checkLimit("elements", ++count, MAX_LAYOUT_ELEMENTS, { file });
    return {
      tag: element.name,
      attributes: Object.entries(element.attributes).map(([name, value]) => toAttribute(name, value)),
      children: element.children
        .filter((child) => child instanceof XmlElement)
        .map((child) => convert(child, depth + 1)),
      ...(element.name === "script" && { script: element.text }),
    };
  };
  return convert(root, 1);
}

function parseDocument(text: string, file: string | undefined): XmlElement | null {
  try {
    // Editors leave a blank line before the XML declaration, which strict XML forbids.
    return parseXml(text.replace(/^\uFEFF*(\s*)<\?xml[^>]*>/, "$1")).root;
  } catch (cause) {
    if (cause instanceof XmlError) {
      const reason = `it is not well-formed XML: ${cause.message.replace(/ \(line \d[\s\S]*/, "")}`;
      throw new FormatError("invalid-xml", { file, line: cause.line, column: cause.column, reason, cause });
    }
    if (!(cause instanceof RangeError)) throw cause;
    const reason = `its elements nest deeper than the limit of ${MAX_LAYOUT_DEPTH}`;
    throw new FormatError("limit-exceeded", { file, reason, cause });
  }
}

function toAttribute(name: string, value: string): LayoutAttribute {
  return /^(?:s2r|file):\/\//.test(value) ? { name, value, reference: true } : { name, value };
}

/** Prints a layout as XML, indented with tabs. {@link parseLayoutXml} gives an equal tree back. */
export function printLayoutXml(layout: LayoutElement): string {
  const lines: string[] = [];
  const print = ({ tag, attributes, children, script }: LayoutElement, indent: string) => {
    const pairs = attributes.map(({ name, value }) => ` ${name}="${value.replace(/[&<>"'\n\r\t]/g, escapeCharacter)}"`);
    const open = `${indent}<${tag}${pairs.join("")}`;
    if (script !== undefined) lines.push(`${open}>${toCharacterData(script)}</${tag}>`);
    else if (children.length === 0) lines.push(`${open} />`);
    else {
      lines.push(`${open}>`);
      for (const child of children) print(child, `${indent}\t`);
      lines.push(`${indent}</${tag}>`);
    }
  };
  print(layout, "");
  return `${lines.join("\n")}\n`;
}

function escapeCharacter(character: string): string {
  return ESCAPES[character] ?? character;
}

// A CDATA section can hold neither its own terminator nor a carriage return.
function toCharacterData(script: string): string {
  return `<![CDATA[${script.replaceAll("]]>", "]]]]><![CDATA[>").replaceAll("\r", "]]>&#13;<![CDATA[")}]]>`;
}
