import { remember } from "@modmend/binary/internal";
import type { Kv3Array, Kv3Object } from "@modmend/kv3";
import { numbersAt, type Vector, vectorAt } from "./fields.js";

/** Three rows of four: row `r` gives coordinate `r` as `m[4r]·x + m[4r+1]·y + m[4r+2]·z + m[4r+3]`. */
// biome-ignore format: laid out as the matrix
export type InverseBind = readonly [
  number, number, number, number,
  number, number, number, number,
  number, number, number, number,
];

/** A bone in one mesh's own list, which is a subset of the rig. */
export interface MeshBone {
  readonly name: string;
  /** The nearest ancestor in the same list, or `""`. */
  readonly parent: string;
  /** From model space into the bone's space. */
  readonly inverseBind: InverseBind;
  /** The extent of the vertices that it moves, in its own space. All 0 for a bone that moves none. */
  readonly size: Vector;
  readonly sphere: number;
  /** The stored entry, with its unknown fields. */
  readonly node: Kv3Object;
}

function readMeshBone(node: Kv3Object): MeshBone {
  const box = node.optionalObject("m_bbox");
  return {
    name: node.string("m_boneName"),
    parent: node.string("m_parentName", ""),
    inverseBind: numbersAt(node, "m_invBindPose", 12) as unknown as InverseBind,
    size: box?.has("m_vecSize") ? vectorAt(box, "m_vecSize") : [0, 0, 0],
    sphere: node.number("m_flSphereRadius", 0),
    node,
  };
}

export const readMeshBones = /* @__PURE__ */ remember((list: Kv3Array): readonly MeshBone[] =>
  list.objects().map(readMeshBone),
);
