import type { Hierarchy } from "@modmend/pose";
import { bindError, buildHierarchy, SAME_POSE } from "@modmend/pose";
import { scaled } from "@modmend/pose/internal";
import { type Bone, type Model, readModel, withMeshBones, withRig } from "@modmend/resource/model";
import { type Refusal, refuse } from "@modmend/rule";
import { isNearGameSize } from "../rig/size.js";

/** A vanilla hero is off by 0.006. */
const MAX_BIND_ERROR = 0.01;

export function objectToInverseBinds({ meshes }: Model, rig: Hierarchy): Refusal | undefined {
  if (meshes.length === 0) return refuse("no-embedded-mesh");
  for (const { bones, remapping, name: mesh } of meshes) {
    for (const [index, { name: bone, inverseBind }] of bones.entries()) {
      const joint = rig.joints[remapping[index] ?? -1];
      if (!joint || joint !== rig.getIgnoringCase(bone))
        return refuse("mesh-bone-unmapped", { mesh, bone, found: joint?.name });
      const found = bindError({ world: joint.world, inverseBind });
      if (!(found <= MAX_BIND_ERROR))
        return refuse("inverse-bind-disagrees", { mesh, bone, found, limit: MAX_BIND_ERROR });
    }
  }
  return undefined;
}

/** Spells bones as `names` do. Attachments, hitboxes, constraints and physics find bones in any case, and stay. */
export function respellBones(model: Model, names: readonly string[]): Model {
  const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
  const spelled = (name: string) => spellings.get(name.toLowerCase()) ?? name;
  if (model.rig.every(({ name }) => spelled(name) === name)) return model;
  const rigged = withRig(
    model.resource,
    model.rig.map((bone) => ({ ...bone, name: spelled(bone.name) })),
  );
  return readModel(
    model.meshes.reduce((draft, mesh) => {
      const bones = mesh.bones.map((bone) => ({ ...bone, name: spelled(bone.name), parent: spelled(bone.parent) }));
      return withMeshBones(draft, mesh, bones);
    }, rigged),
  );
}

/**
 * Takes off a small scale that was put on the root bones after the meshes were bound, if the inverse binds then agree.
 * Animation replaces the roots' poses, so it could never have shown.
 */
export function unscaleRoots(model: Model): Model {
  const isScaled = ({ parent, local }: Bone) =>
    parent < 0 && Math.abs(local.scale - 1) > SAME_POSE.scale && isNearGameSize(local.scale);
  if (!model.rig.some(isScaled)) return model;
  for (const movedRoots of [false, true]) {
    const bones = model.rig.map((bone) => {
      const { position, rotation, scale } = bone.local;
      const local = { position: movedRoots ? scaled(position, 1 / scale) : position, rotation, scale: 1 };
      return isScaled(bone) ? { ...bone, local } : bone;
    });
    const { hierarchy } = buildHierarchy(bones);
    if (hierarchy && !objectToInverseBinds(model, hierarchy)) return readModel(withRig(model.resource, bones));
  }
  return model;
}
