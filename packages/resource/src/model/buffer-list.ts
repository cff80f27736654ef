import type { Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import type { BufferKind, StoredBuffer } from "./buffers.js";
import { objectsAt } from "./fields.js";
import { MAX_ATTRIBUTES, MAX_BUFFERS, readPackedBuffers } from "./packed-buffers.js";

export const BUFFER_LISTS = { vertex: "m_vertexBuffers", index: "m_indexBuffers" } as const;

/** Reads a block's position in the table, under the first of its names that is there. −1 means none. */
export function blockAt(resource: Resource, entry: Kv3Object, ...keys: [string, ...string[]]): number {
  const key = keys.find((name) => entry.has(name)) ?? keys[0];
  const block = entry.integer(key, -1);
  if (block >= -1 && block < resource.blocks.length) return block;
  throw entry.error("bad-block-index", `is ${block}, but the file has ${resource.blocks.length} blocks`, [key]);
}

export function packedBlockOf(resource: Resource, entry: Kv3Object): number {
  return blockAt(resource, entry, "vbib_block", "m_nVBIBBlock");
}

function describedBuffer(resource: Resource, entry: Kv3Object, kind: BufferKind): StoredBuffer {
  const block = blockAt(resource, entry, "m_nBlockIndex");
  const fields = objectsAt(entry, "m_inputLayoutFields");
  if (fields.length > MAX_ATTRIBUTES) {
    throw entry.error("limit-exceeded", `has ${fields.length} attributes, and the limit is ${MAX_ATTRIBUTES}`);
  }
  const count = entry.integer("m_nElementCount");
  const stride = entry.integer("m_nElementSizeInBytes");
  const stored = () => (block < 0 ? entry.blob("m_pData") : resource.block(block));
  return {
    file: resource.file,
    kind,
    count,
    stride,
    attributes: fields.map((field) => ({
      semantic: field.string("m_pSemanticName").toUpperCase(),
      semanticIndex: field.integer("m_nSemanticIndex", 0),
      format: field.integer("m_Format"),
      offset: field.integer("m_nOffset"),
    })),
    meshopt: entry.boolean("m_bMeshoptCompressed", false),
    zstd: entry.boolean("m_bCompressedZSTD", false),
    stored,
  };
}

/** Lists a mesh's buffers from its directory entry, or from the one block that holds them all in older files. */
export function listBuffers(resource: Resource, entry: Kv3Object, packed: number, kind: BufferKind): StoredBuffer[] {
  if (packed >= 0) return readPackedBuffers(resource.block(packed), kind, resource.file);
  const described = objectsAt(entry, BUFFER_LISTS[kind]);
  if (described.length > MAX_BUFFERS) {
    throw entry.error("limit-exceeded", `has ${described.length} ${kind} buffers, and the limit is ${MAX_BUFFERS}`);
  }
  return described.map((buffer) => describedBuffer(resource, buffer, kind));
}
