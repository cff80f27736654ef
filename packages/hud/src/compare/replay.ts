import type { Question } from "@modmend/rule/internal";
import { chosen, mergeWithAnswers } from "@modmend/rule/internal";
import { inSectionOrder } from "../layout/dialect.js";
import { isWellFormed } from "../layout/gaps.js";
import { finishSheet } from "../style/finish-sheet.js";
import { applyChanges } from "../tree/apply-changes.js";
import { sameContent } from "../tree/content.js";
import type { Changes } from "../tree/find-changes.js";
import { nameParts, type Part } from "../tree/part.js";
import { resolveConflicts } from "../tree/resolve-conflicts.js";
import { type Assessment, assess } from "./assess.js";
import { type Comparison, winningCopy } from "./comparison.js";
import { contestGame } from "./contest-game.js";
import { dialectOf } from "./panorama-file.js";
import { REPLAY, replayQuestion } from "./questions.js";

export type Participant = Assessment & { readonly changes: Changes };

/** The outcome of replaying the mods' edits on today's file. */
export interface Replay {
  /** The new content, or `undefined` when the winning mod's file stays. */
  readonly tree: Part | undefined;
  /** The mods whose edits the file now has. */
  readonly participants: readonly Participant[];
  readonly questions: readonly Question[];
  /** True when the edits were known, but their replay did not give a layout that loads. */
  readonly isMalformed?: boolean;
}

export function replay(comparison: Comparison): Replay {
  const winner = winningCopy(comparison);
  const candidates = comparison.copies
    .map((copy) => assess(copy, comparison))
    .filter((it): it is Participant => it.changes !== undefined)
    .filter(
      ({ copy, changes }) =>
        copy === winner || (changes.list.length > 0 && winner && !sameContent(copy.tree, winner.tree)),
    );
  const [first] = candidates;
  const questions: Question[] = [];
  const untouched = { tree: undefined, participants: [], questions };
  const needsReplay = (all: readonly Participant[]) => all.length > 1 || !(first?.isCurrent || winner?.wrapsCopy);
  if (!winner || winner.addOn !== undefined || first?.copy !== winner || !needsReplay(candidates)) return untouched;

  // The author's own bundled copy is rebased as a file of its own, and the sheet that imports it stays.
  if (comparison.inPlace && winner.wrapsCopy) return untouched;
  const contested = comparison.inPlace && mergeWithAnswers(comparison, (choose) => contestGame(first, choose));
  if (contested) questions.push(...contested.questions);

  const participants: Participant[] = [];
  const firstAlone = merge([first], [contested ? contested.merged : first.changes], comparison);
  for (const candidate of candidates) {
    const alone = candidate === first ? firstAlone : merge([candidate], [candidate.changes], comparison);
    if (candidates.length === 1 && sameContent(alone.tree, winner.tree)) return untouched;
    const names = nameParts(candidate.copy.tree, candidate.trees.dialect);
    const unplaced = alone.unmade.map(({ part }) => names.get(part) ?? "");
    const question = replayQuestion(candidate, candidate.changes, unplaced, comparison.path);
    if (question) questions.push(question);
    if (!question || chosen(question, comparison.answers) === REPLAY) participants.push(candidate);
    else if (candidate === first) return untouched;
  }
  if (!needsReplay(participants)) return untouched;
  const { tree } =
    participants.length === 1
      ? firstAlone
      : merge(participants, applyAnswers(participants, comparison, questions), comparison);
  if (first.trees.dialect.kind === "layout" && !isWellFormed(tree)) {
    return { ...untouched, questions: [], isMalformed: true };
  }
  return { tree: sameContent(tree, winner.tree) ? undefined : tree, participants, questions };
}

function applyAnswers(participants: readonly Participant[], comparison: Comparison, asked: Question[]): Changes[] {
  const mods = participants.map(({ copy, changes }) => ({ id: copy.mod.id, changes }));
  const dialect = dialectOf(comparison.path);
  const { merged, questions } = mergeWithAnswers(comparison, (choose) => resolveConflicts(mods, dialect, choose));
  asked.push(...questions);
  return merged;
}

function merge(participants: readonly Participant[], changes: readonly Changes[], { path, game }: Comparison) {
  const dialect = dialectOf(path);
  const applied = applyChanges(game.tree, changes, dialect);
  // Two mods may each add a section that the other has not seen.
  if (dialect.kind === "layout")
    return changes.length > 1 ? { ...applied, tree: inSectionOrder(applied.tree) } : applied;
  const mods = participants.map((it, index) => ({ tree: it.copy.tree, changes: changes[index] ?? it.changes }));
  return { ...applied, tree: finishSheet(applied.tree, game.tree, mods) };
}
