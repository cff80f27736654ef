import { angleBetween, compose, IDENTITY, type Quat, relativeTo, type Transform, type Vec3 } from "@modmend/pose";
import type { Resource } from "@modmend/resource";
import { type Model, readModel } from "@modmend/resource/model";
import { diagnoseRig, type RigDiagnosis } from "../diagnose.js";
import { driverOf, posesFor, type RigOptions, referenceOf } from "../measure/measure-rig.js";
import { clothPoser } from "../poses/cloth.js";
import { ROOT_BONE, readBones } from "../skin/bones.js";
import { readSkin, shownMeshes } from "../skin/read-skin.js";
import type { Skin } from "../skin/skin.js";
import { inverseBindsOf, type RenderWeights, toRenderWeights } from "./render-weights.js";

/** A camera point at rest, in model space, with `root_motion` held as the game's own model expects. */
export interface CameraPoint {
  /** The attachment's name. */
  name: string;
  /** Where it is. */
  position: Vec3;
  /** How it is turned; it looks along its own X. */
  rotation: Quat;
}

/** A model as plain data for a 3D view. Model space has X forward, Y left and Z up, in inches. */
export interface ModelPreview extends RenderWeights {
  /** Three numbers a vertex, at LOD 0. */
  positions: Float32Array;
  /** Three numbers a vertex; zeros where the model stores none. */
  normals: Float32Array;
  /** Two texture coordinates a vertex, from the top left; zeros where the model stores none. */
  uvs: Float32Array;
  /** Three vertices a triangle, counter-clockwise. */
  indices: Uint32Array;
  /** The ranges of `indices` that share a material. */
  parts: { mesh: string; material: string; start: number; count: number }[];
  /** The rig. `parent` is a position in this list or −1, and `inverseBind` is three rows of four. */
  bones: { name: string; parent: number; local: Transform; world: Transform; inverseBind: number[] }[];
  /** The pivots and the positions of the game's camera. */
  cameraPoints: CameraPoint[];
  /** The poses of the diagnosis, each with every bone's pose relative to its parent. Cloth follows what it is sewn to. */
  poses: { name: string; locals: Transform[] }[];
  /** The diagnosis, whose `vertexScores` go with `positions`. */
  diagnosis: RigDiagnosis;
}

const CAMERA_POINT = /^(near|far|gunaim)_\d+$|_pivot$|camera/i;

/** Reads a `.vmdl_c` for display. The result survives `structuredClone`. Throws as {@link diagnoseRig} does. */
export function previewModel(resource: Resource, options: RigOptions = {}): ModelPreview {
  const model = readModel(resource);
  const skin = readSkin(model, { withUvs: true });
  const own = { hierarchy: skin.hierarchy, bones: readBones(model) };
  const { joints } = skin.hierarchy;
  const reference = referenceOf(options);
  const inverseBinds = inverseBindsOf(skin);
  const withCloth = clothPoser(skin, own.bones);
  const inGame = options.reference && !("counts" in options.reference) ? readModel(options.reference) : model;
  return {
    positions: skin.positions,
    normals: skin.normals,
    uvs: skin.uvs,
    indices: skin.triangles,
    ...toRenderWeights(skin),
    parts: skin.parts.map(({ mesh, material, firstIndex, indexCount }) => ({
      mesh,
      material,
      start: firstIndex,
      count: indexCount,
    })),
    bones: joints.map(({ name, index, parent, local, world }) => ({
      name,
      parent: parent?.index ?? -1,
      local,
      world,
      inverseBind: inverseBinds[index] ?? [],
    })),
    cameraPoints: cameraPointsOf(model, skin, hasOlderFrame(inGame)),
    poses: posesFor(driverOf(own, reference), options.animation).poses.map((pose) => {
      const worlds = withCloth(pose);
      const locals = joints.map(({ index, parent }) =>
        relativeTo(worlds[parent?.index ?? -1] ?? IDENTITY, worlds[index] ?? IDENTITY),
      );
      return { name: pose.name, locals };
    }),
    diagnosis: diagnoseRig(resource, { ...options, reference }),
  };
}

/** Before the camera update, a pivot was turned so as to cancel the root's bind pose. Since then it is not turned. */
function hasOlderFrame(model: Model): boolean {
  const pivot = shownMeshes(model)[0]?.attachments.find(({ name }) => name.endsWith("_pivot"))?.influences[0];
  return pivot?.bone === ROOT_BONE && angleBetween(pivot.rotation, IDENTITY.rotation) > Math.PI / 3;
}

function cameraPointsOf(model: Model, { hierarchy }: Skin, keepsBindPose: boolean): CameraPoint[] {
  return (shownMeshes(model)[0]?.attachments ?? []).flatMap(({ name, influences: [influence] }) => {
    const bound = influence?.rootRelative ? IDENTITY : hierarchy.getIgnoringCase(influence?.bone ?? "")?.world;
    // Today's clips hold the root unturned, whatever its bind pose.
    const isUnturned = !keepsBindPose && influence?.bone === ROOT_BONE;
    const frame = bound && isUnturned ? { ...bound, rotation: IDENTITY.rotation } : bound;
    if (!influence || !frame || !CAMERA_POINT.test(name)) return [];
    const { position, rotation } = compose(frame, {
      position: influence.offset,
      rotation: influence.rotation,
      scale: 1,
    });
    return { name, position, rotation };
  });
}
