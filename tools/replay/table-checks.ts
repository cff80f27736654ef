import type { Kv3Path } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import { hasFollowedMove } from "./real-moves.js";
import { answerFor, type Tables } from "./table-answer.js";
import type { Repaired, TableVersion } from "./table-case.js";
import { CLONE_FIELD, type SeededEdit, territoryOf } from "./table-edits.js";
import { hasFollowedSource } from "./table-sources.js";
import { at, differingLeaves, type Plain, same, startsWith, toPlain } from "./table-values.js";

export type Outcome =
  | "exact"
  | "exact, removed field reported"
  | "conflict"
  | "approximate"
  | "ambiguous"
  | "nearer another version"
  | "wrong";

const LEFT_OUT = ["field-removed", "field-reshaped", "retired-row-kept"];

const isWithin = (path: Kv3Path, place: string | undefined) =>
  path.some((_, end) => formatKv3Path(path.slice(0, end + 1)) === place);
const isAsked = (edit: SeededEdit, { review }: Repaired) =>
  review.some(({ key }) => isWithin(edit.path, key.split(":").slice(2).join(":")));
/** The game's list is the default where it has grown, and the review offers the mod's. */
const isInGamesList = (edit: SeededEdit, { review }: Repaired) =>
  review
    .filter((it) => it.kind === "conflict" && it.default === "vanilla")
    .flatMap(({ key, details }) => details?.[0]?.items ?? key.split(":").slice(2).join(":"))
    .some((place) => isWithin(edit.path, place));
/** A seeded key of a level-up map is no modifier that the game knows, and must be left out by name. */
const isOmitted = (path: Kv3Path, { findings }: Pick<Repaired, "findings">) =>
  findings.some(
    ({ code, place, found }) =>
      code === "bonus-omitted" && isWithin(path, place) && found === path.at(-1) && found?.includes("Seeded"),
  );
const isReported = (edit: SeededEdit, { findings }: Repaired) =>
  isOmitted(edit.path, { findings }) ||
  findings.some(({ code, place }) => LEFT_OUT.includes(code) && isWithin(edit.path, place));

/** Judges a repair made with the mod's own build in the history. A wrong one comes with what is wrong. */
export function judgeKnown(
  tables: Tables,
  edits: readonly SeededEdit[],
  repaired: Repaired,
  versions: readonly TableVersion[],
): [Outcome, string?] {
  if (repaired.state !== "matched") return [repaired.state === "ambiguous" ? "ambiguous" : "approximate"];
  const matched = versions.find(({ build }) => build === repaired.baselines[0]?.builds[0]);
  const base = matched && toPlain(matched.document.root);
  if (
    !same(base, tables.old) &&
    differingLeaves(base, tables.mod).length < differingLeaves(tables.old, tables.mod).length
  ) {
    return ["nearer another version"];
  }
  const answer = answerFor(tables, edits);
  const asked = edits.filter((edit) => isAsked(edit, repaired));
  const [wrong] = differingLeaves(answer.table, repaired.loaded).filter(
    (path) =>
      !asked.some((edit) => startsWith(path, territoryOf(edit))) &&
      !hasFollowedMove(path, tables.mod, repaired.loaded) &&
      !isOmitted(path, repaired) &&
      !hasFollowedSource(path, tables, repaired.loaded),
  );
  if (wrong) return ["wrong", `${formatKv3Path(wrong)} differs from the answer`];
  const isSettled = (edit: SeededEdit) =>
    isReported(edit, repaired) ||
    asked.includes(edit) ||
    hasFollowedMove(edit.path, tables.mod, repaired.loaded) ||
    same(at(repaired.loaded, edit.path), at(tables.mod, edit.path));
  const silent = [...answer.homeless, ...answer.unplaceable].find((edit) => !isSettled(edit));
  if (silent) return ["wrong", `the edit to ${formatKv3Path(silent.path)} was dropped silently`];
  return [asked.length > 0 ? "conflict" : answer.homeless.length > 0 ? "exact, removed field reported" : "exact"];
}

export function holds(node: Plain | undefined, value: Plain): boolean {
  return same(node, value) || (typeof node === "object" && [...node.values()].some((inner) => holds(inner, value)));
}

/** The changed and added values that a repair lacks, although it reports no loss and no bracket end shipped them. */
export function lostValues(
  edits: readonly SeededEdit[],
  repaired: Repaired,
  versions: readonly TableVersion[],
): SeededEdit[] {
  const ends = versions.filter(({ build }) => repaired.baselines[0]?.builds.includes(build));
  const listsOnlySome = repaired.findings.some(({ code }) => code === "more-edits-left-out");
  return edits.filter((edit) => {
    if (!edit.value) return false;
    const value = toPlain(edit.value);
    const found = at(repaired.loaded, territoryOf(edit));
    // All else in a clone is its donor's, and follows the game.
    if (edit.kind === "clone") return !same(at(found, [CLONE_FIELD]), at(value, [CLONE_FIELD]));
    if (holds(found, value) || isReported(edit, repaired) || isInGamesList(edit, repaired)) return false;
    const seeded = edit.path.reduceRight<Plain>((inner, step) => new Map([[step, inner]]) as Plain, value);
    const absent = found === undefined ? [[]] : differingLeaves(value, found);
    if (absent.every((path) => hasFollowedMove([...edit.path, ...path], seeded, repaired.loaded))) return false;
    if (listsOnlySome && repaired.edits.some(({ path, result }) => !result && isWithin(edit.path, path))) return false;
    return !ends.some(({ document }) => {
      const shipped = document.getIn(edit.path);
      return shipped && same(toPlain(shipped), value);
    });
  });
}

/** Of the leaves that the game has changed, added or removed since the mod's build, how many the repair has right. */
export interface Refreshed {
  stale: number;
  staleRefreshed: number;
  changed: number;
  changedRefreshed: number;
}

export function countRefreshed(
  { old, today }: Tables,
  edits: readonly SeededEdit[],
  { loaded }: Pick<Repaired, "loaded">,
  total: Refreshed,
): void {
  const territories = edits.map(territoryOf);
  for (const path of differingLeaves(old, today)) {
    if (territories.some((territory) => startsWith(path, territory))) continue;
    const current = at(today, path);
    const refreshed = Number(same(at(loaded, path), current));
    total.stale++;
    total.staleRefreshed += refreshed;
    if (current === undefined || at(old, path) === undefined) continue;
    total.changed++;
    total.changedRefreshed += refreshed;
  }
}
