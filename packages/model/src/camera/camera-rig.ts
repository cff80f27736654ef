import type { Attachment } from "@modmend/resource/model";
import { type Context, type Refusal, refuse } from "@modmend/rule";
import { proveSampledRigs } from "../bindings/bindable.js";
import { proveSameSampledRig } from "../bindings/restore.js";
import { gatherSampling, isBound, namesOf } from "../bindings/sampling.js";
import { isGeneratedBone } from "../rig/append-bones.js";
import { proveRigs, withAncestors } from "../rig/hierarchies.js";
import { objectToPoses, proveSameBuild, proveSameParents } from "../rig/same-bones.js";
import type { ModelPair, StepSubject } from "../step.js";
import { frameOf } from "./frame.js";
import { bonesOf, findPoint, PIVOTS } from "./points.js";

/** An earlier repair of the same model, whose proof lets the rig differ more from the game's. */
export type Migration =
  | { readonly kind: "bindings" }
  | { readonly kind: "rebase"; readonly sampled: ReadonlySet<string> };

/** What decides whether a model can take the game's camera points. */
export interface CameraEvidence extends ModelPair {
  readonly migration?: Migration | undefined;
}

/** Finds out whether `model/bindings` or `model/rig-rebase` bound the draft, by comparing the shipped rig again. */
export async function gatherCameraEvidence(context: Context, subject: StepSubject): Promise<CameraEvidence> {
  const { pair, owner } = subject;
  const before = { ...pair, mod: await subject.original() };
  if (isBound(before.mod) || !isBound(pair.mod)) return pair;
  const rigs = proveSampledRigs(before, await gatherSampling(context, owner, pair.game));
  if (rigs.refused) return pair;
  if (!proveSameSampledRig(before, rigs).refused) return { ...pair, migration: { kind: "bindings" } };
  return { ...pair, migration: { kind: "rebase", sampled: new Set(namesOf(rigs.skeleton.joints)) } };
}

/** Objects unless the game's points would be, on the mod's rig, where they are on the game's. */
export function objectToCameraRig(evidence: CameraEvidence, points: readonly Attachment[]): Refusal | undefined {
  const { migration, game } = evidence;
  const rigs = proveRigs(evidence);
  if (rigs.refused) return rigs;
  const others = migration?.kind === "rebase" ? [] : namesOf(game.rig.filter((bone) => !isGeneratedBone(bone)));
  const parents = proveSameParents(rigs.mod, withAncestors(rigs.game, [...bonesOf(points), ...others]));
  if (parents.refused) return parents;
  // Animation places a sampled bone by name, whatever its bind frame.
  if (migration?.kind === "rebase")
    return objectToPoses(parents.pairs.filter((it) => !migration.sampled.has(it.game.name)));
  if (!migration) return objectToPoses(parents.pairs);
  const build = proveSameBuild(parents.pairs);
  return build.refused ? build : undefined;
}

/** Points from the game beside pivots in the other frame would leave the model with both. */
export function objectToFrames({ mod, game }: ModelPair): Refusal | undefined {
  for (const pivot of PIVOTS) {
    const [found, expected] = [frameOf(findPoint(mod, pivot)), frameOf(findPoint(game, pivot))];
    const clash = [found, expected].includes("old") && [found, expected].includes("current");
    if (clash) return refuse("frames-differ", { place: pivot, found, expected });
  }
  return undefined;
}
