import type { Kv3Array, Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import { type Attachment, readAttachments } from "./attachments.js";
import { blockAt, listBuffers, packedBlockOf } from "./buffer-list.js";
import { type BufferKind, type MeshBuffer, openBuffer } from "./buffers.js";
import { type Constraint, readConstraint } from "./constraints.js";
import { type DrawCall, readDrawCalls } from "./draw-calls.js";
import { objectsAt } from "./fields.js";
import { type HitboxSet, readHitboxSets } from "./hitboxes.js";
import { type MeshBone, readMeshBones } from "./mesh-bones.js";
import type { Remapping } from "./remapping.js";
import { sliceOf } from "./remapping.js";

const EVERY_GROUP = 0xffff_ffff_ffff_ffffn;
const EVERY_LOD = 0xff;

/** What a mesh holds by itself, embedded or in a `.vmesh_c`. Each part is decoded when first asked for. */
export class MeshGeometry {
  /** Its number in the model's lists of meshes; 0 for a file of its own. */
  readonly index: number;
  /** The position of its `MDAT` or `DATA` block in the resource's table. */
  readonly block: number;
  readonly #resource: Resource;
  readonly #directory: Kv3Object;
  readonly #packed: number;
  #vertexBuffers: readonly MeshBuffer[] | undefined;
  #indexBuffers: readonly MeshBuffer[] | undefined;
  #drawCalls: readonly DrawCall[] | undefined;
  #attachments: readonly Attachment[] | undefined;
  #hitboxSets: readonly HitboxSet[] | undefined;

  /** @internal */
  constructor(resource: Resource, place: { index: number; block: number; directory: Kv3Object; packed: number }) {
    this.#resource = resource;
    this.#directory = place.directory;
    this.#packed = place.packed;
    this.index = place.index;
    this.block = place.block;
  }

  /** The name given in errors. */
  get file(): string | undefined {
    return this.#resource.file;
  }

  /** The root of its block, for fields that this view does not name. */
  get data(): Kv3Object {
    return this.#resource.kv3(this.block).object();
  }

  /** The bones that vertices refer to by position. */
  get bones(): readonly MeshBone[] {
    const list = this.data.optionalObject("m_skeleton")?.optionalArray("m_bones");
    return list ? readMeshBones(list) : [];
  }

  /** The length of {@link bones}, without reading them. */
  get boneCount(): number {
    return this.data.optionalObject("m_skeleton")?.optionalArray("m_bones")?.length ?? 0;
  }

  /** A hero repeats the same attachments in every mesh. */
  get attachments(): readonly Attachment[] {
    this.#attachments ??= this.#repeated("m_attachments", readAttachments);
    return this.#attachments;
  }

  /** A hero repeats the same hitboxes in every mesh. */
  get hitboxSets(): readonly HitboxSet[] {
    this.#hitboxSets ??= this.#repeated("m_hitboxsets", readHitboxSets);
    return this.#hitboxSets;
  }

  /** The entries of `m_constraints`. Heroes keep theirs in `Model.boneConstraints` instead. */
  get constraints(): readonly Constraint[] {
    return objectsAt(this.data, "m_constraints").map(readConstraint);
  }

  /** The draw calls of all its scene objects. */
  get drawCalls(): readonly DrawCall[] {
    this.#drawCalls ??= readDrawCalls(this.data);
    return this.#drawCalls;
  }

  /** Read them with `readPositions`, `readNormals` and `readWeights`. */
  get vertexBuffers(): readonly MeshBuffer[] {
    this.#vertexBuffers ??= this.#buffers("vertex");
    return this.#vertexBuffers;
  }

  /** Read them with `readIndices` or `readTriangles`. */
  get indexBuffers(): readonly MeshBuffer[] {
    this.#indexBuffers ??= this.#buffers("index");
    return this.#indexBuffers;
  }

  #repeated<T>(key: string, read: (list: Kv3Array, model: object) => readonly T[]): readonly T[] {
    const list = this.data.optionalArray(key);
    return list ? read(list, this.#resource) : [];
  }

  #buffers(kind: BufferKind): MeshBuffer[] {
    return listBuffers(this.#resource, this.#directory, this.#packed, kind).map(openBuffer);
  }
}

/** What a mesh needs of its model. */
interface MeshOwner {
  readonly resource: Resource;
  readonly remapping: Remapping;
  readonly meshGroupMasks: readonly bigint[];
  readonly lodMasks: readonly number[];
}

/** A mesh embedded in a model. */
export class Mesh extends MeshGeometry {
  readonly name: string;
  readonly #model: MeshOwner;
  readonly #morphBlock: number;

  /** @internal */
  constructor(model: MeshOwner, directory: Kv3Object) {
    const { resource } = model;
    const block = blockAt(resource, directory, "m_nDataBlock", "data_block");
    if (block < 0) throw directory.error("bad-block-index", "names no block for its mesh");
    const index = directory.integer(directory.has("mesh_index") ? "mesh_index" : "m_nMeshIndex");
    super(resource, { index, block, directory, packed: packedBlockOf(resource, directory) });
    this.name = directory.string(directory.has("name") ? "name" : "m_Name", "");
    this.#model = model;
    this.#morphBlock = blockAt(resource, directory, "m_nMorphBlock", "morph_block");
  }

  /** Whether it has morph targets, embedded or in another file. */
  get hasMorphs(): boolean {
    return this.#morphBlock >= 0 || this.data.string("m_morphSet", "") !== "";
  }

  /**
   * The rig index of each of its bones, then an entry for each morph, then the rig index of each of its hitboxes. As
   * stored: they may be out of range.
   */
  get remapping(): readonly number[] {
    return sliceOf(this.#model.remapping, this.index);
  }

  /** Bit `n` is set when mesh group `n` shows it. */
  get groupMask(): bigint {
    return this.#model.meshGroupMasks[this.index] ?? EVERY_GROUP;
  }

  /** Bit `n` is set when LOD `n` shows it. */
  get lodMask(): number {
    return this.#model.lodMasks[this.index] ?? EVERY_LOD;
  }
}

/** Views a `.vmesh_c`, a mesh in a file of its own. */
export function readMesh(resource: Resource): MeshGeometry {
  const directory = resource.kv3("DATA").object();
  const position = (...kinds: string[]) => resource.blocks.findIndex(({ kind }) => kinds.includes(kind));
  return new MeshGeometry(resource, { index: 0, block: position("DATA"), directory, packed: position("VBIB", "MBUF") });
}
