import { remember } from "@modmend/binary/internal";
import type { Kv3Array, Kv3Object } from "@modmend/kv3";
import { perRepeatedList, type Rotation, rotationAt, type Vector, vectorAt, withNumbers } from "./fields.js";

/** One bone's share in an attachment. Its frame is the bone's, then `offset` and `rotation`. */
export interface Influence {
  /** Empty for an influence that is relative to the model. */
  readonly bone: string;
  readonly offset: Vector;
  readonly rotation: Rotation;
  readonly weight: number;
  /** Whether it is relative to the model and not to a bone. */
  readonly rootRelative: boolean;
}

/** A named point on a model, such as a muzzle or a camera position. */
export interface Attachment {
  /** The name that it is listed under. */
  readonly key: string;
  /** The name that it carries, which should equal `key`. */
  readonly name: string;
  /** How many influences it says are active. More than `influences` holds is a fault. */
  readonly influenceCount: number;
  /** The active influences. */
  readonly influences: readonly Influence[];
  readonly ignoresRotation: boolean;
  /** The stored entry, with its inactive slots and unknown fields. */
  readonly node: Kv3Object;
}

const NAMES = "m_influenceNames";
const OFFSETS = "m_vInfluenceOffsets";
const ROTATIONS = "m_vInfluenceRotations";
const WEIGHTS = "m_influenceWeights";
const ROOT_RELATIVE = "m_bInfluenceRootTransform";

const readAttachment = /* @__PURE__ */ remember((node: Kv3Object): Attachment => {
  const value = node.object("value");
  const influenceCount = value.integer("m_nInfluences");
  const [names, offsets] = [value.array(NAMES), value.array(OFFSETS)];
  const [rotations, weights] = [value.array(ROTATIONS), value.array(WEIGHTS)];
  const active = Math.min(influenceCount, names.length, offsets.length, rotations.length, weights.length);
  const influences: Influence[] = [];
  for (let slot = 0; slot < active; slot++) {
    influences.push({
      bone: names.string(slot, ""),
      offset: vectorAt(offsets, slot),
      rotation: rotationAt(rotations, slot),
      weight: weights.number(slot),
      rootRelative: value.optionalArray(ROOT_RELATIVE)?.boolean(slot, false) ?? false,
    });
  }
  const name = value.string("m_name", "");
  const ignoresRotation = value.boolean("m_bIgnoreRotation", false);
  return { key: node.string("key", ""), name, influenceCount, influences, ignoresRotation, node };
});

export const readAttachments = /* @__PURE__ */ perRepeatedList((list: Kv3Array): readonly Attachment[] =>
  list.objects().map(readAttachment),
);

/**
 * Gives one influence another offset and rotation, rounded to the width they are stored in. Everything else stays.
 * Store the result with `withAttachments`.
 */
export function moveInfluence(
  { node }: Attachment,
  slot: number,
  { offset, rotation }: Pick<Influence, "offset" | "rotation">,
): Attachment {
  const value = node.object("value");
  return readAttachment(
    node
      .setIn(["value", OFFSETS, slot], withNumbers(value.array(OFFSETS).array(slot), offset))
      .setIn(["value", ROTATIONS, slot], withNumbers(value.array(ROTATIONS).array(slot), rotation)),
  );
}
