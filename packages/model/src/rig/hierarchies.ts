import { buildHierarchy, type Hierarchy, type HierarchyFault, type IndexedBone, type Joint } from "@modmend/pose";
import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import type { ModelPair } from "../step.js";

/** The rigs of a mod's model and of the game's. */
export interface RigPair {
  readonly mod: Hierarchy;
  readonly game: Hierarchy;
}

function describeFault(fault: HierarchyFault): string {
  if (fault.kind === "parent-out-of-range") return `its parent index ${fault.parent} is out of range`;
  return fault.kind === "parent-cycle" ? "it is its own ancestor" : "its name occurs twice, ignoring case";
}

/** `owner` opens the sentence of a refusal, as in "The mod's rig". */
export function proveHierarchy(bones: readonly IndexedBone[], owner: string): Proof<{ hierarchy: Hierarchy }> {
  const { hierarchy, faults } = buildHierarchy(bones);
  if (hierarchy) return proven({ hierarchy });
  return refuse("rig-invalid", { owner, bone: faults[0].bone, fault: describeFault(faults[0]) });
}

export function proveRigs(pair: ModelPair): Proof<RigPair> {
  const mod = proveHierarchy(pair.mod.rig, "The mod's rig");
  if (mod.refused) return mod;
  const game = proveHierarchy(pair.game.rig, "The game's rig");
  return game.refused ? game : proven({ mod: mod.hierarchy, game: game.hierarchy });
}

/** Refuses the first name that a rig has only in another case: the engine and an animation would disagree about it. */
export function objectToCase(rig: Hierarchy, names: readonly string[]): Refusal | undefined {
  const bone = names.find((name) => !rig.get(name) && rig.getIgnoringCase(name));
  return bone === undefined ? undefined : refuse("bone-case", { bone, found: rig.getIgnoringCase(bone)?.name });
}

/** The named joints and all their ancestors, each parent before its children. */
export function withAncestors(rig: Hierarchy, names: readonly string[]): Joint[] {
  const included = new Set<Joint>();
  for (const name of names) {
    for (let joint = rig.getIgnoringCase(name); joint && !included.has(joint); joint = joint.parent)
      included.add(joint);
  }
  return rig.depthFirst.filter((joint) => included.has(joint));
}
