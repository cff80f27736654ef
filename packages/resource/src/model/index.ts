export { type Attachment, type Influence, moveInfluence } from "./attachments.js";
export { type Bindings, type GraphBinding, withBindings } from "./bindings.js";
export type { BufferKind, MeshBuffer, VertexAttribute } from "./buffers.js";
export type { Constraint } from "./constraints.js";
export type { DrawCall } from "./draw-calls.js";
export type { Rotation, Vector } from "./fields.js";
export type { Hitbox, HitboxSet } from "./hitboxes.js";
export { type KeyPath, type ModelKeyValues, withKeyValues } from "./key-values.js";
export { type Mesh, type MeshGeometry, readMesh } from "./mesh.js";
export type { InverseBind, MeshBone } from "./mesh-bones.js";
export {
  type BufferEdit,
  type MeshPlace,
  withAttachments,
  withBuffer,
  withMaterial,
  withMeshBones,
} from "./mesh-edits.js";
export { type ExternalParts, type MaterialGroup, type Model, readModel } from "./model.js";
export { hashName } from "./name-hash.js";
export { type Remapping, withRemapping } from "./remapping.js";
export { type Bone, BoneFlag, withRig } from "./rig.js";
export { readIndices, readTriangles } from "./triangles.js";
export { readNormals, readPositions, readWeights, type SkinWeights } from "./vertices.js";
