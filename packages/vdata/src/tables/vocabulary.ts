import type { Kv3Object, Kv3Path, Kv3Value } from "@modmend/kv3";
import { walkKv3 } from "@modmend/kv3";
import type { Kv3Cursor, Kv3Filter } from "@modmend/kv3/internal";
import { Kv3Type } from "@modmend/kv3/internal";

// Tables do not say which strings are enums. These are the shapes of the engine's names: MODIFIER_STATE_STUNNED,
// EMaxHealth, ELOSCheck_None, eCenter, k_ECameraOp_Maintain.
const ENUM_SHAPE = /^(?:[A-Z][A-Z\d]*_\w+|E[A-Z][a-z]\w*|E[A-Z]+[a-z]+_\w+|[ek][A-Z]\w+|k_E\w+)$/;
/** Turns away most of a table's strings, which are paths and numbers, in one test. */
const MAY_HOLD_NAME = /^\s*[A-Zek]\w+\s*$|\|/;
const ENUM_FIELD = /^m_e[A-Z]/;
const TEXT_FIELD = /^(?:_|m_str|m_sz?[A-Z])/;
const CLASS = "_class";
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
  /** Rejects words before any path is made for them. It must be pure. */
  readonly accept?: ((text: string) => boolean) | undefined;
  /** May leave out the words of other fields than these, as {@link fieldOf} names them. */
  readonly fields?: ReadonlySet<string> | undefined;
}

/** The enum names that one of the game's tables uses: each property, with the names that occur there. */
export type EnumUsage = readonly (readonly [property: string, names: readonly string[]])[];

/** Lists the words of one row. A bit set is one string, `A | B`, and gives a word for each part. */
export function wordsOf(row: Kv3Value, search: WordSearch): Word[] {
  return listWords(row, 0, search);
}

/** Lists the words in every row of a table's root. Their paths start at the root. */
export function wordsOfTable(table: Kv3Object, search: WordSearch): Word[] {
  return listWords(table, 1, search);
}

function listWords(value: Kv3Value, rowDepth: number, search: WordSearch): Word[] {
  const words: Word[] = [];
  scan(value, rowDepth, search, (text, property, cursor) => words.push({ text, at: cursor.path(), property }));
  return words;
}

export function isMapKey({ property }: Word): boolean {
  return property.endsWith(MAP_KEY);
}

/** A property of the rows, with what follows from it. A table has a hundred values for each. */
class Property {
  readonly #below = new Map<string, Property>();
  readonly #names = new Map<string, readonly string[]>();

  constructor(
    readonly name: string,
    /** The field that its values belong to. The members of a map and the items of an array have their container's. */
    readonly field: string,
    /** Whether the keys below are data, and not the names of fields. */
    readonly isMap: boolean,
  ) {}

  at(step: string | number): Property {
    const isField = typeof step === "string" && !this.isMap;
    const key = isField || isMapField(step) ? String(step) : "*";
    let inner = this.#below.get(key);
    if (!inner) {
      inner = new Property(this.joined(isField ? key : "*"), isField ? key : this.field, isMapField(step));
      this.#below.set(key, inner);
    }
    return inner;
  }

  joined(step: string): string {
    return this.name ? `${this.name}.${step}` : step;
  }

  enumNames(text: string): readonly string[] {
    const names = this.#names.get(text) ?? enumNamesIn(text, this.field);
    this.#names.set(text, names);
    return names;
  }
}

/** Makes no node, which for a whole table would take tens of megabytes. `rowDepth` is 1 for a table and 0 for a row. */
function scan(
  value: Kv3Value,
  rowDepth: number,
  { kind, accept = () => true, fields }: WordSearch,
  found: (text: string, property: string, cursor: Kv3Cursor) => void,
): void {
  const properties = [new Property("", "", false)];
  const isEnumKey = (key: string) => kind === "enum" && ENUM_SHAPE.test(key);
  const add = (text: string, property: string, cursor: Kv3Cursor) => {
    if (accept(text)) found(text, property, cursor);
  };
  walkKv3(value, {
    only: kind === "class" ? [{ key: (key) => key === CLASS, text: accept }] : enumFilters(accept, fields),
    enter(cursor) {
      const { key, depth } = cursor;
      if (key === undefined || depth <= rowDepth) return true;
      const outer = properties[depth - rowDepth - 1] as Property;
      if (outer.isMap && typeof key === "string" && isEnumKey(key)) add(key, outer.joined(MAP_KEY), cursor);
      if (key === "_editor") return false;
      const property = outer.at(key);
      properties[depth - rowDepth] = property;
      if (cursor.type !== Kv3Type.String) return true;
      const text = cursor.value as string;
      if (kind === "class" && text !== "") add(text, property.name, cursor);
      else if (kind === "enum" && !cursor.flag)
        for (const name of property.enumNames(text)) add(name, property.name, cursor);
      return true;
    },
  });
}

/** Lets through every place where {@link enumNamesIn} or a map's key could give a word that is wanted. */
function enumFilters(accept: (text: string) => boolean, fields: ReadonlySet<string> | undefined): Kv3Filter[] {
  const isName = (text: string) => ENUM_SHAPE.test(text) && accept(text);
  // Below a field's own name, or with none, a member of a map can have any key.
  const isAnyKey = !fields || [...fields].some((field) => /[.*]/.test(field));
  const isWanted = (key: string) => isAnyKey || fields.has(key) || key.includes(".");
  return [
    { key: (key) => isAnyKey && isName(key) },
    { key: isWanted, text: (text) => MAY_HOLD_NAME.test(text) && partsOf(text).some(isName) },
    {
      key: (key) => isWanted(key) && (key === "" || ENUM_FIELD.test(key)),
      text: (text) => partsOf(text).some(accept) && /[A-Za-z]/.test(text),
    },
  ];
}

function partsOf(value: string): string[] {
  return value.includes("|") ? value.split("|").map((part) => part.trim()) : [value.trim()];
}

function enumNamesIn(value: string, field: string): readonly string[] {
  if (TEXT_FIELD.test(field)) return NONE;
  return partsOf(value).filter((part) => ENUM_SHAPE.test(part) || (ENUM_FIELD.test(field) && /^[A-Za-z]/.test(part)));
}

function isMapField(key: string | number): boolean {
  return typeof key === "string" && (key.startsWith("m_map") || key.startsWith("m_Map"));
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
  walkKv3(table, {
    only: [{ key: (key) => key === CLASS, text: (text) => text !== "", once: true }],
    enter: ({ type, value }) => type !== Kv3Type.String || classes.add(value as string),
  });
  return [...classes];
}

/** Lists the enum names in the root of a table, by property. */
export function enumUsageOf(table: Kv3Object): EnumUsage {
  return someEnumUsage(table, {});
}

/** The part of a table's usage that a search asks for, which takes a fraction of the time. */
export function someEnumUsage(table: Kv3Object, search: Omit<WordSearch, "kind">): EnumUsage {
  const usage = new Map<string, Set<string>>();
  scan(table, 1, { ...search, kind: "enum" }, (text, property) => {
    if (!usage.get(property)?.add(text)) usage.set(property, new Set([text]));
  });
  const wanted = [...usage].filter(([property]) => search.fields?.has(fieldOf(property)) ?? true);
  return wanted.map(([property, names]) => [property, [...names]]);
}
