import type { RigBone } from "../skin/bones.js";
import type { BoneShape } from "./bone-shapes.js";
import type { Deformation } from "./deformation.js";
import type { Fit } from "./fit.js";
import type { Shell } from "./shells.js";
import type { WeightFault } from "./weights.js";

/** How big a model is. Geometry is counted at LOD 0, in the meshes that are shown by default. */
export interface RigCounts {
  /** The vertices that are drawn. */
  vertices: number;
  /** The triangles that are drawn. */
  triangles: number;
  /** The bones of the rig. */
  bones: number;
  /** The levels of detail, at least 1. */
  lods: number;
  /** The shells whose winding was scored. */
  closedShells: number;
  /** The shells whose winding was not scored, because they enclose no volume. */
  openShells: number;
}

/** The measures of a game model that its replacements are compared with. Plain data, with no geometry. */
export interface RigSummary {
  /** Its counts. */
  counts: RigCounts;
  /** As {@link RigMeasurements.depth}, or 1. */
  depth: number;
  /** The scale of its mesh against its own rig, or 1. */
  meshScale: number;
  /** The kinds of weight fault that it has itself. */
  weightFaults: WeightFault["kind"][];
  /** The area of its own shells that are inside out, and of those whose normals oppose their winding. */
  faultyArea: { inverted: number; opposed: number };
  /** Its bones, each with the measures that it reaches in this model. */
  bones: (RigBone & { share: number; offset: number; bindError: number; stretch: number; silhouette: number })[];
}

/** Everything that the `rig/*` rules judge. Lists by bone are in the order of `bones`. */
export interface RigMeasurements {
  /** The model's rig. */
  bones: RigBone[];
  /** Whether it has the trunk and limb bones that the game's heroes share. Some checks apply only then. */
  isHero: boolean;
  /** The longest side of the box around those bones, or else around all. */
  size: number;
  /** Its counts. */
  counts: RigCounts;
  /** The game's model, when there is one. */
  reference: RigSummary | undefined;
  /** The bones that animation drives: the skeleton's, else the reference's animated ones, else the model's own. */
  drivenNames: string[];
  /** Vertices with faulty weights. */
  weightFaults: WeightFault[];
  /** By bone, how it sits in its surface. */
  shapes: BoneShape[];
  /** How thick a hero's limbs are along the thinnest axis of model space, over the thickest. */
  depth: number | undefined;
  /** A hero's mesh against its own rig, when any similarity fits. */
  meshFit: Fit | undefined;
  /** The rig against the reference's or, without one, against the way that heroes stand. */
  rigFit: Fit | undefined;
  /** The skin under animation. */
  deformation: Deformation;
  /** What it was posed by. */
  poseSource: "clips" | "testPoses";
  /** Its connected surfaces. */
  shells: Shell[];
  /** By vertex: 1 when its weights are at fault, its position in `shells`, and the bone that pulls it hardest; −1 for none. */
  vertices: { faultyWeights: Uint8Array; shell: Int32Array; bone: Int32Array };
}
