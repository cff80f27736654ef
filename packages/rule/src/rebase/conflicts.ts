import { fileName, groupBy } from "@modmend/binary/internal";
import type { Baseline, Fingerprint, Merge } from "@modmend/history";
import { mergeEdits } from "@modmend/history";
import type { Conflict, TreePath } from "@modmend/history/internal";
import { isVector, VANILLA } from "@modmend/history/internal";
import { counted, inSentence, listed } from "@modmend/plan/internal";
import type { PlayerWording } from "../verdict.js";
import { chosen, type Question } from "../verdict.js";
import type { CopyOrigin, RebaseEvidence } from "./gather.js";
import type { Decision } from "./uncertain.js";
import { detail } from "./wording.js";

/** A place where not every mod's edit can take effect. */
export interface Dispute {
  /** Names it in the question's key, so no patch may change it. */
  readonly place: string;
  /** Names it for people. Default: `place`. */
  readonly name?: string;
  /** The ids of the mods involved, in load order. */
  readonly mods: readonly string[];
  /** What each of the mods wants, and then what the game has, where that is known. */
  values(): Values;
  /** The game has rearranged a list, so that an edit cannot be placed in it. */
  readonly isShifted?: boolean;
  /** It is between one mod and the game, which has changed the same thing. */
  readonly isWithGame?: boolean;
  /** It may hold no edit at all, and is not worth a question of its own. */
  readonly isDoubtful?: boolean;
  /** It is about how the game plays, so the player is asked. The load order settles any other. */
  readonly affectsPlay?: boolean;
  /** Its place in a table, from which a player's name for it is made. */
  readonly path?: TreePath;
  /** The game's list holds more than that of a mod whose own version may be unseen. Such disputes are asked about apart. */
  readonly isOutgrown?: boolean;
  /** The mods that must not win by default. */
  readonly unwanted?: readonly string[];
}

type Values = readonly (string | undefined)[];
type Batch = readonly [Dispute, ...Dispute[]];

/** Runs a merge with the player's answer to each dispute. `choose` gives the id of the winner, or `VANILLA`. */
export function mergeWithAnswers<Merged>(
  evidence: RebaseEvidence,
  merge: (choose: (dispute: Dispute) => string) => Merged,
): { merged: Merged; questions: Question[] } {
  const identify = ({ place, mods }: Dispute) => JSON.stringify([place, mods]);
  const winners = new Map<string, string>();
  const questions: Question[] = [];
  // An answer can uncover disputes further in, among the mods that it lets through.
  for (;;) {
    const open: Dispute[] = [];
    const merged = merge((dispute) => {
      const winner = winners.get(identify(dispute));
      if (winner === undefined) open.push(dispute);
      return winner ?? dispute.mods[0] ?? VANILLA;
    });
    let isSettled = true;
    for (const batch of batchesOf(open, evidence)) {
      const question = ask(batch, evidence);
      const winner = chosen(question, evidence.answers);
      questions.push(question);
      for (const dispute of batch) winners.set(identify(dispute), winner);
      isSettled &&= winner === question.mods[0];
    }
    if (isSettled) return { merged, questions };
  }
}

/** {@link mergeWithAnswers} for keyed trees. `keepsRemoved` says which edited nodes stay when the game has removed them. */
export function mergeDecisions(
  evidence: RebaseEvidence,
  today: Fingerprint,
  decisions: readonly (Partial<Pick<Decision, "wants" | "insists" | "question">> &
    Pick<Decision, "edits"> & { copy: CopyOrigin & { baseline?: Partial<Pick<Baseline, "mayBeUnseen">> } })[],
  kind: {
    keepsRemoved(path: TreePath): boolean;
    describe(conflict: Omit<Conflict, "winner">): Pick<Dispute, "place" | "name" | "values" | "affectsPlay" | "path">;
  },
): { merged: Merge; questions: Question[] } {
  const byMod = new Map(decisions.map((decision) => [decision.copy.mod.id, decision]));
  const wants = (mod: string, path: TreePath) => byMod.get(mod)?.wants?.(path) ?? true;
  const disputeOf = (conflict: Omit<Conflict, "winner">): Dispute => {
    const mods = conflict.claims.map(({ mod }) => mod);
    const isShifted = conflict.kind === "shifted";
    const isShorter = ({ mod, path }: Conflict["claims"][number]) => {
      const { copy, edits } = byMod.get(mod) ?? {};
      return (
        isShifted &&
        !!copy?.baseline?.mayBeUnseen &&
        (edits?.mod.at(path)?.leaves ?? 0) < (today.at(conflict.path)?.leaves ?? 0)
      );
    };
    const insists = (mod: string) => evidence.audience === "author" || byMod.get(mod)?.insists;
    // Taking a whole list would bring back values that the player chose to leave out, or lose entries of the game's.
    const unwanted = conflict.claims.flatMap((it) =>
      (isShifted && !wants(it.mod, it.path)) || (isShorter(it) && !insists(it.mod)) ? it.mod : [],
    );
    const isOutgrown = conflict.claims.some(isShorter);
    const isDoubtful = mods.length === 1 && mods.some((mod) => byMod.get(mod)?.question);
    const described = kind.describe(conflict);
    const answered = isVector(today.at(conflict.path)) && answeredPart(described.place, evidence);
    return {
      ...described,
      ...(answered && { place: answered, name: described.place }),
      mods,
      isShifted,
      isWithGame: conflict.kind === "game",
      isDoubtful,
      isOutgrown,
      unwanted,
    };
  };
  const mods = decisions.map(({ copy, edits }) => ({ id: copy.mod.id, edits }));
  return mergeWithAnswers(evidence, (choose) =>
    mergeEdits(today, mods, {
      keepsRemoved: (path, mod) => kind.keepsRemoved(path) && wants(mod, path),
      choose: (conflict) => choose(disputeOf(conflict)),
      contestsGame: evidence.inPlace,
    }),
  );
}

/** An answer about one component of a colour or vector decides all of it, and keeps its key. */
function answeredPart(place: string, { path, answers }: RebaseEvidence): string | undefined {
  const prefix = `conflict:${path}:`;
  const isPart = (key: string) => key.startsWith(`${prefix}${place}[`) || key.startsWith(`${prefix}${place}.`);
  return Object.hasOwn(answers, prefix + place) ? undefined : Object.keys(answers).find(isPart)?.slice(prefix.length);
}

function batchesOf(disputes: readonly Dispute[], { wording, inPlace }: RebaseEvidence): Batch[] {
  // An author needs both values of each.
  if (inPlace) return disputes.map((one) => [one]);
  return [...groupBy(disputes, ({ mods, isOutgrown }) => [isOutgrown, ...mods].join("\n")).values()].flatMap((group) =>
    group.length > wording.mostSingleConflicts || group[0].isDoubtful ? [group] : group.map((one): Batch => [one]),
  );
}

function ask(batch: Batch, { path, copies, wording }: RebaseEvidence): Question {
  const [{ place, mods, values, isWithGame, isOutgrown }] = batch;
  const isSingle = batch.length === 1;
  const places = batch.map((dispute) => dispute.name ?? dispute.place);
  const names = mods.map((id) => copies.find(({ mod }) => mod.id === id)?.mod.name ?? id);
  const what = `${isSingle ? places[0] : counted(batch.length, "place")} in ${fileName(path)}`;
  const shown = isSingle ? values() : [];
  const isAsked = mods.length > 1 && batch.some(({ affectsPlay }) => affectsPlay);
  return {
    kind: "conflict",
    key: `conflict:${path}:${isSingle ? place : `${isOutgrown ? "*grown" : "*"}:${(wording.sortsModsInKey ? mods.toSorted() : mods).join("+")}`}`,
    resource: path,
    mods: [...mods],
    message: batch.every(({ isShifted }) => isShifted)
      ? `The game has rearranged the entries of ${what}, and the edits of ${listed(names)} cannot be placed for certain. Choose whose list to use.`
      : `${listed(isWithGame ? [...names, "the game"] : names)} change ${what} in different ways. Choose whose to use.`,
    options: [...names, wording.gameOption].map((name, index) => ({
      id: mods[index] ?? VANILLA,
      label: shown[index] === undefined ? name : `${name}: ${shown[index]}`,
    })),
    default: mods.find((mod) => !batch.some(({ unwanted }) => unwanted?.includes(mod))) ?? VANILLA,
    ...(!isSingle && { details: detail("Places", places) }),
    ...(!isAsked && { decided: true }),
    player: wordingFor(batch, names, shown, isAsked),
  };
}

function wordingFor(batch: Batch, names: string[], shown: Values, isAsked: boolean): PlayerWording {
  const ids = [...batch[0].mods, VANILLA];
  const both = names.length > 2 ? "all" : "both";
  const [topic, message] = isAsked
    ? ["conflict", `{mods} ${both} change {about}, in different ways. Which do you want to play with?`]
    : names.length > 1
      ? ["details", `{mods} ${both} change some of the same details of {about}. Their other changes are combined.`]
      : [
          "lists",
          "The game has rearranged some details of {about} since {mods} was made, so the two cannot be combined there.",
        ];
  const labels = [...names.map((name) => `As in ${inSentence(name)}`), "As in the game without mods"];
  const numbers = shown.map((value) => /^"?(-?[\d.]+[ms%]?)"?$/.exec(value ?? "")?.[1]?.replace(/\.0+$/, ""));
  const byId = (texts: Values) => Object.fromEntries(ids.map((id, index) => [id, texts[index] ?? ""]));
  return {
    topic,
    message,
    places: batch.flatMap(({ path = [], affectsPlay }) => (!isAsked ? [path.slice(0, 1)] : affectsPlay ? [path] : [])),
    labels: byId(labels),
    ...(isAsked && numbers.length > 0 && numbers.every(Boolean) && { values: byId(numbers) }),
  };
}
