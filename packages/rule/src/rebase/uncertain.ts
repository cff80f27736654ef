import { fileName } from "@modmend/binary/internal";
import type { Baseline, Edit, EditSet, Fingerprint } from "@modmend/history";
import { freezeEdits, isUnchanged, listEdits, narrowEdits } from "@modmend/history";
import type { TreePath } from "@modmend/history/internal";
import type { ReviewOption } from "@modmend/plan";
import { counted, listed } from "@modmend/plan/internal";
import type { PlayerWording } from "../verdict.js";
import { chosen, type Question } from "../verdict.js";
import { type CopyOrigin, type RebaseEvidence, thaw } from "./gather.js";
import { describeBaseline, detail, MAX_PLACES } from "./wording.js";

const KEEP = "keep";
const IGNORE = "ignore";
const PICK = "pick";

/** A mod's copy, with what it was made from. */
export interface DatedCopy extends CopyOrigin {
  readonly baseline: Pick<Baseline, "state" | "builds" | "edits">;
}

export type EditTest = (edit: Pick<Edit, "kind" | "path">) => boolean;

/** What a kind offers for a copy whose baseline is uncertain, besides keeping all its differences. */
export interface UncertainOptions {
  /** Options that keep only some of them. */
  readonly narrower: readonly {
    readonly id: string;
    readonly label: string;
    readonly keeps: EditTest;
  }[];
  /** The option that takes names from the player. */
  readonly pick: { readonly label: string; keeps(lowerCaseNames: readonly string[]): EditTest };
  /** Offers to leave the copy out. */
  readonly canBeLeftOut?: boolean;
  /** What every answer keeps, because the mod's other files would not work without it. */
  readonly isNeeded?: EditTest | undefined;
  /** What a player gets who says nothing, and how it is put to them. */
  forPlayer(): Pick<Question, "default" | "decided"> & { player: PlayerWording };
  nameOf(path: TreePath): string;
  /** Further groups to show, given the copy's differences and what it lacks of today's. */
  details?(differences: readonly Edit[], missing: readonly Edit[]): NonNullable<Question["details"]>;
}

/** What is done with one copy. */
export interface Decision<Copy extends DatedCopy = DatedCopy> {
  readonly copy: Copy;
  /** Whether the copy is merged at all. */
  readonly takesPart: boolean;
  /** The edits that are replayed. */
  readonly edits: EditSet;
  readonly listed: readonly Edit[];
  /** Whether the player wants the mod's values at a path. */
  wants(path: TreePath): boolean;
  /** Whether all of its values were asked for, even at the cost of the game's newer entries in a list. */
  readonly insists?: boolean;
  /** How many of the copy's differences the answer leaves to the game. */
  readonly setAside?: number;
  /** A sentence for the repair's note, when a name that the player picked matches nothing. */
  readonly pickWarning?: string | undefined;
  /** Absent when the edits are proved. */
  readonly question?: Question | undefined;
}

export function baselineKey(path: string, mod: { readonly id: string }): string {
  return `baseline:${path}:${mod.id}`;
}

export function countLeaves(edits: readonly Edit[]): number {
  return edits.reduce((total, edit) => total + edit.leaves, 0);
}

/** The decision to replay some edits without asking. */
function replayAll<Copy extends DatedCopy>(copy: Copy, edits: EditSet, today?: Fingerprint): Decision<Copy> {
  return { copy, takesPart: true, edits, listed: listEdits(edits, today), wants: () => true };
}

/** Asks about a copy whose baseline is uncertain, and applies the answer. An earlier answer's frozen edits stand. */
export function decide<Copy extends DatedCopy>(
  copy: Copy,
  evidence: RebaseEvidence,
  today: Fingerprint,
  offerFor: (differences: readonly Edit[]) => UncertainOptions,
): Decision<Copy> {
  const { baseline } = copy;
  const answer = evidence.answers[baselineKey(evidence.path, copy.mod)];
  const approved = thaw(answer?.memo, baseline.edits.mod);
  // History learnt since an answer may prove the edits. It does not overrule a wish for fewer of them.
  if (baseline.state === "matched" && (!approved || answer?.option === KEEP))
    return replayAll(copy, baseline.edits, today);

  const all = replayAll(copy, approved ?? baseline.edits, today);
  // The known versions account for every difference, so that no answer would change anything.
  if (all.listed.length === 0 && !answer) return all;
  const offer = offerFor(all.listed);
  const question = ask(all, evidence, today, offer);
  const option = chosen(question, evidence.answers);
  if (option === KEEP) return { ...all, question, insists: question.default !== KEEP };

  const typed = option.startsWith(`${PICK}:`) ? option.slice(PICK.length + 1).split(",") : [];
  const names = typed.map((name) => name.trim()).filter(Boolean);
  const picking = (some: readonly string[]) => offer.pick.keeps(some.map((name) => name.toLowerCase()));
  const wanted = offer.narrower.find(({ id }) => id === option)?.keeps ?? picking(names);
  const keeps: EditTest = (edit) => wanted(edit) || (offer.isNeeded?.(edit) ?? false);
  const narrowed = replayAll(copy, narrowEdits(all.edits, keeps), today);
  const unmatched = names.filter((name) => !all.listed.some(picking([name])));
  return {
    ...narrowed,
    takesPart: option !== IGNORE || narrowed.listed.length > 0,
    setAside: countLeaves(all.listed) - countLeaves(narrowed.listed),
    wants: (path) => keeps({ kind: "changed", path }),
    pickWarning:
      unmatched[0] && `Check the names that you picked: no difference matches ${listed(unmatched, { or: true })}.`,
    question,
  };
}

/** The parts that take a pass over the whole file are worked out only when read, which a check never does. */
function ask(
  all: Decision,
  { path, wording, audience }: RebaseEvidence,
  today: Fingerprint,
  offer: UncertainOptions,
): Question {
  const { mod, baseline } = all.copy;
  const shadowNote = offer.canBeLeftOut ? " An earlier mod supplies the file, so the game has never loaded them." : "";
  let options: ReviewOption[] | undefined;
  return {
    kind: "baseline",
    key: baselineKey(path, mod),
    resource: path,
    mods: [mod.id],
    message: `${mod.name}'s ${fileName(path)} ${describeBaseline(baseline)}. It has ${counted(countLeaves(all.listed), wording.unit)} that may be the author's, or left over from that build.${shadowNote}`,
    get options() {
      options ??= optionsFor(all, offer);
      return options;
    },
    ...offer.forPlayer(),
    ...(audience === "author" && { default: KEEP }),
    get details() {
      return detailsOf(all, today, offer);
    },
    get memo() {
      return freezeEdits(all.edits);
    },
  };
}

function optionsFor(all: Decision, { narrower, pick, canBeLeftOut }: UncertainOptions): ReviewOption[] {
  return [
    ...(canBeLeftOut ? [{ id: IGNORE, label: "Leave this copy out, as the game does now", keeps: 0 }] : []),
    { id: KEEP, label: "Keep all its differences", keeps: countLeaves(all.listed) },
    ...narrower.map(({ id, label, keeps }) => ({ id, label, keeps: countKept(all, keeps) })),
    {
      id: PICK,
      label: pick.label,
      takesNames: true,
      names: [...new Set(all.listed.map(({ path: [row] }) => row))].filter((row) => typeof row === "string"),
    },
  ];
}

/** Within a list, whether an edit is kept depends on its neighbours, so each list is narrowed to find out. */
function countKept({ edits: { base, mod }, listed }: Decision, keeps: EditTest): number {
  const lists = new Map<string, TreePath>();
  let total = 0;
  for (const edit of listed.filter(keeps)) {
    const index = edit.path.findIndex((step) => typeof step === "number");
    if (index < 0) total += edit.leaves;
    else lists.set(JSON.stringify(edit.path.slice(0, index)), edit.path.slice(0, index));
  }
  for (const list of lists.values()) {
    const inside = { base: base.at(list) ?? base, mod: mod.at(list) ?? mod };
    const narrowed = narrowEdits(inside, ({ kind, path }) => keeps({ kind, path: [...list, ...path] }));
    total += countLeaves(listEdits(narrowed));
  }
  return total;
}

function detailsOf({ edits: { base, mod }, listed }: Decision, today: Fingerprint, offer: UncertainOptions) {
  const outdated = listEdits({ base: today, mod: base }).filter(({ path }) => isUnchanged(mod.at(path), base.at(path)));
  const stale = outdated.filter(({ kind }) => kind !== "removed");
  const missing = outdated.filter(({ kind }) => kind === "removed");
  return [
    ...editsDetail("Differences from the known builds", listed, offer.nameOf),
    ...editsDetail("Stale, and refreshed from the game", stale, offer.nameOf),
    ...(offer.details?.(listed, missing) ?? []),
  ];
}

export function editsDetail(label: string, edits: readonly Edit[], nameOf: (path: TreePath) => string) {
  const names = edits.slice(0, MAX_PLACES).map(({ path }) => nameOf(path));
  return detail(label, names, countLeaves(edits));
}
