import type { Edit } from "@modmend/plan";
import { sameOwnContent } from "./content.js";
import type { Changes, Trees } from "./find-changes.js";
import { isKnownWord } from "./outline.js";
import { nameParts, type Part, parentsIn, subtree, type Value, valueIn } from "./part.js";

/** A game summary has only the hashes of selectors. */
const UNNAMED = "(one of today's rules)";

/** One of an author's edits, for people to read. */
export type DescribedEdit = Omit<Edit, "mod" | "resource">;

/** Lists an author's edits, and the parts where the mod's copy takes back a change of the game's. */
export function describeChanges(
  { mod, game, lineage, dialect }: Trees,
  changes: Changes,
  unnamed = UNNAMED,
): { edits: DescribedEdit[]; stale: string[] } {
  const names = nameParts(mod, dialect);
  const parents = parentsIn(mod);
  const edits: DescribedEdit[] = [];
  for (const change of changes.list) {
    const { part } = change;
    const today = lineage.toGame.forward.get(part);
    const path = readable(change.kind === "remove" ? change.key : names.get(part));
    const isNew = lineage.origins(part).length === 0;
    if (change.kind === "remove") {
      if (change.key === change.top) edits.push({ path: path ?? unnamed, kind: "removed" });
    } else if (path === undefined) continue;
    else if (change.kind === "place" && isNew && !today) {
      edits.push({ path, kind: "added", modValue: spell(part), result: spell(part) });
    } else if (change.kind === "place" && today && !isNew) {
      const place = `in ${names.get(parents.get(part) ?? mod)}`;
      edits.push({ path, kind: "moved", modValue: place, result: place });
    } else if (change.kind === "type" && today && (!isNew || today.tag !== part.tag)) {
      edits.push(edit(`${path} (type)`, "changed", part.script ?? part.tag, today.script ?? today.tag));
    } else if (change.kind === "value" && (today || (!isNew && dialect.kind === "style"))) {
      const [ours, theirs] = [change.value, today && valueIn(today, change.name)];
      if (isNew && ours?.value === theirs) continue;
      const existed = lineage.origins(part).some((origin) => valueIn(origin, change.name) !== undefined);
      const kind = ours ? (existed || theirs !== undefined ? "changed" : "added") : "removed";
      edits.push(edit(`${path} [${change.name}]`, kind, ours && (ours.written ?? ours.value), theirs));
    }
  }
  for (const { part, kept } of changes.stranded) {
    if (!kept) edits.push({ path: names.get(part) ?? "", kind: "changed", modValue: spell(part) });
  }
  const worked = new Set(changes.list.map(({ part }) => part));
  const stale = subtree(mod).filter((part) => {
    const today = lineage.toGame.forward.get(part);
    return !worked.has(part) && (!today || !sameOwnContent(today, part));
  });
  const lacking = subtree(game).filter((part) => !worked.has(part) && !lineage.toGame.backward.has(part));
  const gameNames = nameParts(game, dialect);
  const staleNames = [...stale.map((part) => names.get(part)), ...lacking.map((part) => gameNames.get(part))];
  return { edits, stale: staleNames.map((name) => readable(name) ?? UNNAMED) };
}

function edit(path: string, kind: Edit["kind"], modValue?: string, today?: string): DescribedEdit {
  const gameValue = readable(today);
  return {
    path,
    kind,
    ...(modValue !== undefined && { modValue, result: modValue }),
    ...(gameValue !== undefined && { gameValue }),
  };
}

function readable(text: string | undefined): string | undefined {
  return text !== undefined && isKnownWord(text) ? text : undefined;
}

export function spell({ tag, attributes }: Part): string {
  const values = attributes.map(({ name, value, written }: Value) => `${name}="${written ?? value}"`);
  return [tag, ...values].join(" ");
}
