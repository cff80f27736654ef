import { add, poseExcess, SAME_POSE } from "@modmend/pose";
import { distance, scaled } from "@modmend/pose/internal";
import type { Animation } from "@modmend/resource/clip";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import type { BindPose } from "./anchors.js";
import type { NamedRig } from "./old-hierarchy.js";
import type { SampledBone } from "./order-search.js";

/** Bone names by track number. */
type Order = readonly string[];

/** The root's children that no still pose identifies, such as IK targets that move in every clip. */
interface Unidentified {
  readonly children: readonly BindPose[];
  readonly clips: readonly Animation[];
}

/** One order fits better than another when its tracks stay less than half as far from their bones. */
const CLEARLY_NEARER = 0.5;

/** The same hierarchy, with the root's children as today's skeleton lists them. */
export function inSkeletonOrder(roots: readonly SampledBone[], { bones }: NamedRig): SampledBone[] {
  const position = ({ name }: SampledBone) => bones.findIndex((bone) => bone.name === name);
  return roots.map((root) => ({ ...root, children: root.children.toSorted((a, b) => position(a) - position(b)) }));
}

/** How near a track comes to a bone's bind position, in the clip where it is nearest on average. */
function distanceTo({ locals }: BindPose, track: number, clips: readonly Animation[]): number {
  const tracks = clips.flatMap((clip) => (clip.additive ? [] : (clip.tracks[track] ?? [])));
  const middles = tracks.map(({ constant, rangeLengths, isTranslationStatic }) =>
    add(constant.position, scaled(rangeLengths.position, isTranslationStatic ? 0 : 0.5)),
  );
  return Math.min(...middles.flatMap((middle) => locals.map(({ position }) => distance(middle, position))));
}

function holdSamePose(a: number, b: number, clips: readonly Animation[]): boolean {
  return clips.every(({ tracks: { [a]: first, [b]: second } }) => {
    return first?.words === 0 && second?.words === 0 && !poseExcess(first.constant, second.constant, SAME_POSE);
  });
}

/**
 * Chooses between the model's order of the root's children and today's skeleton's, by where their tracks move. Real
 * models and skeletons list these bones differently, so neither order is safe to assume when they disagree.
 */
export function chooseRootOrder(
  [byModel, byGame]: readonly [Order, Order],
  { children, clips }: Unidentified,
): Proof<{ bones: Order }> {
  const fitsBetter = (order: Order, other: Order, bones: readonly BindPose[]) => {
    const misfit = (it: Order) => bones.reduce((sum, bone) => sum + distanceTo(bone, it.indexOf(bone.name), clips), 0);
    return misfit(order) < CLEARLY_NEARER * misfit(other);
  };
  const disputed = children.filter(({ name }) => {
    const [a, b] = [byModel.indexOf(name), byGame.indexOf(name)];
    return a !== b && !holdSamePose(a, b, clips);
  });
  const order = fitsBetter(byGame, byModel, disputed) ? byGame : byModel;
  const [first] = disputed;
  if (first && order === byModel && !fitsBetter(byModel, byGame, disputed))
    return refuse("order-ambiguous", { bone: first.name, other: byGame[byModel.indexOf(first.name)] });
  // Both lists may have changed since the clips were made.
  for (const [at, bone] of children.entries()) {
    for (const other of children.slice(at + 1)) {
      const swapped = order.with(order.indexOf(bone.name), other.name).with(order.indexOf(other.name), bone.name);
      if (fitsBetter(swapped, order, [bone, other]))
        return refuse("order-ambiguous", { bone: bone.name, other: other.name });
    }
  }
  return proven({ bones: order });
}
