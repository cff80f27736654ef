import { type Kv3Cursor, type Kv3Object, type Kv3Value, walkKv3 } from "@modmend/kv3";
import { defineFact } from "@modmend/rule";
import { isTablePath } from "./rows.js";

// Tables do not say which strings are enums. These are the shapes of the engine's names: MODIFIER_STATE_STUNNED,
// EMaxHealth, ELOSCheck_None, eCenter, k_ECameraOp_Maintain.
const ENUM_SHAPE = /^(?:[A-Z][A-Z\d]*_\w+|E[A-Z][a-z]\w*|E[A-Z]+[a-z]+_\w+|[ek][A-Z]\w+|k_E\w+)$/;
const ENUM_FIELD = /^m_e[A-Z]/;
const TEXT_FIELD = /^(?:_|m_str|m_sz?[A-Z])/;
const MAP_FIELD = /^m_map/i;

/** The last step of a {@link Word}'s property when the word is a key of a map. */
const MAP_KEY = "<key>";

/** A string that has to mean something to the engine: a native class, or a member of an enum. */
export interface Word {
  readonly kind: "class" | "enum";
  readonly text: string;
  /** Valid only during the visit. */
  readonly cursor: Kv3Cursor;
  /** Its path within the row, with `*` for indices and for the keys of maps. */
  property(): string;
}

/** The classes and enum names that one of the game's tables uses. */
export interface TableVocabulary {
  readonly classes: readonly string[];
  /** Each property, with the enum names that occur there. */
  readonly enums: readonly (readonly [property: string, names: readonly string[]])[];
}

/** Visits the words of one row. Bit sets are one string, `A | B`, and give a word for each part. */
export function visitWords(row: Kv3Value, visit: (word: Word) => void): void {
  const steps: string[] = [];
  let last = "";
  let depth = 0;
  const property = () => [...steps.slice(0, depth - 1), last].join(".");
  walkKv3(row, {
    enter(cursor) {
      const { key } = cursor;
      depth = cursor.depth;
      if (key === undefined) return;
      if (key === "_editor") return false;
      const parent = steps[depth - 2] ?? "";
      const inMap = typeof key === "string" && MAP_FIELD.test(parent);
      if (inMap && ENUM_SHAPE.test(key)) {
        last = MAP_KEY;
        visit({ kind: "enum", text: key, cursor, property });
      }
      last = typeof key === "number" || inMap ? "*" : key;
      steps[depth - 1] = last;
      const text = cursor.kind === "string" && !cursor.flag ? (cursor.value as string) : "";
      if (text === "") return;
      if (key === "_class") return visit({ kind: "class", text, cursor, property });
      const field = last === "*" ? parent : last;
      if (TEXT_FIELD.test(field)) return;
      for (const part of text.includes("|") ? text.split("|") : [text]) {
        const name = part.trim();
        const isEnum = ENUM_SHAPE.test(name) || (ENUM_FIELD.test(field) && /^[A-Za-z]/.test(name));
        if (isEnum) visit({ kind: "enum", text: name, cursor, property });
      }
    },
  });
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

/** Lists the classes and enum names in the root of one of the game's tables. */
export function vocabularyOf(table: Kv3Object): TableVocabulary {
  const classes = new Set<string>();
  const enums = new Map<string, Set<string>>();
  for (const row of table.values()) {
    visitWords(row, ({ kind, text, property }) => {
      if (kind === "class") classes.add(text);
      else {
        const at = property();
        enums.set(at, (enums.get(at) ?? new Set<string>()).add(text));
      }
    });
  }
  return { classes: [...classes], enums: [...enums].map(([property, names]) => [property, [...names]]) };
}

export const tableVocabulary = defineFact({
  id: "vdata/vocabulary-1",
  appliesTo: isTablePath,
  extract: async (file) => vocabularyOf((await file.resource()).kv3("DATA").object()),
});
