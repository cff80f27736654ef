import type { Kv3Path } from "@modmend/kv3";
import type { Tables } from "./table-answer.js";
import { at, type Plain, same } from "./table-values.js";

/**
 * Whether a value, in a row that only the mod has, is what the dependency rules should make of it: the row shared it with
 * its donor or one of its templates, and now has that row's value of today.
 */
export function hasFollowedSource([row = "", ...rest]: Kv3Path, { old, mod, today }: Tables, result: Plain): boolean {
  if (at(today, [row]) !== undefined) return false;
  const index = rest.findIndex((step) => typeof step === "number");
  const field = index < 0 ? rest : rest.slice(0, index);
  const [own, got] = [mod, result].map((table) => at(table, [row, ...field]));
  return sourcesOf(String(row), mod).some((source) => {
    const [before, now] = [old, today].map((table) => at(table, [source, ...field]));
    return same(own, before) && same(got, now);
  });
}

function sourcesOf(row: string, table: Plain): string[] {
  const sources = new Set([row.replace(/_clone\d+$/, "")]);
  for (const name of sources) {
    for (const parent of [at(table, [name, "_base"]), at(table, [name, "_multibase"])].flat()) {
      if (typeof parent === "string") sources.add(parent.slice(parent.indexOf('"') + 1));
    }
  }
  return [...sources];
}
