import { readModel } from "@modmend/resource/model";
import {
  defineRule,
  type Fact,
  known,
  nothingToDo,
  type ResourceContext,
  type ResourceRule,
  type RuleMetadata,
  type Verdict,
} from "@modmend/rule";
import { HERO_NAME_FACTS, heroNameOf } from "@modmend/rule/internal";
import { SAMPLING_FACTS } from "../bindings/sampling.js";
import { inspectionFact } from "../checks/inspection.js";
import { soundTableFact } from "../sounds/tagged-sounds.js";
import type { ModelPair, Step } from "../step.js";
import { comparedPath } from "./compared-path.js";
import { gameModelFact } from "./game-model.js";
import { canWrite, counterpartAt, isProp, locateModel, simulatedChain } from "./location.js";
import { inspectShipped } from "./shipped-model.js";

/** What every model rule shares. Any of them may have to try a relocation, and so needs all the facts. */
export function modelRuleDefaults() {
  const facts: Fact[] = [gameModelFact, inspectionFact, soundTableFact, ...HERO_NAME_FACTS, ...SAMPLING_FACTS];
  return {
    phase: "models",
    extensions: ["vmdl_c"],
    unreadableSymptom: "crashRisk",
    facts,
    displayName: heroNameOf,
  } as const;
}

/** A step's evidence, or its verdict where that was reached ahead of the engine. */
type StepEvidence<E> = { readonly evidence: E } | { readonly decided: Verdict };

/** The same verdict about `resource`, with nothing to write. */
export function withoutOutputs(
  { repairs = [], findings = [], refusals = [], skips }: Verdict,
  resource: string,
): Verdict {
  const about = (reports: typeof findings) =>
    reports.map(({ code, values }) => ({ code, values: { ...values, resource } }));
  return {
    repairs: repairs.map((note) => ({ ...note, resource })),
    findings: about(findings),
    refusals: about(refusals),
    skips,
  };
}

async function gatherStep<E extends ModelPair>(
  step: Step<E>,
  context: ResourceContext,
): Promise<StepEvidence<E> | undefined> {
  const { path, file, owner } = context;
  known(context.game.has(path));
  const location = await locateModel(context);
  if (!location) return undefined;
  if (location.chain) {
    const decided = withoutOutputs(location.chain.verdicts.get(step) ?? nothingToDo, location.path);
    // Relocation wrote the model with all its repairs. Each rule still reports its own repair.
    const written = file.source === "repair" && decided.repairs?.length;
    return { decided: written ? { ...decided, outputs: [{ content: await file.resource() }] } : decided };
  }

  const game = await counterpartAt(context, path);
  if (!game) return undefined;
  if (file.source !== "repair") {
    const { unneededSteps } = await inspectShipped(context, path);
    if (unneededSteps.has(step)) return { decided: nothingToDo };
    if (!canWrite(context, await comparedPath(context, path))) {
      return {
        decided: withoutOutputs((await simulatedChain(context, path))?.verdicts.get(step) ?? nothingToDo, path),
      };
    }
  }
  const mod = readModel(await file.resource());
  if (!step.isNeeded({ mod, game })) return { decided: nothingToDo };
  const pair = { mod, game, prop: await isProp(context, path, game) };
  const original = async () => readModel(await owner.resource());
  return { evidence: await step.gather(context, { pair, owner: owner.mod, original }) };
}

type StepMetadata = Pick<RuleMetadata, "id" | "revision" | "summary" | "symptom" | "codes" | "supersedes">;

/** `withoutCounterpart` gives what can still be said of a model that the game has nothing to compare with. */
export function defineStepRule<E extends ModelPair>(
  step: Step<E>,
  metadata: StepMetadata,
  withoutCounterpart?: (context: ResourceContext) => Promise<Verdict | undefined>,
): ResourceRule {
  return defineRule<StepEvidence<E>>({
    ...modelRuleDefaults(),
    ...metadata,
    repairs: true,
    async gather(context) {
      const gathered = await gatherStep(step, context);
      if (gathered) return gathered;
      const decided = await withoutCounterpart?.(context);
      return decided && { decided };
    },
    judge: (gathered) => ("decided" in gathered ? gathered.decided : step.judge(gathered.evidence)),
  });
}
