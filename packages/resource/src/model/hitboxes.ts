import type { Kv3Array, Kv3Object } from "@modmend/kv3";
import { objectsAt, perRepeatedList, type Vector, vectorAt } from "./fields.js";

/** A volume that takes hits, in the space of one rig bone. */
export interface Hitbox {
  readonly name: string;
  /** May be empty, and need not be among its mesh's own bones. */
  readonly bone: string;
  /** 0 is a box, 1 a sphere and 2 a capsule. */
  readonly shape: number;
  /** Opposite corners of a box, or the two ends of a capsule, so `min` may exceed `max`. */
  readonly min: Vector;
  readonly max: Vector;
  readonly radius: number;
  /** Whether it follows only the bone's position. */
  readonly translationOnly: boolean;
}

/** The hitboxes that are active together. */
export interface HitboxSet {
  readonly name: string;
  readonly hitboxes: readonly Hitbox[];
}

function readHitbox(box: Kv3Object): Hitbox {
  return {
    name: box.string("m_name", ""),
    bone: box.string("m_sBoneName", ""),
    shape: box.integer("m_nShapeType", 0),
    min: vectorAt(box, "m_vMinBounds"),
    max: vectorAt(box, "m_vMaxBounds"),
    radius: box.number("m_flShapeRadius", 0),
    translationOnly: box.boolean("m_bTranslationOnly", false),
  };
}

export const readHitboxSets = /* @__PURE__ */ perRepeatedList((list: Kv3Array): readonly HitboxSet[] =>
  list.objects().map((entry) => {
    const set = entry.optionalObject("value") ?? entry;
    return { name: set.string("m_name", ""), hitboxes: objectsAt(set, "m_HitBoxes").map(readHitbox) };
  }),
);
