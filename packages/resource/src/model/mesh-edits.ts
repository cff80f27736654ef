import type { Kv3Document } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import type { Attachment } from "./attachments.js";
import { BUFFER_LISTS, blockAt, packedBlockOf } from "./buffer-list.js";
import type { BufferKind } from "./buffers.js";
import { type DrawCall, materialKey } from "./draw-calls.js";
import { reference, withNumbers } from "./fields.js";
import type { MeshGeometry } from "./mesh.js";
import type { MeshBone } from "./mesh-bones.js";
import { readModel } from "./model.js";
import { replacePackedBuffer } from "./packed-buffers.js";

/** Names a mesh by its block, so a view of any earlier draft of the same model will do. */
export type MeshPlace = Pick<MeshGeometry, "block">;

function editMesh(resource: Resource, { block }: MeshPlace, edit: (data: Kv3Document) => Kv3Document): Resource {
  return resource.withBlock(block, edit(resource.kv3(block)));
}

/** Replaces a mesh's attachments. Each is stored as its `node`, so it may come from any model or `moveInfluence`. */
export function withAttachments(resource: Resource, mesh: MeshPlace, attachments: readonly Attachment[]): Resource {
  const nodes = attachments.map(({ node }) => node);
  return editMesh(resource, mesh, (data) => data.setIn(["m_attachments"], nodes));
}

/** Replaces a mesh's bones. Each is its `node` with its name, parent and inverse bind. The remapping is left alone. */
export function withMeshBones(resource: Resource, mesh: MeshPlace, bones: readonly MeshBone[]): Resource {
  const nodes = bones.map(({ node, name, parent, inverseBind }) =>
    node
      .with("m_boneName", name)
      .with("m_parentName", parent)
      .with("m_invBindPose", withNumbers(node.array("m_invBindPose"), inverseBind)),
  );
  return editMesh(resource, mesh, (data) => data.setIn(["m_skeleton", "m_bones"], nodes));
}

/** Gives one draw call another material, and lists it among the resource's references. */
export function withMaterial(resource: Resource, mesh: MeshPlace, { path }: DrawCall, material: string): Resource {
  return editMesh(resource, mesh, (data) => {
    const call = data.getIn(path);
    if (call?.kind !== "object") throw new RangeError("The mesh has no such draw call.");
    return data.setIn(path, call.with(materialKey(call), reference(material)));
  }).withReferences([material]);
}

/** New content for one of a mesh's buffers. */
export interface BufferEdit {
  kind: BufferKind;
  /** A position in the mesh's `vertexBuffers` or `indexBuffers`. */
  index: number;
  /** Uncompressed elements in the buffer's own layout. Their number may change; draw calls are left alone. */
  bytes: Uint8Array;
}

/** Replaces a vertex or index buffer of an embedded mesh, in either layout. It is stored uncompressed. */
export function withBuffer(resource: Resource, { block }: MeshPlace, edit: BufferEdit): Resource {
  const { kind, index, bytes } = edit;
  const { meshes } = readModel(resource);
  const position = meshes.findIndex((mesh) => mesh.block === block);
  const stride = meshes[position]?.[`${kind}Buffers`][index]?.stride;
  if (stride === undefined) throw new RangeError(`The mesh has no ${kind} buffer ${index}.`);
  if (bytes.length % stride !== 0) throw new RangeError(`${bytes.length} bytes are not whole elements of ${stride}.`);

  const control = resource.kv3("CTRL");
  const directory = control.object().array("embedded_meshes").object(position);
  const packed = packedBlockOf(resource, directory);
  if (packed >= 0) return resource.withBlock(packed, replacePackedBuffer(resource.block(packed), { ...edit, stride }));

  const stored = directory.array(BUFFER_LISTS[kind]).object(index);
  const content = blockAt(resource, stored, "m_nBlockIndex");
  const entry = (content < 0 ? stored.with("m_pData", bytes) : stored)
    .with("m_nElementCount", bytes.length / stride)
    .with("m_bMeshoptCompressed", false)
    .with("m_bCompressedZSTD", false);
  const listed = resource.withBlock(
    "CTRL",
    control.setIn(["embedded_meshes", position, BUFFER_LISTS[kind], index], entry),
  );
  return content < 0 ? listed : listed.withBlock(content, bytes);
}
