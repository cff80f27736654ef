import type { Model } from "@modmend/resource/model";
import type { Context, Mod, Report, Verdict } from "@modmend/rule";

/** A mod's model, with any earlier repairs, and the game's model at the same path. */
export interface ModelPair {
  readonly mod: Model;
  readonly game: Model;
  /** True for a model that is never played as a hero. What it lacks for a hero is then only `info`. */
  readonly prop?: boolean | undefined;
}

/** What a step's `gather` starts from. */
export interface StepSubject {
  readonly pair: ModelPair;
  readonly owner: Mod;
  /** The model as its mod ships it. */
  original(): Promise<Model>;
}

/** One repair of a model. It is apart from its rule so that relocation can try them all before anything moves. */
export interface Step<E extends ModelPair = ModelPair> {
  /** A quick test. When it is false, `judge` would have nothing to say. */
  isNeeded(pair: ModelPair): boolean;
  gather(context: Context, subject: StepSubject): Promise<E>;
  judge(evidence: E): Verdict;
}

/** Lowers every finding and refusal of a verdict to `info`, if `harmless`. */
export function asInfoIf(verdict: Verdict, harmless: boolean | undefined): Verdict {
  if (!harmless) return verdict;
  const lower = (reports: readonly Report[] = []) =>
    reports.map(({ code, values }) => ({ code, values: { ...values, harmless } }));
  return { ...verdict, findings: lower(verdict.findings), refusals: lower(verdict.refusals) };
}
