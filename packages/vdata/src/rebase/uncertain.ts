import {
  type Edit,
  type EditSet,
  type Fingerprint,
  formatTreePath,
  freezeEdits,
  isUnchanged,
  listEdits,
  narrowEdits,
  type TreePath,
} from "@modmend/history";
import type { ReviewOption } from "@modmend/plan";
import { chosen, type Question } from "@modmend/rule";
import { baselineKey, type RebaseEvidence, type TableCopy } from "./evidence.js";
import { presentationTest } from "./presentation.js";
import { count, describeBaseline, MAX_LISTED } from "./wording.js";

/** Past this many gameplay differences, a mod that came for its assets has more likely frozen them than made them. */
const MOST_PLAUSIBLE_EDITS = 100;

const OPTIONS = { keep: "keep", looks: "looks", pick: "pick", ignore: "ignore" } as const;

/** What is done with one copy. */
export interface Decision {
  readonly copy: TableCopy;
  /** Whether the copy is merged at all. */
  readonly takesPart: boolean;
  /** The edits that are replayed. */
  readonly edits: EditSet;
  readonly listed: readonly Edit[];
  /** Whether the player wants the mod's values at a path. */
  wants(path: TreePath): boolean;
  /** How many of the replayed values affect play and are not proved to be the author's. */
  readonly unproved: number;
  /** The names that the player picked, and under which the copy has no difference. */
  readonly pickedInVain?: readonly string[];
  readonly question?: Question;
}

type Place = Pick<Edit, "kind" | "path">;

const isNewRow = ({ kind, path }: Place) => kind === "added" && path.length === 1;

function looksTest(): (edit: Place) => boolean {
  const isPresentation = presentationTest();
  return (edit) => isNewRow(edit) || isPresentation(edit.path);
}

export function countLeaves(edits: readonly Edit[]): number {
  return edits.reduce((total, edit) => total + edit.leaves, 0);
}

/** How many of the edits' values affect play. */
export function countGameplay(edits: readonly Edit[]): number {
  const isLooks = looksTest();
  return countLeaves(edits.filter((edit) => !isLooks(edit)));
}

/** Applies the player's choice to a copy whose baseline is uncertain. `hasLooks` is false for sound events. */
export function decide(copy: TableCopy, evidence: RebaseEvidence, hasLooks: boolean): Decision {
  const { baseline, approved } = copy;
  const { fingerprint: game } = evidence.game;
  const key = baselineKey(evidence.path, copy.mod.id);
  // History learnt since an approval may prove the edits. It does not overrule a wish for fewer of them.
  if (baseline.state === "matched" && !(approved && evidence.answers[key]?.option !== OPTIONS.keep)) {
    return {
      copy,
      takesPart: true,
      edits: baseline.edits,
      listed: listEdits(baseline.edits, game),
      wants: () => true,
      unproved: 0,
    };
  }
  const all = approved ?? baseline.edits;
  const differences = listEdits(all, game);
  const question = ask(copy, evidence, { key, all, differences, hasLooks });
  const option = chosen(question, evidence.answers);
  const keeps = keeperOf(option);
  const edits = option === OPTIONS.keep ? all : narrowEdits(all, keeps);
  const listed = option === OPTIONS.keep ? differences : listEdits(edits, game);
  return {
    copy,
    takesPart: option !== OPTIONS.ignore,
    edits,
    listed,
    wants: (path) => keeps({ kind: "changed", path }),
    unproved: hasLooks ? countGameplay(listed) : 0,
    pickedInVain: pickedNames(option).filter((name) => !differences.some(keeperOf(`${OPTIONS.pick}:${name}`))),
    question,
  };
}

function pickedNames(option: string): string[] {
  const names = option.startsWith(`${OPTIONS.pick}:`) ? option.slice(OPTIONS.pick.length + 1).split(",") : [];
  return names.map((name) => name.trim()).filter(Boolean);
}

function keeperOf(option: string): (edit: Place) => boolean {
  if (option === OPTIONS.looks) return looksTest();
  if (!option.startsWith(`${OPTIONS.pick}:`)) return () => option === OPTIONS.keep;
  const names = pickedNames(option).map((name) => name.toLowerCase());
  return ({ path }) => {
    const steps = path.map((step) => (typeof step === "string" ? step.toLowerCase() : undefined));
    const dotted = `${formatTreePath(path).toLowerCase().replaceAll("[", ".[")}.`;
    return names.some((name) => steps.includes(name) || dotted.startsWith(`${name.replaceAll("[", ".[")}.`));
  };
}

interface Asking {
  key: string;
  all: EditSet;
  differences: readonly Edit[];
  hasLooks: boolean;
}

/** The parts that take a pass over the whole table are worked out only when read, which a check never does. */
function ask(copy: TableCopy, { path, game }: RebaseEvidence, asking: Asking): Question {
  const { key, all, differences } = asking;
  let options: ReviewOption[] | undefined;
  const shadowNote = copy.shadowed ? " An earlier mod supplies the file, so the game has never loaded them." : "";
  return {
    kind: "baseline",
    key,
    resource: path,
    mods: [copy.mod.id],
    message: `${copy.mod.name}'s ${path} ${describeBaseline(copy.baseline)}. It has ${count(countLeaves(differences), "value")} that may be the author's, or left over from that build.${shadowNote}`,
    get options() {
      options ??= optionsFor(copy, asking);
      return options;
    },
    default: copy.shadowed ? OPTIONS.ignore : OPTIONS.keep,
    get details() {
      return detailsOf(asking, game.fingerprint);
    },
    whenUnanswered: copy.shadowed ? "useDefault" : "keepOriginal",
    get memo() {
      return freezeEdits(all);
    },
  };
}

function detailsOf({ all, differences }: Asking, game: Fingerprint): NonNullable<Question["details"]> {
  const stale = listEdits({ base: game, mod: all.base }).filter(({ path }) =>
    isUnchanged(all.mod.at(path), all.base.at(path)),
  );
  return [
    group("Taken to be the author's", differences),
    group(
      "Stale, and refreshed from the game",
      stale.filter((edit) => edit.kind !== "removed"),
    ),
    group(
      "Missing, and restored from the game",
      stale.filter((edit) => edit.kind === "removed"),
    ),
    tally("Rows to pick from", differences, (edit) => edit.path[0]),
    tally("Fields to pick from", differences, (edit) =>
      edit.path.slice(1).findLast((step) => typeof step === "string"),
    ),
  ].filter((detail) => detail.count > 0);
}

function optionsFor(copy: TableCopy, { all, differences, hasLooks }: Asking): ReviewOption[] {
  const total = countLeaves(differences);
  const looks = hasLooks ? countLooks(all, differences) : 0;
  // A copy that the game has never loaded is left out by default, so nothing else is urged on the player.
  const cameForLooks = hasLooks && !copy.shadowed && total - looks > MOST_PLAUSIBLE_EDITS && copy.hasAssets;
  const options: (ReviewOption | false)[] = [
    copy.shadowed && { id: OPTIONS.ignore, label: "Leave this copy out, as the game does now", keeps: 0 },
    { id: OPTIONS.keep, label: "Keep all its differences", keeps: total },
    hasLooks && {
      id: OPTIONS.looks,
      label: "Looks only: keep new rows and what changes only looks and sound",
      keeps: looks,
      ...(cameForLooks && { recommended: true }),
    },
    { id: OPTIONS.pick, label: "Keep only the rows and fields that you name", takesNames: true },
  ];
  return options.filter((option) => option !== false);
}

/** How many values "looks only" keeps. Within a list an edit's fate depends on its neighbours, so that is tried out. */
function countLooks({ base, mod }: EditSet, differences: readonly Edit[]): number {
  const isLooks = looksTest();
  const lists = new Map<string, TreePath>();
  let total = 0;
  for (const edit of differences.filter(isLooks)) {
    const index = edit.path.findIndex((step) => typeof step === "number");
    if (index < 0) total += edit.leaves;
    else lists.set(JSON.stringify(edit.path.slice(0, index)), edit.path.slice(0, index));
  }
  for (const list of lists.values()) {
    const inside = { base: base.at(list) ?? base, mod: mod.at(list) ?? mod };
    total += countLeaves(
      listEdits(narrowEdits(inside, ({ kind, path }) => isLooks({ kind, path: [...list, ...path] }))),
    );
  }
  return total;
}

function group(label: string, edits: readonly Edit[]) {
  return {
    label,
    count: countLeaves(edits),
    items: edits.slice(0, MAX_LISTED).map((edit) => formatTreePath(edit.path)),
  };
}

/** Names with how many values each would keep. The largest come first. */
function tally(label: string, edits: readonly Edit[], nameOf: (edit: Edit) => string | number | undefined) {
  const totals = new Map<string | number, number>();
  for (const edit of edits) {
    const name = nameOf(edit);
    if (name !== undefined) totals.set(name, (totals.get(name) ?? 0) + edit.leaves);
  }
  const items = [...totals]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MAX_LISTED)
    .map(([name, total]) => `${name} (${count(total, "value")})`);
  return { label, count: totals.size, items };
}
