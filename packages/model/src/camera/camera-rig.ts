import type { Joint } from "@modmend/pose";
import { distance } from "@modmend/pose/internal";
import type { Attachment } from "@modmend/resource/model";
import type { Context, Refusal } from "@modmend/rule";
import { proveSampledRigs } from "../bindings/bindable.js";
import { proveSameSampledRig } from "../bindings/restore.js";
import { gatherSampling, isBound, namesOf } from "../bindings/sampling.js";
import { isGeneratedBone } from "../rig/append-bones.js";
import { proveRigs, type RigPair, withAncestors } from "../rig/hierarchies.js";
import { objectToPoses, proveSameBuild, proveSameParents } from "../rig/same-bones.js";
import { objectToSize } from "../rig/size.js";
import type { ModelPair, StepSubject } from "../step.js";
import { bonesOf } from "./points.js";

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
  const sampling = await gatherSampling(context, owner, pair.game);
  if (sampling.refused) return pair;
  const rigs = proveSampledRigs(before, sampling);
  if (!rigs.refused && !proveSameSampledRig(before, rigs).refused) return { ...pair, migration: { kind: "bindings" } };
  return { ...pair, migration: { kind: "rebase", sampled: new Set(namesOf(sampling.bones)) } };
}

/** The game's points are placed for a figure of the hero's size. */
function objectToFigure(rigs: RigPair): Refusal | undefined {
  const shared = rigs.game.depthFirst.flatMap((game) => {
    const mod = game.parent && !isGeneratedBone(game) ? rigs.mod.getIgnoringCase(game.name) : undefined;
    return mod?.parent ? { mod, game } : [];
  });
  const length = ({ world, parent }: Joint) => distance(world.position, (parent?.world ?? world).position);
  const sizes = shared
    .filter(({ game }) => length(game) > 1)
    .map(({ mod, game }) => ({ bone: game.name, size: length(mod) / length(game) }));
  const median = sizes.sort((a, b) => a.size - b.size)[sizes.length >> 1];
  return median && objectToSize(median.bone, median.size);
}

/** Objects unless the game's points would be, on the mod's rig, where they are on the game's. Other bones may differ. */
export function objectToCameraRig(evidence: CameraEvidence, points: readonly Attachment[]): Refusal | undefined {
  const { migration } = evidence;
  const rigs = proveRigs(evidence);
  if (rigs.refused) return rigs;
  const parents = proveSameParents(rigs.mod, withAncestors(rigs.game, bonesOf(points)));
  if (parents.refused) return parents;
  // Animation places a sampled bone by name, whatever its bind frame.
  if (migration?.kind === "rebase")
    return objectToPoses(parents.pairs.filter((it) => !migration.sampled.has(it.game.name)));
  if (!migration) return objectToPoses(parents.pairs) ?? objectToFigure(rigs);
  const build = proveSameBuild(parents.pairs);
  return build.refused ? build : undefined;
}
