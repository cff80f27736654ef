import type { FileSet } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import { fileName } from "@modmend/binary/internal";
import type { Variant } from "@modmend/download";
import { measureContent } from "@modmend/download/internal";
import type { History } from "@modmend/history";
import { type Decision, decide, type PlanInput, type Planned } from "@modmend/overlay";
import type { Note, Plan } from "@modmend/plan";
import type { AuthorQuestion, TaskOptions } from "@modmend/plan/internal";
import { action, listed, ModmendError, step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import type { DeclaredBase } from "@modmend/rule/internal";
import { installedGame, kindsOf } from "@modmend/rule/internal";
import { omitHero } from "@modmend/vdata";
import { authorQuestions, isOmission, isOwnKey, KEEP, MOD_ID, unsettledFiles } from "./author-questions.js";
import { placeBase } from "./place-base.js";

/** What an author says about a mod. */
export interface AuthorChoices extends Decision, TaskOptions {
  /** The label or path of one variant. Needed when the download has several. */
  variant?: string | undefined;
  /** The rules to run. Default: `playerRules`. */
  rules?: readonly Rule[] | undefined;
}

/** What a mod is compared with. */
export interface AuthorEvidence {
  /** Today's unmodded game. */
  game: GameFiles;
  /** Default: the history that ships with modmend. With `lookUp`, it can first fetch the versions that a mod needs. */
  history?: (History & { lookUp?(content: string, mod: FileSet): Promise<void> }) | undefined;
  /** The build, or the stock files, that the mod was made from. Stock files may be compiled or source text. */
  base?: DeclaredBase | undefined;
}

/** One variant's plan, with the scene that it was made in. */
export interface AuthorPlan extends Planned {
  readonly input: PlanInput;
  readonly game: FileSet | undefined;
  readonly questions: readonly AuthorQuestion[];
  readonly notes: readonly Note[];
  /** The files with a difference that is neither proved to be the author's nor settled by them. */
  readonly unsettled: readonly string[];
}

/** The rules that repair the kinds of file that can be merged. */
export function mergingRules(all: readonly Rule[]): Rule[] {
  const tracked = kindsOf(all).flatMap(({ extensions }) => extensions);
  return all.filter(({ repairs, extensions }) => repairs && extensions.some((it) => tracked.includes(it)));
}

/** Plans one variant alone. A question without an answer is planned with its default. */
export async function planForAuthor(
  variant: Variant,
  rules: readonly Rule[],
  options: AuthorChoices & Omit<AuthorEvidence, "game"> & { game: GameFiles | undefined; inPlace?: boolean },
): Promise<AuthorPlan> {
  const { game, base, signal, inPlace } = options;
  const { files } = variant;
  await step(options, { stage: "planning", message: `Comparing ${variant.label} with the game`, done: 0, total: 1 });
  const { contentHash: content } = await measureContent(variant, signal);
  await options.history?.lookUp?.(content, files);
  const mod = { id: MOD_ID, name: "This mod", fixed: true };
  const input: PlanInput = {
    archives: [{ mod, label: fileName(variant.path) || variant.label, files, content }],
    game: game && installedGame(game.files, game.build),
    history: options.history ?? (await import("@modmend/history/bundled")).bundledHistory(),
    base: base && game && (await placeBase(rules, base, files, game.files)),
    inPlace,
    audience: "author",
    signal,
  };
  const choose = options.choose?.filter(({ key }) => !isOwnKey(key));
  const first = await decide(rules, input, { choose });
  assertGameReadable(first.plan);
  const questions = authorQuestions(first.plan, options);
  const keepsHeroes = questions.some((it) => isOmission(it) && it.answer === KEEP);
  const withoutOmission = rules.filter(({ id }) => id !== omitHero.id);
  const planned = keepsHeroes ? await decide(withoutOmission, input, { choose }) : first;
  return {
    plan: planned.plan,
    files: planned.files,
    input,
    game: game?.files,
    questions,
    notes: baseNotes(planned.plan, input.base),
    unsettled: unsettledFiles(planned.plan, options),
  };
}

/** The same scene with other content in the mod's place, and nothing declared. */
export function withContent({ archives, ...scene }: PlanInput, files: FileSet): PlanInput {
  return { ...scene, base: undefined, archives: archives.map((archive) => ({ ...archive, files })) };
}

function assertGameReadable({ gameFaults: [fault] }: Plan): void {
  if (fault) throw new ModmendError(fault.newerFormat ? "needs-update" : "game-damaged", fault.message);
}

function baseNotes({ baselines }: Plan, base: DeclaredBase | undefined): Note[] {
  const unplaced = baselines.filter(({ state }) => state !== "matched").map(({ resource }) => resource);
  if (!base || !("build" in base) || unplaced.length === 0) return [];
  const message = `History does not hold build ${base.build} of ${listed(unplaced)}. Give the stock file as the base, or import that build.`;
  return [{ code: "base-not-on-record", message, next: action("importHistory") }];
}
