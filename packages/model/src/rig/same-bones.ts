import {
  describeExcess,
  fitUniformSize,
  type Hierarchy,
  type Joint,
  type PoseTolerance,
  poseExcess,
  SAME_POSE,
  UNIFORM_SIZE,
} from "@modmend/pose";
import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { objectToCase } from "./hierarchies.js";

/** One bone in both rigs. */
export interface JointPair {
  readonly mod: Joint;
  readonly game: Joint;
}

/** Finds each of the game's joints in the mod's rig, under the same named parent. */
export function proveSameParents(rig: Hierarchy, wanted: readonly Joint[]): Proof<{ pairs: JointPair[] }> {
  const miscased = objectToCase(
    rig,
    wanted.map(({ name }) => name),
  );
  if (miscased) return miscased;
  const pairs: JointPair[] = [];
  for (const game of wanted) {
    const mod = rig.get(game.name);
    if (!mod) return refuse("bone-missing", { bone: game.name });
    if (mod.parent?.name !== game.parent?.name) {
      const [found = "none", expected = "none"] = [mod.parent?.name, game.parent?.name];
      return refuse("parent-changed", { bone: game.name, found, expected });
    }
    pairs.push({ mod, game });
  }
  return proven({ pairs });
}

export function objectToPoses(pairs: readonly JointPair[], tolerance: PoseTolerance = SAME_POSE): Refusal | undefined {
  for (const { mod, game } of pairs) {
    const excess = poseExcess(mod.local, game.local, tolerance);
    if (excess) return refuse("pose-changed", { ...excess, bone: game.name, difference: describeExcess(excess) });
  }
  return undefined;
}

/** Proves that local poses are the game's, or the game's at one slightly different size. */
export function proveSameBuild(pairs: readonly JointPair[]): Proof<{ size: number }> {
  const different = objectToPoses(pairs);
  if (!different) return proven({ size: 1 });
  const turned = objectToPoses(pairs, { scale: SAME_POSE.scale, component: SAME_POSE.component });
  if (turned) return turned;
  const { fits, factor, residual, worst } = fitUniformSize(
    pairs.map(({ mod, game }) => [mod.local.position, game.local.position] as const),
  );
  if (fits) return proven({ size: factor });
  if (!(residual <= UNIFORM_SIZE.residual)) {
    return refuse("size-not-uniform", { bone: pairs[worst]?.game.name, found: residual, limit: UNIFORM_SIZE.residual });
  }
  const { bone } = different.refusals[0].values;
  return refuse("size-changed", { bone, found: factor, limit: `${UNIFORM_SIZE.change * 100}%` });
}
