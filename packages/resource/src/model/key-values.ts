import { FormatError } from "@modmend/binary";
import { remember } from "@modmend/binary/internal";
import type { Kv3Object, Kv3Source } from "@modmend/kv3";
import { kv3, parseKv3Source, sameKv3Value, walkKv3 } from "@modmend/kv3";
import type { Kv3Span } from "@modmend/kv3/internal";
import type { Resource } from "../resource.js";

/** The keys that lead from the root of a model's text to one member. */
export type KeyPath = readonly [string, ...string[]];

const HEADER =
  "<!-- kv3 encoding:text:version{e21c7f3c-8a33-41c5-9977-a76d3a32aa0d} format:generic:version{7412167c-06e9-4698-aff2-e63eb59037e7} -->";
const BARE_KEY = /^[A-Za-z_][\w.]*$/;

const printKey = (key: string) => (BARE_KEY.test(key) ? key : JSON.stringify(key));

/**
 * A model's `m_keyValueText`. Its numbers would not survive being printed again, so an edit splices the text and
 * leaves every other character alone. Each edit is parsed again and compared with what was meant.
 */
export class ModelKeyValues {
  /** The text as stored. */
  readonly text: string;
  /** What it says. Empty for an empty text and for a `null` root. */
  readonly root: Kv3Object;
  readonly #source: Kv3Source | undefined;
  readonly #file: string | undefined;

  /** @internal */
  constructor(text: string, file: string | undefined) {
    this.text = text;
    this.#file = file;
    this.#source = text.trim() === "" ? undefined : parse(text, file);
    const document = this.#source?.document;
    this.root = !document || document.root.kind === "null" ? kv3.object() : document.object();
  }

  /** The text of a member's value, with its flag. */
  source(path: KeyPath): string | undefined {
    const span = this.#source?.span(path);
    return span && this.text.slice(span.start, span.end);
  }

  /** Sets a member to a value given as KV3 text. A new member goes last in its object, which must exist. */
  with(path: KeyPath, value: string): ModelKeyValues {
    const intended = this.root.setIn(
      path,
      parse(`{ value = ${value}\n}`, this.#file).document.object().require("value"),
    );
    const span = this.#source?.span(path);
    if (span) return this.#splice(span.start, span.end, value, intended);
    if (this.#source?.document.root.kind !== "object") return this.#withEmptyRoot().with(path, value);

    const newline = this.text.includes("\r\n") ? "\r\n" : "\n";
    const brace = this.#span(path.slice(0, -1)).end - 1;
    const lineStart = this.#blankStart(brace);
    const member = `${"\t".repeat(path.length)}${printKey(path.at(-1) ?? "")} = ${value}${newline}`;
    return lineStart === undefined
      ? this.#splice(brace, brace, `${newline}${member}${"\t".repeat(path.length - 1)}`, intended)
      : this.#splice(lineStart, lineStart, member, intended);
  }

  /** Removes a member, if it is there, and its line when it had one to itself. */
  without(path: KeyPath): ModelKeyValues {
    const span = this.#source?.span(path);
    if (!span) return this;
    const [rest = "", comma = "", lineBreak] = /^([ \t]*,)?(?:[ \t]*(\r?\n))?/.exec(this.text.slice(span.end)) ?? [];
    const lineStart = lineBreak ? this.#blankStart(span.keyStart) : undefined;
    const end = span.end + (lineStart === undefined ? comma : rest).length;
    return this.#splice(lineStart ?? span.keyStart, end, "", this.root.deleteIn(path));
  }

  /** Renames a member of the root where it stands. */
  withRenamed(key: string, newKey: string): ModelKeyValues {
    const intended = this.root.withRenamed(key, newKey);
    const { keyStart } = this.#span([key]);
    const [written = key] = /^"(?:[^"\\]|\\.)*"/.exec(this.text.slice(keyStart)) ?? [];
    return this.#splice(keyStart, keyStart + written.length, printKey(newKey), intended);
  }

  #span(path: readonly string[]): Kv3Span {
    const span = this.#source?.span(path);
    if (!span) throw new RangeError(`The model's text has no ${path.join(".")}.`);
    return span;
  }

  /** Where the line of `offset` starts, if only blanks come before it there. */
  #blankStart(offset: number): number | undefined {
    const start = this.text.lastIndexOf("\n", offset - 1) + 1;
    return start > 0 && this.text.slice(start, offset).trim() === "" ? start : undefined;
  }

  #withEmptyRoot(): ModelKeyValues {
    const span = this.#source?.span([]);
    return span
      ? this.#splice(span.start, span.end, "{\n}", this.root)
      : new ModelKeyValues(`${HEADER}\n{\n}`, this.#file);
  }

  #splice(start: number, end: number, insert: string, intended: Kv3Object): ModelKeyValues {
    const edited = new ModelKeyValues(this.text.slice(0, start) + insert + this.text.slice(end), this.#file);
    if (sameKv3Value(edited.root, intended)) return edited;
    const reason = "an edit of m_keyValueText would change more than the member that it is meant for";
    throw new FormatError("edit-unverified", { file: this.#file, reason });
  }
}

function parse(text: string, file: string | undefined): Kv3Source {
  try {
    return parseKv3Source(text, { file });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const { code, line, column, reason } = error;
    throw new FormatError(code, { file, line, column, reason: `in m_keyValueText, ${reason}`, cause: error });
  }
}

const parsedText = /* @__PURE__ */ remember((_info: Kv3Object): { value?: ModelKeyValues } => ({}));

export function readKeyValues(info: Kv3Object | undefined, file: string | undefined): ModelKeyValues {
  if (!info) return new ModelKeyValues("", file);
  const parsed = parsedText(info);
  parsed.value ??= new ModelKeyValues(info.string("m_keyValueText", ""), file);
  return parsed.value;
}

function referencesIn({ root }: ModelKeyValues): Set<string> {
  const names = new Set<string>();
  walkKv3(root, {
    enter({ flag, value }) {
      if (flag === "resource" && typeof value === "string" && value !== "") names.add(value);
    },
  });
  return names;
}

/** Stores an edited text, and lists the `resource:` names that it gained among the resource's references. */
export function withKeyValues(resource: Resource, keyValues: ModelKeyValues): Resource {
  const data = resource.kv3("DATA");
  const stored = data.object().optionalObject("m_modelInfo");
  const earlier = readKeyValues(stored, resource.file);
  if (earlier.text === keyValues.text) return resource;
  const info = (stored ?? kv3.object()).with("m_keyValueText", keyValues.text);
  parsedText(info).value = keyValues;
  const known = referencesIn(earlier);
  const gained = [...referencesIn(keyValues)].filter((name) => !known.has(name));
  return resource.withBlock("DATA", data.setIn(["m_modelInfo"], info)).withReferences(gained);
}
