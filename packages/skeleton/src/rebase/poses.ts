import type { PoseExcess } from "@modmend/pose";
import { angleBetween, driftBound, POSE_DRIFT, poseExcess, SAME_POSE } from "@modmend/pose";
import { distance } from "@modmend/pose/internal";
import { type Refusal, refuse } from "@modmend/rule";
import { firstObjection } from "../first-objection.js";
import { excessValues } from "../reference-pose.js";
import { type BonePair, type Pairing, survivingParent } from "./pair-bones.js";

function tooFar({ mod }: BonePair, space: string, excess: PoseExcess | undefined): Refusal | undefined {
  return excess && refuse("pose-too-far", { bone: mod.name, space, ...excessValues(excess) });
}

/** Objects unless every surviving pose is the game's, but for compiler rounding and quaternion signs. */
export function objectToAnyPoseChange({ pairs }: Pairing): Refusal | undefined {
  return (
    firstObjection(pairs.values(), (pair) =>
      tooFar(pair, "local", poseExcess(pair.mod.local, pair.game.local, SAME_POSE)),
    ) ??
    firstObjection(pairs.values(), (pair) =>
      tooFar(pair, "model-space", poseExcess(pair.mod.world, pair.game.world, SAME_POSE)),
    )
  );
}

export function localDriftExcess({ mod, game }: BonePair): PoseExcess | undefined {
  return poseExcess(mod.local, game.local, POSE_DRIFT);
}

/** Objects unless every local pose has only drifted, and that drift explains every difference in model space. */
export function objectToDrift(pairing: Pairing): Refusal | undefined {
  const worldExcess = ({ mod, game }: BonePair) => {
    const parent = survivingParent(pairing, mod);
    const bound = driftBound([mod.local, game.local], parent && [parent.mod.world, parent.game.world]);
    return poseExcess(mod.world, game.world, { ...POSE_DRIFT, distance: bound });
  };
  return (
    firstObjection(pairing.pairs.values(), (pair) => tooFar(pair, "local", localDriftExcess(pair))) ??
    firstObjection(pairing.pairs.values(), (pair) => tooFar(pair, "model-space", worldExcess(pair)))
  );
}

/** The largest local differences among the surviving bones, for a repair's proof. */
export function largestPoseDifferences({ pairs }: Pairing) {
  const largest = (measure: (pair: BonePair) => number) => Math.max(0, ...[...pairs.values()].map(measure));
  return {
    largestDistance: largest(({ mod, game }) => distance(mod.local.position, game.local.position)),
    largestAngle: largest(({ mod, game }) => angleBetween(mod.local.rotation, game.local.rotation)),
  };
}
