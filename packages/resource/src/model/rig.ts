import { remember } from "@modmend/binary/internal";
import type { Kv3Array, Kv3Object } from "@modmend/kv3";
import { kv3 } from "@modmend/kv3";
import { Kv3Type } from "@modmend/kv3/internal";
import type { Resource } from "../resource.js";
import { type Rotation, rotationAt, type Vector, vectorAt, withNumbers } from "./fields.js";

/** A bone of the model's rig. A list of them is what `buildHierarchy` in `@modmend/pose` takes. */
export interface Bone {
  readonly name: string;
  /** The parent's index, or −1 for a root. As stored: it may be later in the list, or out of range. */
  readonly parent: number;
  /** The bind pose, relative to the parent. */
  readonly local: { readonly position: Vector; readonly rotation: Rotation; readonly scale: number };
  /** The radius of the geometry that the bone moves; 0 for a control. */
  readonly sphere: number;
  /** A sum of the engine's bone flags. */
  readonly flags: number;
}

/** The bits of {@link Bone.flags}. `VertexLod0 << n` marks use by the vertices of LOD `n`. */
export const BoneFlag = {
  FlexDriver: 0x4,
  Cloth: 0x8,
  Physics: 0x10,
  Attachment: 0x20,
  Animation: 0x40,
  Mesh: 0x80,
  Hitbox: 0x100,
  VertexLod0: 0x400,
  MergeRead: 0x40000,
  MergeWrite: 0x80000,
  PreAligned: 0x100000,
  RigidLength: 0x200000,
  Procedural: 0x400000,
} as const;

const SCALES = "m_boneScaleParent";
const COLUMNS = ["m_boneName", "m_nParent", "m_boneSphere", "m_nFlag", "m_bonePosParent", "m_boneRotParent", SCALES];

/** The engine stores a parent as an int16. Real heroes have up to 600 bones. */
const MAX_BONES = 32_767;

export const readRig = /* @__PURE__ */ remember((skeleton: Kv3Object): readonly Bone[] => {
  const count = skeleton.optionalArray("m_boneName")?.length ?? 0;
  if (count > MAX_BONES) throw skeleton.error("limit-exceeded", `has ${count} bones, and the limit is ${MAX_BONES}`);
  const column = (key: string) => {
    const array = skeleton.optionalArray(key) ?? kv3.array();
    if (array.length === count) return array;
    throw skeleton.error("bad-rig", `has ${array.length} items, but there are ${count} bones`, [key]);
  };
  const [parents, spheres, flags] = [column("m_nParent"), column("m_boneSphere"), column("m_nFlag")];
  const [positions, rotations] = [column("m_bonePosParent"), column("m_boneRotParent")];
  const scales = skeleton.has(SCALES) ? column(SCALES) : undefined;
  const names = column("m_boneName").strings();
  const [parentIndices, radii, flagBits, factors] = [
    integers(parents),
    spheres.numbers(),
    integers(flags),
    scales?.numbers(),
  ];
  return names.map((name, at) => ({
    name,
    parent: parentIndices[at] as number,
    local: { position: vectorAt(positions, at), rotation: rotationAt(rotations, at), scale: factors?.[at] ?? 1 },
    sphere: radii[at] as number,
    flags: flagBits[at] as number,
  }));
});

/** Reading a column as numbers makes no node for each item. `integer` words the error. */
function integers(column: Kv3Array): number[] {
  return column.numbers().map((value, at) => (Number.isSafeInteger(value) ? value : column.integer(at)));
}

export function isStandardRig(skeleton: Kv3Object | undefined): boolean {
  return skeleton?.size === COLUMNS.length && COLUMNS.every((key) => skeleton.get(key)?.kind === "array");
}

function withRows(column: Kv3Array, rows: readonly (readonly number[])[]): Kv3Array {
  const stored = column.arrays();
  const last = stored.at(-1) ?? kv3.array([], Kv3Type.Float64);
  return column.withItems(rows.map((row, index) => withNumbers(stored[index] ?? last, row)));
}

/** A column with nothing in it has no type to pass on, so its new items get the compiler's. */
function typed(column: Kv3Array | undefined, type: Kv3Type): Kv3Array {
  return column?.length ? column : kv3.array([], type);
}

/**
 * Replaces the rig. Unchanged values keep their encoding, and new ones take that of their column. Meshes are left
 * alone, so existing bones should keep their indices.
 */
export function withRig(resource: Resource, bones: readonly Bone[]): Resource {
  const data = resource.kv3("DATA");
  const stored = data.object().optionalObject("m_modelSkeleton") ?? kv3.object();
  const rows = (key: string, of: (bone: Bone) => readonly number[]) =>
    withRows(stored.optionalArray(key) ?? kv3.array(), bones.map(of));
  const numbers = (key: string, type: Kv3Type, of: (bone: Bone) => number) =>
    withNumbers(typed(stored.optionalArray(key), type), bones.map(of));
  const needsScales = stored.has(SCALES) || stored.size === 0 || bones.some(({ local }) => local.scale !== 1);
  const skeleton = stored.withEntries([
    ...stored.entries(),
    ["m_boneName", bones.map(({ name }) => name)],
    ["m_nParent", numbers("m_nParent", Kv3Type.Int32, ({ parent }) => parent)],
    ["m_boneSphere", numbers("m_boneSphere", Kv3Type.Float64, ({ sphere }) => sphere)],
    ["m_nFlag", numbers("m_nFlag", Kv3Type.UInt32, ({ flags }) => flags)],
    ["m_bonePosParent", rows("m_bonePosParent", ({ local }) => local.position)],
    ["m_boneRotParent", rows("m_boneRotParent", ({ local }) => local.rotation)],
    [SCALES, needsScales ? numbers(SCALES, Kv3Type.Float64, ({ local }) => local.scale) : undefined],
  ]);
  return resource.withBlock("DATA", data.setIn(["m_modelSkeleton"], skeleton));
}
