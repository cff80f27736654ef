import type { Edit, Fingerprint } from "@modmend/history";
import { forEachDifference, isUnchanged } from "@modmend/history";
import type { EditTest } from "../uncertain.js";
import { type Attribution, type UncertainCopy, wholeValue } from "./attribute.js";

type Node = Fingerprint | undefined;

/**
 * For a copy that is shown to come from a version between a known one and today's, finds the lists that the game has
 * added to since. The copy has such a list as it then was, which looks just like an author's own list of sounds. It is
 * the author's only if it names one of their files.
 */
export function attributeLists(
  { fingerprint: mod, baseline, clues }: UncertainCopy,
  differences: readonly Edit[],
  today: Fingerprint,
): Attribution | undefined {
  const old = baseline.versions.find(({ build }) => build === baseline.builds[0])?.fingerprint;
  if (!old || !baseline.mayBeUnseen || !hasChange(mod, old, today)) return undefined;
  const lacksField = lacksAddition(mod, old, today, (node) => node.kind === "map");
  const isOutgrown: EditTest = ({ path }) => {
    const place = wholeValue(path);
    const list = today.at(place);
    // A copy of today's file lacks no field, and an entry that it lacks beside its own was replaced by its author.
    if (!lacksField || list?.kind !== "list" || clues?.isOwn(place)) return false;
    return lacksAddition(mod.at(place), old.at(place), list, () => true);
  };
  return { keeps: (edit) => !isOutgrown(edit), stale: differences.filter(isOutgrown), setAside: [], isOpen: false };
}

/** Whether a copy has something that the game added or changed after an old version. */
function hasChange(mod: Node, old: Node, today: Fingerprint): boolean {
  if (!mod || !old || isUnchanged(mod, today)) return !!mod && !isUnchanged(old, today);
  let found = false;
  forEachDifference(today, old, (step, theirs, before) => {
    found ||= !!theirs && hasChange(mod.get(step), before, theirs);
  });
  return found;
}

/** Whether a copy lacks something that the game added after an old version, in one of the nodes that `counts`. */
function lacksAddition(mod: Node, old: Node, today: Fingerprint, counts: (parent: Fingerprint) => boolean): boolean {
  let found = false;
  forEachDifference(today, mod, (step, theirs, ours) => {
    if (found || !theirs) return;
    const before = old?.get(step);
    found = ours ? lacksAddition(ours, before, theirs, counts) : !before && counts(today);
  });
  return found;
}
