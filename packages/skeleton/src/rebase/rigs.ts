import { buildHierarchy, type Hierarchy } from "@modmend/pose";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { faultValues, hierarchyFault } from "../faults.js";
import type { ModelSummary } from "../model-summary.js";

/** The mod's model, and the game's at the same path. */
export interface ModelPair {
  readonly path: string;
  readonly mod: ModelSummary;
  readonly game: ModelSummary;
}

/** Two models with the same bindings and sound rigs. */
export interface Rigs {
  readonly models: ModelPair;
  readonly mod: Hierarchy;
  readonly game: Hierarchy;
}

export function resolveRigs(models: ModelPair): Proof<Rigs> {
  const [found, expected] = [describeBindings(models.mod), describeBindings(models.game)];
  if (found !== expected) return refuse("bindings-differ", { model: models.path, found, expected });
  const [mod, game] = [buildHierarchy(models.mod.rig), buildHierarchy(models.game.rig)];
  if (mod.faults)
    return refuse("rig-damaged", {
      whose: "The mod's",
      ...faultValues(hierarchyFault(mod.faults[0], models.mod.rig.length)),
    });
  if (game.faults)
    return refuse("rig-damaged", {
      whose: "The game's",
      ...faultValues(hierarchyFault(game.faults[0], models.game.rig.length)),
    });
  return proven({ models, mod: mod.hierarchy, game: game.hierarchy });
}

function describeBindings({ graphs, skeletons }: ModelSummary): string {
  const named = graphs.map(({ identifier, graph }) => (identifier ? `${graph} as "${identifier}"` : graph));
  return [...named.sort(), ...skeletons.toSorted()].join(", ") || "nothing";
}
