import { FormatError } from "@modmend/binary";
import { readModel } from "@modmend/resource/model";
import type { ResourceContext } from "@modmend/rule";
import { type Inspection, inspectionFact, inspectModel } from "../checks/inspection.js";
import { destinationOf } from "../relocation/gather-relocation.js";
import { repairSteps } from "./chain.js";
import { comparedPath } from "./compared-path.js";
import { gameModelFact } from "./game-model.js";
import { canWrite, locateModel, simulatedChain } from "./location.js";
import { inspectShipped } from "./shipped-model.js";

/** A model as it stands after every repair, and the path that the game loads it from. */
export interface FinalModel extends Inspection {
  readonly path: string;
}

/** `undefined` for a model that is judged at another path. */
export async function inspectFinalModel(context: ResourceContext): Promise<FinalModel | undefined> {
  const location = await locateModel(context);
  if (!location) return undefined;
  const { path, chain } = location;
  if (context.file.source === "repair") return { path, ...inspectModel(readModel(await context.file.resource())) };
  if (chain) return { path, ...inspectModel(chain.model) };
  const shipped = await inspectShipped(context, path);
  const mayNeedRepair = shipped.unneededSteps.size < repairSteps().length;
  const compared = await comparedPath(context, path);
  const simulates =
    mayNeedRepair &&
    !canWrite(context, compared) &&
    (await context.game.fact(gameModelFact, compared)).state === "present";
  const simulated = simulates ? await simulatedChain(context, path) : undefined;
  return { path, ...(simulated ? inspectModel(simulated.model) : shipped) };
}

/** Returns the error of a damaged model that the game never loads, and throws any other. */
export async function rethrowUnlessUnloaded(error: unknown, context: ResourceContext): Promise<FormatError> {
  const ownFault = error instanceof FormatError && error.file === context.owner.label;
  if (ownFault && !(await context.reach.isLoaded(context.path))) return error;
  throw error;
}

/** What can make a finding harmless. Ask only when there is one, since this reads the game's model and walks links. */
export async function gatherHarmlessEvidence(context: ResourceContext, path: string) {
  const game = await context.game.fact(inspectionFact, path);
  const own = game.state === "present" ? game.value : undefined;
  const unloaded = (await isLeftover(context, path)) || !(await context.reach.isLoaded(path));
  return { gameFaults: own?.faults, gameReferences: own?.references, unloaded };
}

/** A mod that has followed its hero to a new path often keeps the old file, and the game often keeps that path. */
async function isLeftover(context: ResourceContext, path: string): Promise<boolean> {
  const destination = context.game.has(path).state === "present" ? await destinationOf(context, path) : undefined;
  if (!destination || destination.refused) return false;
  return context.providers(destination.target).some(({ mod }) => mod.id === context.owner.mod.id);
}
