import { LIMITS, limitBeside } from "../limits.js";
import { isBodyBone } from "../skin/bones.js";
import type { RigMeasurements } from "./measurements.js";

/** The measures that every bone has. */
export type BoneMeasure = "bindError" | "offset" | "stretch" | "silhouette";

/** One bone's figures. */
export interface BoneScore extends Record<BoneMeasure, number> {
  /** The bone. */
  name: string;
  /** Its position in the rig. */
  index: number;
  /** Its share of the surface, by weight. */
  share: number;
  /** The limit on each measure, raised where the game's model needs more. */
  limits: Record<BoneMeasure, number>;
  /** The measure that is nearest to its limit, over that limit: above 1 is a finding. */
  score: number;
}

export function scoreBones({ bones, shapes, deformation, reference, isHero }: RigMeasurements): BoneScore[] {
  const originals = new Map(reference?.bones.map((bone) => [bone.name.toLowerCase(), bone]));
  // A replacement has its seams elsewhere, so its stretch is compared with the worst on any bone of the game's model.
  const worstStretch = Math.max(0, ...(reference?.bones.map(({ stretch }) => stretch) ?? []));
  return bones.map(({ name }, index) => {
    const original = originals.get(name.toLowerCase());
    const { share = 0, offset = 0, bindError = 0 } = shapes[index] ?? {};
    const [stretch, silhouette] = [deformation.stretch[index]?.value ?? 0, deformation.silhouette[index]?.value ?? 0];
    const limits = {
      bindError: limitBeside(LIMITS.bindError, original?.bindError),
      // Weapons, hair and props may be far from their bones on purpose.
      offset: isHero && isBodyBone({ name }) ? limitBeside(LIMITS.offset, original?.offset) : Number.MAX_VALUE,
      stretch: limitBeside(LIMITS.stretch, worstStretch),
      silhouette: limitBeside(LIMITS.silhouette, original?.silhouette),
    };
    const measures = { bindError: Number.isNaN(bindError) ? Infinity : bindError, offset, stretch, silhouette };
    const ratios = (["bindError", "offset", "stretch", "silhouette"] as const).map(
      (key) => measures[key] / limits[key],
    );
    return { name, index, share, ...measures, limits, score: Math.max(...ratios) };
  });
}
