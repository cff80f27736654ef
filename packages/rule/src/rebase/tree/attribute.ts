import { groupBy } from "@modmend/binary/internal";
import type { Baseline, Edit, Fingerprint } from "@modmend/history";
import { isUnchanged } from "@modmend/history";
import { isVector, type TreePath } from "@modmend/history/internal";
import { countLeaves, type EditTest } from "../uncertain.js";
import type { TreeCopy, TreeGame } from "./tree-kind.js";

/**
 * How many unexplained gameplay values are still the author's. A mod that is shown to be about looks gets the fewest.
 * One that holds nothing else gets the most, since it must be there for something.
 */
const MOST_GAMEPLAY = { aboutLooks: 3, mixed: 8, bare: 100 };
/** Two authors may come upon this many of the same values. */
const MOST_COINCIDENCES = 3;
/** A field of looks that is set alike in this many rows was set on purpose. */
const SWEEP_ROWS = 5;

export type UncertainCopy = TreeCopy<unknown> & { readonly baseline: Baseline };

/** Which of an uncertain copy's differences the evidence gives to its author. */
export interface Attribution {
  readonly keeps: EditTest;
  /** The differences that the evidence gives to the game. */
  readonly stale: readonly Edit[];
  /** The gameplay values that nothing explains, and that are too many to be taken for the author's. */
  readonly setAside: readonly Edit[];
  /** True when nothing shows whether the mod is meant to change those. */
  readonly isOpen: boolean;
}

interface Scene {
  readonly game: TreeGame<unknown>;
  /** The other mods' copies of the file. */
  readonly others: readonly UncertainCopy[];
  isPresentation(path: TreePath): boolean;
}

export const isNewRow: EditTest = ({ kind, path }) => kind === "added" && path.length === 1;

/** Sorts the differences of a copy whose baseline is not matched. */
export function attribute(copy: UncertainCopy, differences: readonly Edit[], scene: Scene): Attribution {
  const { fingerprint: mod, clues, baseline } = copy;
  const wasShipped = shippedTest(mod, scene.game);
  // With every version that it could come from on record, no difference is the game's. But a patch that was taken back
  // can hide a gap, and the copy then has a mass of values from another time.
  const isOnRecord = !baseline.mayBeUnseen && baseline.state === "approximate";
  if (isOnRecord && countLeaves(differences.filter(wasShipped)) <= MOST_GAMEPLAY.bare) {
    return { keeps: () => true, stale: [], setAside: [], isOpen: false };
  }
  const isLooks: EditTest = (edit) => isNewRow(edit) || scene.isPresentation(edit.path);
  const looks = differences.filter((it) => scene.isPresentation(it.path));
  const { isSwept, isPatched } = sweepTests(mod, looks, wasShipped);
  const isNeeded: EditTest = (edit) => isNewRow(edit) && (clues?.isNeeded(String(edit.path[0])) ?? false);
  const isOwn: EditTest = (edit) =>
    isSwept(edit) || isNeeded(edit) || (edit.kind !== "removed" && (clues?.isOwn(edit.path) ?? false));
  const gameplayIn = (edits: readonly Edit[]) => edits.filter((it) => !isLooks(it) && !isOwn(it));

  const isAboutLooks = copy.hasAssets || differences.some(isOwn);
  const limitFor = (edits: readonly Edit[]) =>
    MOST_GAMEPLAY[isAboutLooks ? "aboutLooks" : edits.some(isLooks) ? "mixed" : "bare"];
  const isShared = sharedTest(copy, differences, scene.others);
  const unshared = differences.filter((it) => !isShared(it));
  // A few values from a distant build are an edit: undoing a balance change is a real kind of mod.
  const isNear = countLeaves(gameplayIn(unshared)) <= limitFor(unshared);
  const isDropped = droppedTest(copy, differences, scene.game);
  // A look that neither end of the bracket has would have had to come back and go again. Alone, it is an edit.
  const revived = baseline.state === "approximate" ? loneFields(looks.filter(wasShipped)) : new Set();
  const isOld: EditTest = (edit) =>
    (wasShipped(edit) && !revived.has(fieldOf(edit.path))) || isPatched(edit) || isDropped(edit);
  const isStale: EditTest = (edit) => (isShared(edit) || (!isNear && isOld(edit))) && !isOwn(edit);

  const sorted = groupBy(differences, isStale);
  const left = sorted.get(false) ?? [];
  const gameplay = gameplayIn(left);
  const isMass = countLeaves(gameplay) > limitFor(left);
  return {
    keeps: (edit) => !isStale(edit) && (!isMass || isLooks(edit) || isOwn(edit)),
    stale: sorted.get(true) ?? [],
    setAside: isMass ? gameplay : [],
    isOpen: isMass && !isAboutLooks,
  };
}

/** Entries shift, and a colour is one value, so a list is compared whole. */
export function wholeValue(path: TreePath): TreePath {
  const index = path.findIndex((step) => typeof step === "number");
  return index < 0 ? path : path.slice(0, index);
}

function fieldOf(path: TreePath): string {
  return String(wholeValue(path).at(-1));
}

/** What a known version shipped. A row counts by its name, since the game retired whatever it held. */
function shippedTest(mod: Fingerprint, { past }: TreeGame<unknown>): EditTest {
  const versions = (past.series?.versions ?? []).map(({ fingerprint }) => fingerprint);
  const rows = new Map<string | number, Fingerprint[]>();
  return (edit) => {
    const [row = "", ...rest] = wholeValue(edit.path);
    const known = rows.get(row) ?? [...new Set(versions.flatMap((version) => version.get(row) ?? []))];
    rows.set(row, known);
    if (isNewRow(edit)) return known.length > 0;
    const value = mod.at([row, ...rest]);
    const shipped = known.map((it) => it.at(rest));
    return shipped.some((it) => isUnchanged(value, it)) || isMixOf(value, shipped);
  };
}

/** Between two versions, a list of names holds some of each one's. */
function isMixOf(list: Fingerprint | undefined, versions: readonly (Fingerprint | undefined)[]): boolean {
  const own = list?.kind === "list" ? list.children : [];
  if (own.length === 0 || isVector(list)) return false;
  const entries = [...new Set(versions)].flatMap((it) => it?.children ?? []);
  const isKnown = (entry: Fingerprint) => entry.kind === "leaf" && entries.some((it) => isUnchanged(entry, it));
  return own.every(isKnown);
}

function countRows(edits: readonly Edit[]): number {
  return new Set(edits.map(({ path }) => path[0])).size;
}

/** The fields that only one row differs in. */
function loneFields(edits: readonly Edit[]): Set<string> {
  const byField = groupBy(edits, ({ path }) => fieldOf(path));
  return new Set([...byField].flatMap(([field, same]) => (countRows(same) === 1 ? field : [])));
}

/** One field of looks, set to one value across many rows. It was a patch if known versions have it in most of them. */
function sweepTests(
  mod: Fingerprint,
  looks: readonly Edit[],
  wasShipped: EditTest,
): Record<"isSwept" | "isPatched", EditTest> {
  const settingOf = ({ path }: Pick<Edit, "path">) => `${fieldOf(path)} ${mod.at(wholeValue(path))?.digest}`;
  const alike = [...groupBy(looks, settingOf)].filter(([, edits]) => countRows(edits) >= SWEEP_ROWS);
  const isPatch = new Map(
    alike.map(([setting, edits]) => [setting, countRows(edits.filter(wasShipped)) * 2 > countRows(edits)]),
  );
  return {
    isSwept: (edit) => isPatch.get(settingOf(edit)) === false,
    isPatched: (edit) => isPatch.get(settingOf(edit)) === true,
  };
}

/** What an unrelated mod's copy also has. A mod that would be left with nothing is the same mod again. */
function sharedTest(copy: UncertainCopy, differences: readonly Edit[], others: readonly UncertainCopy[]): EditTest {
  const isIn = ({ fingerprint }: UncertainCopy): EditTest => {
    return (edit) =>
      !isNewRow(edit) && isUnchanged(copy.fingerprint.at(wholeValue(edit.path)), fingerprint.at(wholeValue(edit.path)));
  };
  const ownFiles = new Set(others.length > 0 ? copy.clues?.ownFiles() : []);
  const witnesses = others
    .filter(({ baseline, clues }) => baseline.state !== "matched" && !clues?.ownFiles().some((it) => ownFiles.has(it)))
    .map(isIn)
    .filter((has) => {
      const shared = differences.filter(has);
      return countLeaves(shared) > MOST_COINCIDENCES && shared.length < differences.length;
    });
  return (edit) => witnesses.some((has) => has(edit));
}

/** A field that several of the copy's rows have and none of today's, or a name that today's game no longer has. */
function droppedTest({ clues }: UncertainCopy, differences: readonly Edit[], game: TreeGame<unknown>): EditTest {
  let dropped: Set<string> | undefined;
  const findDropped = () => {
    const added = groupBy(
      differences.filter((it) => it.kind === "added" && it.path.length > 1),
      ({ path }) => fieldOf(path),
    );
    const today = fieldsIn(game.fingerprint);
    return new Set([...added].flatMap(([field, edits]) => (edits.length > 1 && !today.has(field) ? field : [])));
  };
  return (edit) => {
    dropped ??= findDropped();
    return (!isNewRow(edit) && dropped.has(fieldOf(edit.path))) || (clues?.isDropped(wholeValue(edit.path)) ?? false);
  };
}

function fieldsIn(tree: Fingerprint): Set<string> {
  const fields = new Set<string>();
  const nodes = new Set([tree]);
  for (const node of nodes) {
    if (node.kind === "map") for (const name of node.names()) fields.add(name);
    for (const child of node.children) if (child.kind !== "leaf") nodes.add(child);
  }
  return fields;
}
