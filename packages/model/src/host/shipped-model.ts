import { ifReadable } from "@modmend/binary/internal";
import { type Model, readModel } from "@modmend/resource/model";
import type { Context } from "@modmend/rule";
import { type Inspection, inspectModel } from "../checks/inspection.js";
import type { Step } from "../step.js";
import { repairSteps } from "./chain.js";
import { comparedPath } from "./compared-path.js";
import { gameModelAt, gameModelFact } from "./game-model.js";

/**
 * What all the rules need to know of a mod's model, from reading it once. Each rule visits every model in turn, and a library's
 * models do not fit in the engine's cache, so without this a sound skin would be decoded once for each rule.
 */
export interface ShippedInspection extends Inspection {
  /** The steps that have nothing to say about the model as it is shipped. */
  readonly unneededSteps: ReadonlySet<Step>;
}

/** The model of the mod that wins a path, before any repair. */
export async function shippedModel(context: Context, path: string): Promise<Model> {
  const [winner] = context.providers(path);
  if (!winner) throw new RangeError(`No mod provides ${path}.`);
  return readModel(await winner.resource());
}

/** A damaged file is ignored here. The rule that needs it reads it again, and reports the error. */
async function findUnneededSteps(context: Context, path: string, mod: Model): Promise<Step[]> {
  const found = await ifReadable(async () => {
    const compared = await comparedPath(context, path);
    const { state } = await context.game.fact(gameModelFact, compared);
    const game = state === "present" ? await gameModelAt(context, compared) : undefined;
    return game ? repairSteps().filter((step) => !step.isNeeded({ mod, game })) : [];
  });
  return found ?? [];
}

async function inspectWinner(context: Context, path: string): Promise<ShippedInspection> {
  const model = await shippedModel(context, path);
  return { ...inspectModel(model), unneededSteps: new Set(await findUnneededSteps(context, path, model)) };
}

export function inspectShipped(context: Context, path: string): Promise<ShippedInspection> {
  return context.shared(inspectWinner, path);
}
