import { type Kv3Object, kv3ToJson } from "@modmend/kv3";
import {
  type BoneMask,
  type BoneWeight,
  readSkeleton,
  type Skeleton,
  type SkeletonBone,
} from "@modmend/resource/skeleton";
import { defineFact } from "@modmend/rule";

/** A member that is compared without being understood: its key, and its value as JSON. */
export type Setting = readonly [key: string, json: string];

/** A mask as plain data. */
export interface MaskSummary {
  readonly id: string;
  readonly weights: readonly BoneWeight[];
  /** Every other member of the mask and of its primary weight list. */
  readonly settings: readonly Setting[];
  /** Each secondary weight list, as JSON. */
  readonly secondary: readonly string[];
}

/** All that the rules need to know of a skeleton to judge it, as plain data that a baseline file can hold. */
export interface SkeletonSummary {
  readonly bones: readonly SkeletonBone[];
  readonly lowLodCount: number;
  readonly masks: readonly MaskSummary[];
  /** Every member apart from the bones, the LOD count and the masks. */
  readonly settings: readonly Setting[];
}

const LAYOUT_KEYS = [
  "m_boneIDs",
  "m_parentIndices",
  "m_parentSpaceReferencePose",
  "m_modelSpaceReferencePose",
  "m_numBonesToSampleAtLowLOD",
  "m_maskDefinitions",
];

/** The game's skeletons. List it in the `facts` of a rule that asks for one. */
export const skeletonFact = /* @__PURE__ */ defineFact<SkeletonSummary>({
  id: "nm-skeleton-1",
  appliesTo: (path) => path.endsWith(".vnmskel_c"),
  extract: async (file) => summarise(readSkeleton(await file.resource())),
});

export function summarise(skeleton: Skeleton | SkeletonSummary): SkeletonSummary {
  if (!("data" in skeleton)) return skeleton;
  const { bones, lowLodCount, masks, data } = skeleton;
  return { bones, lowLodCount, masks: masks.map(summariseMask), settings: settingsOf(data, LAYOUT_KEYS) };
}

function summariseMask({ id, data, primary, secondary }: BoneMask): MaskSummary {
  return {
    id,
    weights: primary.weights,
    settings: [
      ...settingsOf(data, ["m_ID", "m_primaryWeightList", "m_secondaryWeightLists"]),
      ...settingsOf(primary.data, ["m_boneIDs", "m_weights"]),
    ],
    secondary: secondary.map((list) => JSON.stringify(kv3ToJson(list.data))),
  };
}

function settingsOf(data: Kv3Object, except: readonly string[]): Setting[] {
  return data
    .entries()
    .filter(([key]) => !except.includes(key))
    .map(([key, value]) => [key, JSON.stringify(kv3ToJson(value))]);
}
