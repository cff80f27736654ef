import { type Context, known, type Proof, type Report, refuse } from "@modmend/rule";
import { rebaseStep } from "../bindings/rebase.js";
import { bindingsStep } from "../bindings/restore.js";
import { gatherSampling } from "../bindings/sampling.js";
import { inspectionFact } from "../checks/inspection.js";
import { findStructureFaults } from "../checks/structure.js";
import { type Chain, runChain } from "../host/chain.js";
import { gameModelAt } from "../host/game-model.js";
import { heroTables } from "../host/heroes.js";
import { shippedModel } from "../host/shipped-model.js";
import { taggedSoundsStep } from "../sounds/tagged-sounds.js";
import type { Step } from "../step.js";
import { gatherDependencies } from "./dependencies.js";
import { findDestination, formerUsers } from "./destination.js";
import type { RelocationEvidence } from "./judge-relocation.js";

/** Where a mod's model would move to, before anything is known of its content. */
async function lookUpDestination(context: Context, path: string): Promise<Proof<{ target: string }> | undefined> {
  const { bindings: observed } = await context.history.modelBindings();
  if (formerUsers(path, observed).size === 0) return undefined;
  const tables = await heroTables(context);
  return tables && findDestination(path, { observed, ...tables });
}

export function destinationOf(context: Context, path: string) {
  return context.shared(lookUpDestination, path);
}

async function objectToRivals(context: Context, path: string, target: string) {
  // While a mod supplies the new path, no old model moves there, and so none competes.
  if (context.providers(target).length > 0) return undefined;
  for (const other of context.modPaths("vmdl_c")) {
    const destination = other === path ? undefined : await destinationOf(context, other);
    if (!destination || destination.refused || destination.target !== target) continue;
    return refuse("competing-models", { target, other, provider: context.providers(other)[0]?.mod.name });
  }
  return undefined;
}

/** Missing footsteps never block a move. When both binding repairs refuse, only the rebase's reason is kept. */
function unresolvedIn({ verdicts }: Chain): Report[] {
  const ignored: Step[] = [taggedSoundsStep, ...(verdicts.get(rebaseStep)?.refusals ? [bindingsStep] : [])];
  const counted = [...verdicts].filter(([step]) => !ignored.includes(step));
  return counted.flatMap(([, { refusals = [], findings = [] }]) => [...refusals, ...findings]);
}

/** The evidence for moving one model, with the repairs that were tried for it. */
export interface Relocation {
  readonly evidence: RelocationEvidence;
  readonly chain?: Chain;
}

async function tryRelocation(context: Context, path: string): Promise<Relocation | undefined> {
  const [owner] = context.providers(path);
  const destination = await destinationOf(context, path);
  if (!owner || !destination) return undefined;
  if (destination.refused) return { evidence: destination };
  const { target } = destination;
  // A mod that ships the new path too has been updated, and only kept its old file.
  if (context.providers(target).some(({ mod }) => mod.id === owner.mod.id)) return undefined;
  const rival = await objectToRivals(context, path, target);
  if (rival) return { evidence: rival };
  const game = await gameModelAt(context, target);
  if (!game) return { evidence: refuse("target-missing", { target }) };

  const mod = await shippedModel(context, path);
  const chain = await runChain(context, { pair: { mod, game }, owner: owner.mod, original: async () => mod });
  const faults = findStructureFaults(chain.model);
  const { missing: absent, ...dependencies } = await gatherDependencies(context, chain.model, target);
  const own = faults.length + absent.length > 0 ? known(await context.game.fact(inspectionFact, target)) : undefined;
  const evidence = {
    mod,
    game,
    target,
    provider: context.providers(target)[0]?.mod,
    repaired: chain.model,
    unresolved: unresolvedIn(chain),
    ...dependencies,
    missing: absent.filter((reference) => !own?.references.includes(reference)),
    gameFaults: own?.faults,
    sampling: await gatherSampling(context, owner.mod, game),
  };
  return { evidence, chain };
}

/** `undefined` when the path is not one that a hero has left. */
export function relocationOf(context: Context, path: string): Promise<Relocation | undefined> {
  return context.shared(tryRelocation, path);
}
