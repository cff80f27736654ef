import type { Part, Value } from "../tree/part.js";
import { type Clause, splitCss } from "./split-css.js";

const NO_PROPERTY = "(no property)";
const STRING = /("[^"]*"|'[^']*')/;
/** Marks a declaration that a later one of the same property overrides. */
const OVERRIDDEN = / \(overridden \d+\)$/;

/** One top-level statement, and where it ends in the text. */
export interface Statement {
  readonly part: Part;
  readonly end: number;
}

/** Reads Panorama CSS, minified or not. Throws a `FormatError` for text that cannot be split into rules with certainty. */
export function parseSheet(css: string, file?: string): Part {
  return { tag: "root", attributes: [], children: parseStatements(css, file).map(({ part }) => part) };
}

export function parseStatements(css: string, file?: string): Statement[] {
  return splitCss(css, file).map((clause) => {
    return { part: clause.text.startsWith("@") ? readAtRule(clause) : readRule(clause), end: clause.end };
  });
}

function readRule({ text, block }: Clause): Part {
  // Stray text outside any rule keeps its semicolon, which tells it from a selector.
  if (!block) return { tag: `${tighten(text)};`, attributes: [], children: [] };
  const later = new Map<string, number>();
  const attributes = block.toReversed().map((declaration) => {
    const colon = declaration.text.indexOf(":");
    const property = colon < 0 ? NO_PROPERTY : tighten(declaration.text.slice(0, colon));
    const count = later.get(property) ?? 0;
    later.set(property, count + 1);
    return toValue(count === 0 ? property : `${property} (overridden ${count})`, declaration.text.slice(colon + 1));
  });
  const selector = tighten(text, / ?([,>]) ?/g);
  return { tag: selector.replaceAll(">", " > "), attributes: attributes.reverse(), children: [] };
}

function readAtRule({ text, block }: Clause): Part {
  const head = tighten(text);
  const [, name, value] = /^@define ([^\s:]+) ?:(.*)$/.exec(head) ?? [];
  if (name) return { tag: `@define ${name}`, attributes: [toValue("value", value ?? "")], children: [] };
  const body = block?.map((frame) => printStatement(readRule(frame))).join("");
  return { tag: head, attributes: body === undefined ? [] : [toValue("frames", body)], children: [] };
}

function toValue(name: string, text: string): Value {
  const written = tighten(text);
  const value = written.includes(",") ? tighten(written, / ?(,) ?/g) : written;
  return value === written ? { name, value } : { name, value, written };
}

/** Collapses white space outside strings, and drops it around the marks that `around` captures. */
function tighten(text: string, around?: RegExp): string {
  const trimmed = text.trim();
  if (!(around ? /\s/ : /[^\S ]| {2}/).test(trimmed)) return trimmed;
  const plain = (piece: string) => {
    const collapsed = piece.replace(/\s+/g, " ");
    return around ? collapsed.replace(around, "$1") : collapsed;
  };
  if (!/["']/.test(text)) return plain(text).trim();
  return text
    .split(STRING)
    .map((piece, index) => (index % 2 === 1 ? piece : plain(piece)))
    .join("")
    .trim();
}

function spellingOf({ value, written }: Value): string {
  return written ?? value;
}

export function propertyOf({ name }: Value): string {
  return name.replace(OVERRIDDEN, "");
}

/** Prints a sheet minified, as the game's compiler does. */
export function printSheet(sheet: Part): string {
  return sheet.children.map(printStatement).join("");
}

export function printStatement({ tag, attributes }: Part): string {
  const [only] = attributes;
  if (tag.endsWith(";")) return tag;
  if (!tag.startsWith("@")) return `${tag}{${attributes.map(printDeclaration).join("")}}`;
  if (!only) return `${tag};`;
  return tag.startsWith("@define ") ? `${tag}: ${spellingOf(only)};` : `${tag}{${spellingOf(only)}}`;
}

function printDeclaration(declaration: Value): string {
  const property = propertyOf(declaration);
  return `${property === NO_PROPERTY ? "" : `${property}: `}${spellingOf(declaration)};`;
}
