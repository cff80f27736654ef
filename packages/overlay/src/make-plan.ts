import { sha256Hex } from "@modmend/binary";
import type { Plan } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { evaluate, type Scene } from "@modmend/rule/engine";
import type { ModArchive, Question } from "@modmend/rule/internal";
import { reviewItem } from "@modmend/rule/internal";
import { protect } from "./protection/protect.js";

/** An archive with the identity of its content. */
export interface PlannedArchive extends ModArchive {
  /** Equal for archives with equal files, wherever they are and whatever they are called. */
  readonly content: string;
}

/** What a plan is made from. */
export interface PlanInput extends Scene {
  readonly archives: readonly PlannedArchive[];
  /** The host's own questions, such as about a mod whose files are gone. */
  readonly questions?: readonly Question[] | undefined;
  /**
   * When given, the game's own file goes over each that would make the game exit: in the fixed mods, and in the mods
   * with these ids.
   */
  readonly guarded?: readonly string[] | undefined;
  /** Changes when the game does. It goes into the plan's id; the default is the build number. */
  readonly gameStamp?: string | undefined;
}

/** A plan, with the verified bytes of its outputs by game path. */
export interface Planned {
  readonly plan: Plan;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Plans the repairs of a set of mods. Checking, reviewing, fixing, validating and exporting all read this one plan. */
export async function makePlan(rules: readonly Rule[], input: PlanInput): Promise<Planned> {
  const evaluated = await evaluate(rules, input);
  const { files, review, ...entries } = input.guarded
    ? await protect(rules, input, input.guarded, evaluated)
    : evaluated;
  const hostQuestions = (input.questions ?? []).map((question) => reviewItem(question, input.answers ?? {}));
  const plan: Plan = {
    schemaVersion: 1,
    runtime: "not-tested",
    build: input.game?.build ?? null,
    fingerprint: planIdOf(rules, input.archives, input.gameStamp ?? input.game?.build),
    mods: [...new Map(input.archives.map(({ mod: { id, name, fixed } }) => [id, { id, name, fixed }])).values()],
    review: [...hostQuestions, ...review],
    ...entries,
  };
  return { plan, files };
}

/** The revision of each rule, by id. */
export function ruleRevisions(rules: readonly Pick<Rule, "id" | "revision">[]): Record<string, number> {
  return Object.fromEntries(rules.map(({ id, revision }) => [id, revision]));
}

/** What identifies a plan, without making it: the mods in order, which of them are fixed, the rules and the game. */
export function planIdOf(
  rules: readonly Pick<Rule, "id" | "revision">[],
  archives: readonly Pick<PlannedArchive, "mod" | "content">[],
  gameStamp: string | undefined,
): string {
  const mods = archives.map(({ mod, content }) => [mod.id, mod.fixed, content]);
  return sha256Hex(JSON.stringify([ruleRevisions(rules), mods, gameStamp])).slice(0, 32);
}
