import { type IndexedBone, largestDifference, poseExcess } from "@modmend/pose";
import type { ClipTrack } from "@modmend/resource/clip";

/** A static track names a bone when it is this close to the bone's local bind pose. */
const ANCHOR_TOLERANCE = { coordinate: 0.005, scale: 0.001, angle: 0.002 };
/** Many helpers sit exactly on their parent, so an offset of zero identifies nothing. */
const MIN_ANCHOR_OFFSET = 0.0001;

/** Track numbers by bone name. */
export type Anchors = ReadonlyMap<string, number>;

/** The bones that a clip identifies beyond doubt, by holding them wholly still in their bind pose. */
export function findAnchors(tracks: readonly ClipTrack[], modelBones: readonly IndexedBone[]): Anchors {
  return uniqueMatches(tracks, (track) =>
    track.words === 0 && hasOffset(track)
      ? modelBones.filter(({ local }) => !poseExcess(track.constant, local, ANCHOR_TOLERANCE))
      : [],
  );
}

/**
 * The bones that a clip identifies by their length alone. A limb that only rotates is no anchor, but its static offset
 * still tells it from its sibling.
 */
export function findOffsetHints(tracks: readonly ClipTrack[], bones: readonly IndexedBone[]): Anchors {
  return uniqueMatches(tracks, (track) =>
    track.isTranslationStatic && hasOffset(track)
      ? bones.filter(
          ({ local }) => largestDifference(track.constant.position, local.position) <= ANCHOR_TOLERANCE.coordinate,
        )
      : [],
  );
}

function hasOffset({ constant }: ClipTrack): boolean {
  return constant.position.some((coordinate) => Math.abs(coordinate) >= MIN_ANCHOR_OFFSET);
}

/** The pairs in which the track matches only that bone, and the bone only that track. */
function uniqueMatches(tracks: readonly ClipTrack[], match: (track: ClipTrack) => readonly IndexedBone[]): Anchors {
  const anchors = new Map<string, number>();
  const matched = new Set<string>();
  tracks.forEach((track, index) => {
    const bones = match(track);
    for (const { name } of bones) {
      if (bones.length === 1 && !matched.has(name)) anchors.set(name, index);
      else anchors.delete(name);
      matched.add(name);
    }
  });
  return anchors;
}
