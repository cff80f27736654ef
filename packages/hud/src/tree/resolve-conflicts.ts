import { groupBy } from "@modmend/binary/internal";
import { fingerprint, mergeEdits, plainTree } from "@modmend/history";
import type { Dispute } from "@modmend/rule/internal";
import type { Change, Changes } from "./find-changes.js";
import type { Dialect } from "./part.js";

const MAX_QUOTED = 120;

interface ModChanges {
  readonly id: string;
  readonly changes: Changes;
}

/** Finds where mods conflict, and returns each one's changes without those that it lost. */
export function resolveConflicts(
  mods: readonly ModChanges[],
  dialect: Dialect,
  choose: (dispute: Dispute) => string,
): Changes[] {
  if (mods.length < 2) return mods.map(({ changes }) => changes);
  const claims = new Map(mods.map((mod) => [mod.id, claimsOf(mod, mods, dialect)]));
  const untouched = (subjects: Iterable<string>) => fingerprint(plainTree, new Map([...subjects].map((it) => [it, 0])));
  const { conflicts } = mergeEdits(
    untouched([...claims.values()].flatMap((own) => [...own.keys()])),
    [...claims].map(([id, own]) => ({ id, edits: { base: untouched(own.keys()), mod: fingerprint(plainTree, own) } })),
    {
      choose({ path, claims: rivals }) {
        const place = String(path[0]);
        const mods = rivals.map(({ mod }) => mod);
        return choose({
          place,
          mods,
          values: () => mods.map((mod) => claims.get(mod)?.get(place)?.slice(0, MAX_QUOTED)),
        });
      },
    },
  );
  const winners = new Map(conflicts.map(({ path, winner }) => [path[0], winner]));
  return mods.map(({ id, changes }) => {
    return {
      ...changes,
      list: changes.list.filter((change) => (winners.get(subjectOf(change, dialect)) ?? id) === id),
    };
  });
}

function claimsOf({ id, changes }: ModChanges, mods: readonly ModChanges[], dialect: Dialect): Map<string, string> {
  const claims = new Map<string, string>();
  for (const [subject, own] of groupBy(changes.list, (change) => subjectOf(change, dialect))) {
    // Of a selector's repeated declarations, the last is the one that counts.
    const last = own.at(-1);
    if (last) claims.set(subject, wishOf(last));
  }
  // A mod that changes a part, or adds to it, conflicts with one that removes it.
  const kept = changes.list.filter(({ kind }) => kind !== "remove");
  const touched = new Set(
    kept.flatMap((change) => (change.kind === "place" ? [change.key, change.parent] : change.key)),
  );
  for (const change of mods.flatMap((other) => (other.id === id ? [] : other.changes.list))) {
    if (change.kind === "remove" && touched.has(change.key)) claims.set(subjectOf(change, dialect), "kept and changed");
  }
  return claims;
}

function subjectOf(change: Change, dialect: Dialect): string {
  if (change.kind === "remove") return change.top;
  // The same selector's property is one subject in whichever of its rules it is set.
  const isDeclaration = dialect.kind === "style" && change.kind === "value";
  const owner = isDeclaration ? change.part.tag : change.key.replace(/^\+/, "");
  return change.kind === "value" ? `${owner} [${change.name}]` : `${owner} (${change.kind})`;
}

function wishOf(change: Change): string {
  if (change.kind === "place") return `in ${change.parent.replace(/^\+/, "")}`;
  if (change.kind === "type") return change.part.script ?? change.part.tag;
  return change.kind === "value" && change.value ? `"${change.value.value}"` : "removed";
}
