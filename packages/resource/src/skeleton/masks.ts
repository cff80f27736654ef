import { type Kv3Object, kv3 } from "@modmend/kv3";

/** How strongly a mask applies to one bone. */
export interface BoneWeight {
  readonly bone: string;
  readonly weight: number;
}

/** Weights by bone name. A list need not cover every bone. */
export interface WeightList {
  /** The stored object, with the keys that this view does not know. */
  readonly data: Kv3Object;
  readonly skeletonName: string;
  readonly weights: readonly BoneWeight[];
}

/** A named selection of bones, which graphs use to layer one animation over another. */
export interface BoneMask {
  /** The stored object, with the keys that this view does not know. */
  readonly data: Kv3Object;
  readonly id: string;
  readonly primary: WeightList;
  /** Lists for secondary skeletons. */
  readonly secondary: readonly WeightList[];
}

export function readMask(data: Kv3Object): BoneMask {
  return {
    data,
    id: data.string("m_ID"),
    primary: readWeightList(data.object("m_primaryWeightList")),
    secondary: data.optionalArray("m_secondaryWeightLists")?.objects().map(readWeightList) ?? [],
  };
}

function readWeightList(data: Kv3Object): WeightList {
  const bones = data.array("m_boneIDs").strings();
  const values = data.array("m_weights");
  if (values.length !== bones.length) {
    throw values.error("length-mismatch", `has ${values.length} weights for ${bones.length} bones`);
  }
  const weights = bones.map((bone, index) => ({ bone, weight: values.number(index) }));
  return { data, skeletonName: data.string("m_skeletonName", ""), weights };
}

/** The mask with other primary weights. A weight that is unchanged keeps its wire encoding. */
export function withMaskWeights(mask: BoneMask, weights: readonly BoneWeight[]): BoneMask {
  const list = mask.primary.data;
  const stored = list.array("m_weights");
  const earlier = new Map(mask.primary.weights.map(({ bone }, index) => [bone, index]));
  const values = weights.map(({ bone, weight }) => {
    const index = earlier.get(bone);
    if (index !== undefined && stored.number(index) === weight) return stored.require(index);
    // A plain number takes the width of the floats around it.
    return stored.length > 0 && stored.items().every(({ kind }) => kind === "float") ? weight : kv3.float(weight);
  });
  const edited = list
    .with(
      "m_boneIDs",
      weights.map(({ bone }) => bone),
    )
    .with("m_weights", values);
  return readMask(mask.data.with("m_primaryWeightList", edited));
}
