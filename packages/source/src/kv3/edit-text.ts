import { isUnchanged } from "@modmend/history";
import { type Kv3Array, type Kv3Object, type Kv3Path, type Kv3Value, kv3, printKv3Value } from "@modmend/kv3";
import { fingerprintOf } from "@modmend/rule/internal";
import { alignByName, alignInOrder } from "../text/pair-up.js";
import type { TextEdit } from "../text/source-text.js";
import type { Span } from "../text/splices.js";
import { type Print, TextEditor } from "../text/text-editor.js";
import { INCLUDE, type Part } from "./read-parts.js";

/** The merge takes these from the game's file, and the author's are the ones to keep. */
const NOTES = [INCLUDE, "_editor"];
/** White space and comments. */
const TRIVIA = String.raw`(?:\s|//.*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;

/** Equal as the merge judges it: `1` is `1.0`, and a dump's six decimals are the game's longer number. */
const isSameValue = (written: Kv3Value, wanted: Kv3Value) => isUnchanged(fingerprintOf(written), fingerprintOf(wanted));

/** The smallest edit that gives a text another tree. Members keep their order. */
export function editKv3Text(part: Part, wanted: Kv3Value): TextEdit {
  const editor = new Kv3Editor(part);
  editor.value(part.document.root, wanted, []);
  return { file: part.file, splices: editor.splices };
}

class Kv3Editor extends TextEditor {
  readonly #part: Part;
  /** Valve's tools open an object on the line after its key. */
  readonly #opensBelow: boolean;
  /** A dump prints every float with six decimals. */
  readonly #padsFloats: boolean;

  constructor(part: Part) {
    super(part.file.text);
    this.#part = part;
    this.#opensBelow = /=[ \t]*(\n\s*)?\{/.exec(this.text)?.[1] !== undefined;
    this.#padsFloats = /\d\.\d{5}0\b(?!")/.test(this.text);
  }

  value(old: Kv3Value, wanted: Kv3Value, path: Kv3Path): void {
    if (isSameValue(old, wanted)) return;
    const isKin = old.flag === wanted.flag;
    if (isKin && old.kind === "object" && wanted.kind === "object") this.#members(old, wanted, path);
    else if (isKin && old.kind === "array" && wanted.kind === "array") this.#items(old, wanted, path);
    else {
      const { start, end } = this.#part.span(path) as Span;
      const isWhole =
        old.kind === "integer" && wanted.kind === "float" && !wanted.flag && Number.isSafeInteger(wanted.value);
      this.replaceItem({ start, end }, (indent) =>
        isWhole && !this.#padsFloats ? String(wanted.value) : this.#print(wanted, indent),
      );
    }
  }

  #members(old: Kv3Object, wanted: Kv3Object, path: Kv3Path): void {
    const notes = old.keys().filter((key) => NOTES.includes(key));
    const own = (object: Kv3Object) => object.keys().filter((key) => !NOTES.includes(key));
    const { kept, removed, added } = alignByName(own(old), own(wanted), (key: string) => key);
    for (const [key] of kept) this.value(old.require(key), wanted.require(key), [...path, key]);
    for (const key of removed) this.remove(this.#itemAt([...path, key]));
    for (const [after, keys] of added) {
      const prints = keys.map((key) => (indent: string) => this.#printMember(key, wanted.require(key), indent));
      this.#add(prints, path, after, [...own(old), ...notes][0]);
    }
  }

  #items(old: Kv3Array, wanted: Kv3Array, path: Kv3Path): void {
    const entries = (list: Kv3Array) => list.items().map((value, index) => ({ value, index }));
    type Entry = ReturnType<typeof entries>[number];
    const isVector =
      old.length === wanted.length && old.items().every(({ kind }) => ["integer", "float"].includes(kind));
    const keys = [({ value }: Entry) => fingerprintOf(value).digest, ({ value }: Entry) => fingerprintOf(value).kind];
    const { kept, removed, added } = alignInOrder(entries(old), entries(wanted), keys.slice(isVector ? 1 : 0));
    for (const [{ value, index }, partner] of kept) this.value(value, partner.value, [...path, index]);
    for (const { index } of removed) this.remove(this.#itemAt([...path, index]));
    for (const [after, items] of added) {
      const end = after && this.#itemAt([...path, after.index]).end;
      // The author leaves out the last comma.
      const isBare = end !== undefined && this.text[end - 1] !== ",";
      if (isBare) this.insert(end, ",");
      const prints = items.map(({ value }, index) => {
        return (indent: string) => this.#print(value, indent) + (isBare && index === items.length - 1 ? "" : ",");
      });
      this.#add(prints, path, after?.index, old.length > 0 ? 0 : undefined);
    }
  }

  #add(prints: Print[], path: Kv3Path, after: string | number | undefined, first: string | number | undefined): void {
    if (after !== undefined) this.insertAfter(this.#itemAt([...path, after]), prints);
    else {
      const { start, end } = this.#part.span(path) as Span;
      const inside = { start: this.#past(start, String.raw`(?:\w+${TRIVIA}[:|]${TRIVIA})?[{[]`), end: end - 1 };
      this.insertFirst(inside, first === undefined ? undefined : this.#itemAt([...path, first]), prints);
    }
  }

  /** A member from its key, or an entry, with its comma. */
  #itemAt(path: Kv3Path): Span {
    const { keyStart = 0, end = 0 } = this.#part.span(path) ?? {};
    return { start: keyStart, end: this.#past(end, `${TRIVIA},`) };
  }

  #past(offset: number, pattern: string): number {
    const expected = new RegExp(pattern, "y");
    expected.lastIndex = offset;
    return expected.test(this.text) ? expected.lastIndex : offset;
  }

  #printMember(key: string, value: Kv3Value, indent: string): string {
    const inObject = printKv3Value(kv3.object([[key, value]]));
    return this.#laidOut(inObject.slice("{\n\t".length, -"\n}".length).replaceAll("\n\t", "\n"), indent);
  }

  #print(value: Kv3Value, indent: string): string {
    return this.#laidOut(printKv3Value(value), indent);
  }

  #laidOut(printed: string, indent: string): string {
    const opened = this.#opensBelow ? printed.replace(/^(\t*)(.* = (?:\w+:)?)([{[])$/gm, "$1$2\n$1$3") : printed;
    const pad = (word: string, decimals?: string) => (decimals ? word + "0".repeat(6 - decimals.length) : word);
    return this.indented(this.#padsFloats ? opened.replace(/"(?:[^"\\]|\\.)*"|\d\.(\d{1,5})\b/g, pad) : opened, indent);
  }
}
