import { checkLimit } from "@modmend/binary";
import type { Kv3Array, Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import { type BonePose, readBonePose } from "./bone-pose.js";
import { type BoneMask, readMask } from "./masks.js";

/** The most that a skeleton may hold. A hero has a few hundred bones. */
export const SKELETON_LIMITS = { bones: 4096, masks: 1024 } as const;

/** One sampled bone. Its position in the skeleton is its track number in every clip. */
export interface SkeletonBone {
  readonly name: string;
  /** The parent's position, or −1 for a root. It is given as stored, and may be out of range. */
  readonly parent: number;
  /** The reference pose relative to the parent. */
  readonly local: BonePose;
  /** The reference pose in model space, as stored. */
  readonly world: BonePose;
}

/** An NM animation skeleton, a `.vnmskel_c`. */
export interface Skeleton {
  /** The resource that it was read from. */
  readonly resource: Resource;
  /** The stored object, with the keys that this view does not know. */
  readonly data: Kv3Object;
  /** The skeleton's own path when it was compiled. */
  readonly id: string;
  readonly bones: readonly SkeletonBone[];
  /** How many bones, from the first, are sampled at a distance. */
  readonly lowLodCount: number;
  readonly masks: readonly BoneMask[];
  /** Other skeletons that hang from a bone of this one, such as a weapon's. */
  readonly secondarySkeletons: readonly { readonly attachTo: string; readonly skeleton: string }[];
  readonly isProp: boolean;
}

const LOCAL_POSES = "m_parentSpaceReferencePose";
const WORLD_POSES = "m_modelSpaceReferencePose";

/**
 * Reads a skeleton. Throws a `FormatError` when its arrays do not line up (`length-mismatch`, `pose-dimensions`). Whether
 * the bones form a tree and the poses are finite is left to the caller, who may want to report every such fault.
 */
export function readSkeleton(resource: Resource): Skeleton {
  const data = resource.kv3("DATA").object();
  const masks = data.optionalArray("m_maskDefinitions");
  checkLimit("masks", masks?.length ?? 0, SKELETON_LIMITS.masks, resource);
  checkLimit("bones", data.array("m_boneIDs").length, SKELETON_LIMITS.bones, resource);
  const bones = readBones(data);
  const secondary = data.optionalArray("m_secondarySkeletons")?.objects() ?? [];
  return {
    resource,
    data,
    id: data.string("m_ID", ""),
    bones,
    lowLodCount: data.integer("m_numBonesToSampleAtLowLOD", bones.length),
    masks: masks?.objects().map(readMask) ?? [],
    secondarySkeletons: secondary.map((entry) => ({
      attachTo: entry.string("m_attachToBoneID", ""),
      skeleton: entry.string("m_skeleton", ""),
    })),
    isProp: data.boolean("m_bIsPropSkeleton", false),
  };
}

function readBones(data: Kv3Object): SkeletonBone[] {
  const names = data.array("m_boneIDs").strings();
  const perBone = (key: string, code: string): Kv3Array => {
    const column = data.array(key);
    if (column.length !== names.length)
      throw column.error(code, `has ${column.length} entries for ${names.length} bones`);
    return column;
  };
  const parents = perBone("m_parentIndices", "length-mismatch");
  const locals = perBone(LOCAL_POSES, "pose-dimensions");
  const worlds = perBone(WORLD_POSES, "pose-dimensions");
  return names.map((name, index) => ({
    name,
    parent: parents.integer(index),
    local: readBonePose(locals.array(index), `bone ${name}`),
    world: readBonePose(worlds.array(index), `bone ${name}`),
  }));
}

/** The skeleton with the reference poses of `source`, and their wire encoding, for every bone name that both have. */
export function withPosesFrom(skeleton: Skeleton, source: Skeleton): Resource {
  const sourceIndex = new Map(source.bones.map(({ name }, index) => [name, index]));
  let { data } = skeleton;
  for (const key of [LOCAL_POSES, WORLD_POSES]) {
    const poses = skeleton.bones.map(({ name }, index) => {
      const from = sourceIndex.get(name);
      return from === undefined ? data.array(key).array(index) : source.data.array(key).array(from);
    });
    data = data.with(key, source.data.array(key).withItems(poses));
  }
  return withData(skeleton, data);
}

/** The skeleton with other masks, which may come from any skeleton. */
export function withMasks(skeleton: Skeleton, masks: readonly BoneMask[]): Resource {
  return withData(
    skeleton,
    skeleton.data.with(
      "m_maskDefinitions",
      masks.map(({ data }) => data),
    ),
  );
}

function withData({ resource }: Skeleton, data: Kv3Object): Resource {
  return resource.withBlock("DATA", resource.kv3("DATA").withRoot(data));
}
