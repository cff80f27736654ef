import type { Resource } from "@modmend/resource";
import { type Model, readModel } from "@modmend/resource/model";
import { readSkeleton } from "@modmend/resource/skeleton";
import { clipPoses, type RigAnimation } from "../poses/animation.js";
import { buildTestPoses } from "../poses/test-poses.js";
import { limbsOf, readBones, sizeOf } from "../skin/bones.js";
import { hierarchyOf, readSkin } from "../skin/read-skin.js";
import { dominantBones, type Skin } from "../skin/skin.js";
import { measureBoneShapes } from "./bone-shapes.js";
import { measureDeformation, type Rig } from "./deformation.js";
import type { RigCounts, RigMeasurements, RigSummary } from "./measurements.js";
import { fitMeshToRig, fitRigToConvention, fitRigToReference } from "./placement.js";
import { areaOf, hasOpposedNormals, isInsideOut } from "./shell-faults.js";
import { measureShells, type Shell } from "./shells.js";
import { measureWeights } from "./weights.js";

/** What a model is compared with, and posed by. */
export interface RigOptions {
  /** The game's model that it replaces, or a summary of that. Its rig then drives the model, as it will in the game. */
  reference?: Resource | RigSummary | undefined;
  /** The game's clips, in place of the built test poses. */
  animation?: RigAnimation | undefined;
}

/**
 * Measures a `.vmdl_c` at LOD 0. Every `rig/*` rule judges the result.
 * Throws a `FormatError` when a file is damaged, or past {@link RIG_LIMITS}.
 */
export function measureRig(resource: Resource, options: RigOptions = {}): RigMeasurements {
  const model = readModel(resource);
  const skin = readSkin(model);
  const own = { hierarchy: skin.hierarchy, bones: readBones(model) };
  const reference = referenceOf(options);
  const driver = driverOf(own, reference);
  const { shapes, depth } = measureBoneShapes(skin);
  const { shells, shellOf } = measureShells(skin);
  const { faults, faulty } = measureWeights(skin);
  const { poses, source } = posesFor(driver, options.animation);
  const deformation = measureDeformation(skin, own.bones, driver, poses);
  const drivenNames = options.animation
    ? readSkeleton(options.animation.skeleton).bones.map(({ name }) => name)
    : driver.bones.filter(({ role }) => role === "animated").map(({ name }) => name);
  return {
    bones: own.bones,
    isHero: limbsOf(skin.hierarchy).length > 0,
    size: sizeOf(skin.hierarchy),
    counts: countsOf(model, skin, shells),
    reference,
    drivenNames,
    weightFaults: faults,
    shapes,
    depth,
    meshFit: fitMeshToRig(skin.hierarchy, shapes),
    rigFit: driver === own ? fitRigToConvention(own.hierarchy) : fitRigToReference(own.hierarchy, driver.hierarchy),
    deformation,
    poseSource: source,
    shells,
    vertices: { faultyWeights: faulty, shell: shellOf, bone: dominantBones(skin) },
  };
}

/** What a diagnosis needs to know of the game's model, as small plain data. */
export function summariseRig(resource: Resource, { animation }: Pick<RigOptions, "animation"> = {}): RigSummary {
  const {
    bones,
    shapes,
    deformation,
    counts,
    depth = 1,
    meshFit,
    weightFaults,
    shells,
  } = measureRig(resource, { animation });
  return {
    counts,
    depth,
    meshScale: meshFit?.scale ?? 1,
    weightFaults: [...new Set(weightFaults.map(({ kind }) => kind))],
    faultyArea: { inverted: areaOf(shells.filter(isInsideOut)), opposed: areaOf(shells.filter(hasOpposedNormals)) },
    bones: bones.map((bone, index) => ({
      ...bone,
      share: shapes[index]?.share ?? 0,
      offset: shapes[index]?.offset ?? 0,
      bindError: shapes[index]?.bindError ?? 0,
      stretch: deformation.stretch[index]?.value ?? 0,
      silhouette: deformation.silhouette[index]?.value ?? 0,
    })),
  };
}

export function referenceOf({ reference, animation }: RigOptions): RigSummary | undefined {
  return reference && ("counts" in reference ? reference : summariseRig(reference, { animation }));
}

/** The rig whose poses the model is given: the game's, unless that has no bones. */
export function driverOf(own: Rig, reference: RigSummary | undefined): Rig {
  return reference?.bones.length ? { hierarchy: hierarchyOf(reference.bones, undefined), bones: reference.bones } : own;
}

export function posesFor({ hierarchy, bones }: Rig, animation: RigAnimation | undefined) {
  const poses = animation ? clipPoses(animation) : [];
  if (poses.length > 0) return { poses, source: "clips" as const };
  return { poses: buildTestPoses(hierarchy, bones), source: "testPoses" as const };
}

function countsOf(model: Model, skin: Skin, shells: readonly Shell[]): RigCounts {
  const closedShells = shells.filter(({ closed }) => closed).length;
  return {
    vertices: skin.positions.length / 3,
    triangles: skin.triangles.length / 3,
    bones: model.rig.length,
    lods: Math.max(1, model.lodDistances.length),
    closedShells,
    openShells: shells.length - closedShells,
  };
}
