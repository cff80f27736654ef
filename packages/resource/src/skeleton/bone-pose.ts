import type { Kv3Array } from "@modmend/kv3";

/** A bone's pose. It has the shape of a `Transform` in `@modmend/pose`. */
export interface BonePose {
  readonly position: readonly [x: number, y: number, z: number];
  readonly rotation: readonly [x: number, y: number, z: number, w: number];
  readonly scale: number;
}

type StoredPose = [number, number, number, number, number, number, number, number];

/** Reads the eight numbers of a pose, in which the scale is fourth. `owner` names it in the error. */
export function readBonePose(stored: Kv3Array, owner: string): BonePose {
  if (stored.length !== 8) {
    throw stored.error("pose-dimensions", `has ${stored.length} numbers for ${owner}, but a pose needs 8`);
  }
  const [x, y, z, scale, ...rotation] = stored.numbers() as StoredPose;
  return { position: [x, y, z], rotation, scale };
}
