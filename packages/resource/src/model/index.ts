export { type Attachment, type Influence, moveInfluence } from "./attachments.js";
export { type Bindings, withBindings } from "./bindings.js";
export type { MeshBuffer } from "./buffers.js";
export type { DrawCall } from "./draw-calls.js";
export { type ModelKeyValues, withKeyValues } from "./key-values.js";
export { type Mesh, type MeshGeometry, readMesh } from "./mesh.js";
export type { MeshBone } from "./mesh-bones.js";
export {
  type BufferEdit,
  type MeshPlace,
  withAttachments,
  withBuffer,
  withMaterial,
  withMeshBones,
} from "./mesh-edits.js";
export { type Model, readModel } from "./model.js";
export { hashName } from "./name-hash.js";
export { type Remapping, withRemapping } from "./remapping.js";
export { type Bone, withRig } from "./rig.js";
export { readIndices, readTriangles } from "./triangles.js";
export { readNormals, readPositions, readWeights, type SkinWeights } from "./vertices.js";
