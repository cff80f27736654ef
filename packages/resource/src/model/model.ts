import { checkLimit } from "@modmend/binary";
import { remember } from "@modmend/binary/internal";
import type { Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import { type Bindings, readBindings } from "./bindings.js";
import { type Constraint, readConstraint } from "./constraints.js";
import { itemsAt, objectsAt, stringsAt } from "./fields.js";
import { type ModelKeyValues, readKeyValues } from "./key-values.js";
import { Mesh } from "./mesh.js";
import { type Remapping, readRemapping } from "./remapping.js";
import { type Bone, isStandardRig, readRig } from "./rig.js";

/** The other files that a model is made of, as references without `_c`. Empty references are left out. */
export interface ExternalParts {
  readonly meshes: readonly string[];
  /** Collision and hitbox physics. */
  readonly physics: readonly string[];
  /** Legacy animation and sequence groups. */
  readonly animationGroups: readonly string[];
  /** Models that lend their legacy animation. */
  readonly includeModels: readonly string[];
  /** Child models. */
  readonly childModels: readonly string[];
}

/** A set of materials. Group `n` replaces the materials of group 0 by position. */
export interface MaterialGroup {
  readonly name: string;
  readonly materials: readonly string[];
}

/** Real heroes have up to a few dozen. */
const MAX_MESHES = 4096;

/**
 * A read-only view of a `.vmdl_c`. Each part is decoded and checked when first asked for, and throws a `FormatError`
 * if it has the wrong shape. Whether indices and names agree between parts is left to the caller.
 */
export class Model {
  /** What is being viewed. Edits take it and return a new one. */
  readonly resource: Resource;
  #meshes: readonly Mesh[] | undefined;
  #remapping: Remapping | undefined;
  #groupMasks: readonly bigint[] | undefined;

  /** @internal */
  constructor(resource: Resource) {
    this.resource = resource;
  }

  /** The root of `DATA`, for fields that this view does not name. */
  get data(): Kv3Object {
    return this.resource.kv3("DATA").object();
  }

  /** The path at compile time, which need not be the file's. */
  get name(): string {
    return this.data.string("m_name", "");
  }

  /** Every bone. A prop may have none. */
  get rig(): readonly Bone[] {
    const skeleton = this.data.optionalObject("m_modelSkeleton");
    return skeleton ? readRig(skeleton) : [];
  }

  /** Whether the rig is exactly the seven known arrays, so that a new bone leaves no other list short. */
  get hasStandardRig(): boolean {
    return isStandardRig(this.data.optionalObject("m_modelSkeleton"));
  }

  /** The whole table. Each mesh has its own part as `remapping`. */
  get remapping(): Remapping {
    this.#remapping ??= readRemapping(this.data);
    return this.#remapping;
  }

  /** Its NM graphs and skeleton. */
  get bindings(): Bindings {
    return readBindings(this.data);
  }

  /** The parts that are not embedded. */
  get external(): ExternalParts {
    const named = (names: string[]) => names.filter((name) => name !== "");
    const list = (...keys: string[]) => named(keys.flatMap((key) => stringsAt(this.data, key)));
    return {
      meshes: list("m_refMeshes"),
      physics: list("m_refPhysicsData", "m_refPhysicsHitboxData"),
      animationGroups: list("m_refAnimGroups", "m_refSequenceGroups"),
      includeModels: list("m_refAnimIncludeModels"),
      childModels: named(objectsAt(this.data, "m_ExtParts").map((part) => part.string("m_refModel", ""))),
    };
  }

  /** Whether it has child models or bone-driven morphs, which hold on to bones by index. */
  get hasBoneDrivers(): boolean {
    return itemsAt(this.data, "m_ExtParts").length + itemsAt(this.data, "m_boneFlexDrivers").length > 0;
  }

  /** The names of the mesh groups. A name's position is its bit in the masks. */
  get meshGroups(): readonly string[] {
    return stringsAt(this.data, "m_meshGroups");
  }

  /** By mesh index, external meshes too: the groups that show the mesh. */
  get meshGroupMasks(): readonly bigint[] {
    const masks = this.data.optionalArray("m_refMeshGroupMasks");
    this.#groupMasks ??= masks?.items().map((_, mesh) => BigInt.asUintN(64, masks.bigint(mesh))) ?? [];
    return this.#groupMasks;
  }

  /** The groups that are shown until the game chooses others. */
  get defaultMeshGroupMask(): bigint {
    return BigInt.asUintN(64, this.data.bigint("m_nDefaultMeshGroupMask", -1n));
  }

  /** By mesh index, external meshes too: the LODs that show the mesh. */
  get lodMasks(): readonly number[] {
    return this.data.optionalArray("m_refLODGroupMasks")?.numbers() ?? [];
  }

  /** The distance at which each LOD starts. Empty for a model without LODs. */
  get lodDistances(): readonly number[] {
    return this.data.optionalArray("m_lodGroupSwitchDistances")?.numbers() ?? [];
  }

  /** Its alternative sets of materials. */
  get materialGroups(): readonly MaterialGroup[] {
    return objectsAt(this.data, "m_materialGroups").map((group) => ({
      name: group.string("m_name", ""),
      materials: stringsAt(group, "m_materials"),
    }));
  }

  /** The game's settings for this model, which are stored as text. */
  get keyValues(): ModelKeyValues {
    return readKeyValues(this.data.optionalObject("m_modelInfo"), this.resource.file);
  }

  /** The constraints under the text key `BoneConstraintList`. */
  get boneConstraints(): readonly Constraint[] {
    return objectsAt(this.keyValues.root, "BoneConstraintList").map(readConstraint);
  }

  /** The embedded meshes. Listing them decodes only `CTRL`. */
  get meshes(): readonly Mesh[] {
    this.#meshes ??= this.#listMeshes();
    return this.#meshes;
  }

  #listMeshes(): Mesh[] {
    if (!this.resource.blocks.some(({ kind }) => kind === "CTRL")) return [];
    const control = this.resource.kv3("CTRL").object();
    const entries = objectsAt(control, "embedded_meshes");
    checkLimit("meshes", entries.length, MAX_MESHES, this.resource);
    const meshes = entries.map((entry) => new Mesh(this, entry));
    if (new Set(meshes.map(({ block }) => block)).size === meshes.length) return meshes;
    throw control.error("bad-block-index", "lists two meshes with the same block", ["embedded_meshes"]);
  }
}

const viewOf = /* @__PURE__ */ remember((resource: Resource) => new Model(resource));

/** Views a compiled model. It reads nothing yet, and one resource always gives the same view. */
export function readModel(resource: Resource): Model {
  return viewOf(resource);
}
