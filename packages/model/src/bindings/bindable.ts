import type { Hierarchy, Joint } from "@modmend/pose";
import type { Resource } from "@modmend/resource";
import { type ModelKeyValues, withBindings, withKeyValues } from "@modmend/resource/model";
import type { Context, Proof } from "@modmend/rule";
import { known, refuse } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";
import { proven } from "@modmend/rule/internal";
import { proveUnusedBranches } from "@modmend/skeleton";
import { RECOMPILE } from "../rig/codes.js";
import { objectToCase, proveHierarchy, proveRigs, type RigPair, withAncestors } from "../rig/hierarchies.js";
import type { ModelPair, StepSubject } from "../step.js";
import { objectToOwnLegacyAnimation } from "./legacy-animation.js";
import { gatherSampling, isBound, namesOf, type Sampling } from "./sampling.js";
import { GAME_DATA, isSelector, listSelectors, proveSelectorsRetired, type Selector } from "./selectors.js";

/** What decides whether a legacy model can take the game's NM bindings. */
export interface BindingEvidence extends ModelPair {
  readonly sampling: Sampling;
  /**
   * Of the graphs that the mod's text selects, the compiled paths that are still in use: an NM graph that exists, and a
   * legacy graph that a mod supplies or that the game's model names. Default: none.
   */
  readonly availableGraphs?: ReadonlySet<string> | undefined;
}

export const BINDABLE_CODES = {
  "partial-bindings": {
    message: "The model has its own {present} but no {absent}, and the game's may not suit them.",
    remedy: "Give the model both its animation graphs and its skeleton, and recompile.",
  },
  "legacy-graph-available": {
    message: "{place} selects the legacy graph {found}, which a mod supplies or the game's model still uses.",
    remedy: RECOMPILE,
  },
  "other-graph-selected": {
    message: "{place} selects {found}, which exists; the game binds {expected}.",
    remedy: "Bind the intended graph in the model itself, and recompile.",
  },
  "selector-unreadable": { message: "{place} should name a graph, but is not a string.", remedy: RECOMPILE },
} as const satisfies Record<string, CodeDefinition>;

export function lacksBindings({ mod, game }: ModelPair): boolean {
  const lacks = (list: "graphs" | "skeletons") => mod.bindings[list].length === 0 && game.bindings[list].length > 0;
  return lacks("graphs") || lacks("skeletons");
}

export async function gatherBindingEvidence(context: Context, { pair, owner }: StepSubject): Promise<BindingEvidence> {
  const namedByGame = new Set(listSelectors(pair.game.keyValues).map(({ graph }) => graph));
  const inUse = listSelectors(pair.mod.keyValues).flatMap(({ graph, identifier }) => {
    if (graph === undefined || !known(context.exists(graph))) return [];
    return identifier !== undefined || namedByGame.has(graph) || context.providers(graph).length > 0 ? graph : [];
  });
  const ownAnimation = await objectToOwnLegacyAnimation(context, owner, pair.mod);
  const sampling = ownAnimation ?? (await gatherSampling(context, owner, pair.game));
  return { ...pair, availableGraphs: new Set(inUse), sampling };
}

/** Both rigs, and the game's NM skeleton that animates them. */
export interface SampledRigs extends RigPair {
  readonly skeleton: Hierarchy;
  /** The game model's sampled bones and their ancestors, parents first. */
  readonly required: readonly Joint[];
}

export function proveSampledRigs(pair: ModelPair, sampling: Sampling): Proof<SampledRigs> {
  if (sampling.refused) return sampling;
  const rigs = proveRigs(pair);
  if (rigs.refused) return rigs;
  const skeleton = proveHierarchy(sampling.bones, "The game's animation skeleton");
  if (skeleton.refused) return skeleton;
  const sampled = namesOf(sampling.bones);
  const required = withAncestors(rigs.game, sampled);
  const miscased = objectToCase(rigs.game, sampled) ?? objectToCase(rigs.mod, [...sampled, ...namesOf(required)]);
  if (miscased) return miscased;
  const branches = proveUnusedBranches(sampling.bones, namesOf([...pair.mod.rig, ...pair.game.rig]));
  return branches.refused ? branches : proven({ ...rigs, skeleton: skeleton.hierarchy, required });
}

/** Everything that restoring bindings and rebasing a rig both need, apart from how the rigs compare. */
export function proveBindable(evidence: BindingEvidence): Proof<{ rigs: SampledRigs; retired: readonly Selector[] }> {
  const { mod, game, sampling, availableGraphs = new Set() } = evidence;
  if (isBound(mod)) {
    const [present, absent] = mod.bindings.graphs.length > 0 ? ["graphs", "skeleton"] : ["skeleton", "graphs"];
    return refuse("partial-bindings", { present, absent });
  }
  const selectors = proveSelectorsRetired(mod.keyValues, game.bindings, availableGraphs);
  if (selectors.refused) return selectors;
  const rigs = proveSampledRigs(evidence, sampling);
  return rigs.refused ? rigs : proven({ rigs, retired: selectors.retired });
}

/** Ambient particles are not copied: they are part of the hero's look, and a skin may have removed them on purpose. */
function isPawnControl(key: string): boolean {
  return !isSelector(key) && !/particle/i.test(key);
}

function withPawnControl(authored: ModelKeyValues, current: ModelKeyValues): ModelKeyValues {
  const own = authored.root.optionalObject(GAME_DATA);
  const present = new Set(own?.keys().map((key) => key.toLowerCase()));
  const wanted = current.root.optionalObject(GAME_DATA)?.keys() ?? [];
  const missing = wanted.filter((key) => !present.has(key.toLowerCase()) && isPawnControl(key));
  return missing.reduce(
    (text, key) => text.with([GAME_DATA, key], current.source([GAME_DATA, key]) ?? "null"),
    own || missing.length === 0 ? authored : authored.with([GAME_DATA], "{\n\t}"),
  );
}

/** Gives a draft of the mod's model the game's bindings and missing pawn control, in place of its selectors. */
export function bindToGame(draft: Resource, { mod, game }: ModelPair, retired: readonly Selector[]): Resource {
  const text = retired.reduce((rest, { key }) => rest.without(key), mod.keyValues);
  const unlisted = draft.withoutReferences(retired.flatMap(({ graph }) => graph ?? []));
  return withBindings(withKeyValues(unlisted, withPawnControl(text, game.keyValues)), game.bindings);
}
