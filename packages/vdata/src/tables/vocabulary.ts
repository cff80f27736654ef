import { type Kv3Object, type Kv3Path, type Kv3Value, walkKv3 } from "@modmend/kv3";
import { defineFact } from "@modmend/rule";
import { isTablePath } from "./rows.js";

// Tables do not say which strings are enums. These are the shapes of the engine's names: MODIFIER_STATE_STUNNED,
// EMaxHealth, ELOSCheck_None, eCenter, k_ECameraOp_Maintain.
const ENUM_SHAPE = /^(?:[A-Z][A-Z\d]*_\w+|E[A-Z][a-z]\w*|E[A-Z]+[a-z]+_\w+|[ek][A-Z]\w+|k_E\w+)$/;
const ENUM_FIELD = /^m_e[A-Z]/;
const TEXT_FIELD = /^(?:_|m_str|m_sz?[A-Z])/;
const LETTER = /[A-Za-z]/;
const NONE: readonly string[] = [];

/** The last step of a property when the word is a key of a map. */
const MAP_KEY = "<key>";

/** A string that has to mean something to the engine: a native class, or a member of an enum. */
export interface Word {
  /** The name itself. */
  readonly text: string;
  /** Where it is, within its row. */
  readonly at: Kv3Path;
  /** The same path with `*` for indices and for the keys of maps. */
  readonly property: string;
}

/** Which words to list. */
export interface WordSearch {
  readonly kind: "class" | "enum";
  /** Rejects words before any path is made for them. */
  readonly accept?: ((text: string) => boolean) | undefined;
  /** A row whose branches are not entered where the searched row shares them, as a merged row does with the game's. */
  readonly except?: Kv3Value | undefined;
}

/** The enum names that one of the game's tables uses: each property, with the names that occur there. */
export type EnumUsage = readonly (readonly [property: string, names: readonly string[]])[];

/** Lists the words of one row. A bit set is one string, `A | B`, and gives a word for each part. */
export function wordsOf(row: Kv3Value, { kind, accept, except }: WordSearch): Word[] {
  const words: Word[] = [];
  const steps: (string | number)[] = [];
  const add = (text: string, isKey = false) => {
    if (accept?.(text) !== false) words.push({ text, at: [...steps], property: propertyOf(steps, isKey) });
  };
  const addString = (text: string, flag: string | undefined, field: string) => {
    if (kind === "enum") for (const name of enumNamesIn(text, flag, field)) add(name);
    else if (field === "_class" && text !== "") add(text);
  };
  /** Notes the last step, a key, if it is a word, and gives the field that its value belongs to. */
  const addKey = (key: string, field: string) => {
    if (kind !== "enum" || !isMapField(steps[steps.length - 2])) return key;
    if (ENUM_SHAPE.test(key)) add(key, true);
    return field;
  };
  function visit(value: Kv3Value, shared: Kv3Value | undefined, field: string): void {
    if (value === shared) return;
    if (value.kind === "string") addString(value.value, value.flag, field);
    else if (value.kind === "object" && shared?.kind === "object") {
      const values = value.values();
      for (const [index, key] of value.keys().entries()) {
        steps.push(key);
        const inner = addKey(key, field);
        if (key !== "_editor") visit(values[index] as Kv3Value, shared.get(key), inner);
        steps.pop();
      }
    } else if (value.kind === "object" || value.kind === "array") scan(value, field);
  }
  // With nothing to compare with, no node has to be made. For a whole table they would take tens of megabytes.
  function scan(container: Kv3Value, outerField: string): void {
    const fields = [outerField];
    walkKv3(container, {
      enter(cursor) {
        const { key, depth, kind } = cursor;
        if (key !== undefined) steps.push(key);
        const outer = fields[depth] as string;
        const field = typeof key === "string" ? addKey(key, outer) : outer;
        fields[depth + 1] = field;
        if (key !== "_editor" && (kind === "object" || kind === "array")) return true;
        if (key !== "_editor" && kind === "string") addString(cursor.value as string, cursor.flag, field);
        steps.pop();
        return false;
      },
      leave: ({ depth }) => void (depth > 0 && steps.pop()),
    });
  }
  visit(row, except, "");
  return words;
}

function enumNamesIn(value: string, flag: string | undefined, field: string): readonly string[] {
  // Most strings are numbers.
  if (flag || !LETTER.test(value) || TEXT_FIELD.test(field)) return NONE;
  const parts = value.includes("|") ? value.split("|").map((part) => part.trim()) : [value.trim()];
  return parts.filter((part) => ENUM_SHAPE.test(part) || (ENUM_FIELD.test(field) && /^[A-Za-z]/.test(part)));
}

function isMapField(step: string | number | undefined): boolean {
  return typeof step === "string" && (step.startsWith("m_map") || step.startsWith("m_Map"));
}

function propertyOf(at: Kv3Path, isKey: boolean): string {
  const steps = at.map((step, index) => (typeof step === "number" || isMapField(at[index - 1]) ? "*" : step));
  return (isKey ? steps.with(-1, MAP_KEY) : steps).join(".");
}

/** The field that a property ends in, with any `*` or key step after it. One field has one type wherever it occurs. */
export function fieldOf(property: string): string {
  const steps = property.split(".");
  return steps
    .slice(
      Math.max(
        0,
        steps.findLastIndex((step) => step !== "*" && step !== MAP_KEY),
      ),
    )
    .join(".");
}

/** Lists the native classes in the root of a table, those of embedded objects included. */
export function classesOf(table: Kv3Object): string[] {
  const classes = new Set<string>();
  const isNew = (text: string) => classes.size < classes.add(text).size;
  return table.values().flatMap((row) => wordsOf(row, { kind: "class", accept: isNew }).map(({ text }) => text));
}

/** Lists the enum names in the root of a table, by property. */
export function enumUsageOf(table: Kv3Object): EnumUsage {
  const usage = new Map<string, Set<string>>();
  for (const row of table.values()) {
    for (const { text, property } of wordsOf(row, { kind: "enum" })) {
      usage.set(property, (usage.get(property) ?? new Set<string>()).add(text));
    }
  }
  return [...usage].map(([property, names]) => [property, [...names]]);
}

export const tableClasses = defineFact({
  id: "vdata/classes-1",
  appliesTo: isTablePath,
  extract: async (file) => classesOf((await file.resource()).kv3("DATA").object()),
});

export const tableEnumUsage = defineFact({
  id: "vdata/enum-usage-1",
  appliesTo: isTablePath,
  extract: async (file) => enumUsageOf((await file.resource()).kv3("DATA").object()),
});
