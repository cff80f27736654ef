import { type Kv3Document, type Kv3Object, type Kv3Path, type Kv3Value, kv3, walkKv3 } from "@modmend/kv3";
import { startsWith } from "./table-values.js";

/** One seeded edit. `value` is what the mod has at `path`, and is absent for a deletion. */
export interface SeededEdit {
  kind: "change" | "add" | "delete" | "entry-change" | "entry-append" | "entry-remove" | "clone";
  path: Kv3Path;
  value?: Kv3Value;
}

const KINDS: SeededEdit["kind"][] = [
  "change",
  "change",
  "change",
  "add",
  "delete",
  "entry-change",
  "entry-append",
  "entry-remove",
  "clone",
];
/** Undoing a balance change is a real kind of mod, and the hardest to tell from a stale value. */
const SHARE_OF_OLD_VALUES = 0.2;
const MAX_TRIES = 50;
/** The one field in which a cloned row differs from its donor. */
export const CLONE_FIELD = "m_nSeeded";

const firstIndex = (path: Kv3Path) => path.findIndex((step) => typeof step === "number");

/** The outermost array that holds a path, or else the path itself. No two edits share one. */
export function territoryOf({ path }: SeededEdit): Kv3Path {
  return firstIndex(path) < 0 ? path : path.slice(0, firstIndex(path));
}

function leafPaths(table: Kv3Document): Kv3Path[] {
  const paths: Kv3Path[] = [];
  walkKv3(table, {
    enter(cursor) {
      if (cursor.key === "_editor" || cursor.key === "_include" || cursor.key === "generic_data_type") return false;
      if (cursor.kind !== "object" && cursor.kind !== "array") paths.push(cursor.path());
    },
  });
  return paths;
}

function altered(value: Kv3Value | undefined, tag: number): Kv3Value {
  if (value?.kind === "boolean") return value.withValue(!value.value);
  if (value?.kind === "string")
    return value.withValue(/^[\d.]+$/.test(value.value) ? `${tag}.25` : `${value.value}_mod${tag}`);
  if (value?.kind === "object") return value.with(CLONE_FIELD, tag);
  return kv3.float(tag + 0.25);
}

/** One edit of each kind, and three changes. `others` supply values that the same field has had in other builds. */
export function seedEdits(
  table: Kv3Document,
  others: readonly { document: Kv3Document }[],
  random: () => number,
): SeededEdit[] {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)];
  const leaves = leafPaths(table);
  const plain = leaves.filter((path) => firstIndex(path) < 0);
  const listed = leaves.filter((path) => firstIndex(path) >= 0);

  function propose(kind: SeededEdit["kind"], path: Kv3Path): SeededEdit | undefined {
    const tag = 70_000 + Math.floor(random() * 10_000);
    const entry = path.slice(0, firstIndex(path) + 1);
    if (kind === "delete") return { kind, path };
    if (kind === "entry-remove") return { kind, path: entry };
    if (kind === "add") return { kind, path: [...path.slice(0, -1), `m_flSeeded${tag}`], value: kv3.float(tag) };
    if (kind === "entry-append") {
      const list = table.getIn(entry.slice(0, -1));
      return list?.kind === "array"
        ? { kind, path: entry.with(-1, list.length), value: altered(list.at(-1), tag) }
        : undefined;
    }
    if (kind !== "clone") return { kind, path, value: altered(table.getIn(path), tag) };
    const row = table.getIn(path.slice(0, 1));
    return row?.kind === "object"
      ? { kind, path: [`${path[0]}_clone${tag}`], value: altered(row, tag) as Kv3Object }
      : undefined;
  }

  function proposeOldValue(): SeededEdit | undefined {
    const other = pick(others)?.document;
    for (let tries = 0; tries < MAX_TRIES * 10; tries++) {
      const path = pick(plain) ?? [];
      const [now, then] = [table.getIn(path), other?.getIn(path)];
      if (now && then && "value" in now && "value" in then && now.value !== then.value)
        return { kind: "change", path, value: then };
    }
    return undefined;
  }

  const edits: SeededEdit[] = [];
  for (const kind of KINDS) {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const path = pick(kind.startsWith("entry") ? listed : plain);
      const edit =
        (kind === "change" && random() < SHARE_OF_OLD_VALUES && proposeOldValue()) || (path && propose(kind, path));
      if (!edit || edits.some((other) => startsWith(territoryOf(edit), territoryOf(other)))) continue;
      edits.push(edit);
      break;
    }
  }
  return edits;
}

export function applyEdits(table: Kv3Document, edits: readonly SeededEdit[]): Kv3Document {
  return edits.reduce((edited, { path, value }) => (value ? edited.setIn(path, value) : edited.deleteIn(path)), table);
}
