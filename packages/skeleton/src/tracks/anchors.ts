import { compose, type IndexedBone, poseExcess, type Transform } from "@modmend/pose";
import type { ClipTrack } from "@modmend/resource/internal";

/** A static track names a bone when it is this close to the bone's local bind pose. */
const ANCHOR_TOLERANCE = { coordinate: 0.005, scale: 0.001, angle: 0.002 };
/** Many helpers sit exactly on their parent, so an offset of zero identifies nothing. */
const MIN_ANCHOR_OFFSET = 0.0001;

/** Track numbers by bone name. */
export type Anchors = ReadonlyMap<string, number>;

/** A bone with each local pose that a clip may hold for its bind pose. */
export interface BindPose {
  readonly name: string;
  readonly locals: readonly Transform[];
}

/** A model turns its root to Y-up and a clip does not, so a clip holds the root's children as they are in model space. */
export function bindPosesOf(bones: readonly IndexedBone[]): BindPose[] {
  return bones.map(({ name, parent, local }) => {
    const above = bones[parent];
    return { name, locals: above?.parent === -1 ? [compose(above.local, local), local] : [local] };
  });
}

/** The bones that a clip identifies beyond doubt, by holding them wholly still in their bind pose. */
export function findAnchors(tracks: readonly ClipTrack[], bones: readonly BindPose[]): Anchors {
  const inBindPose = (track: ClipTrack) =>
    bonesAtOffset(track, bones).filter(({ locals }) =>
      locals.some((local) => !poseExcess(track.constant, local, ANCHOR_TOLERANCE)),
    );
  return uniqueMatches(tracks, (track) => (track.words === 0 ? inBindPose(track) : []));
}

/**
 * The bones that a clip identifies by their length alone. A limb that only rotates is no anchor, but its static offset
 * still tells it from its sibling.
 */
export function findOffsetHints(tracks: readonly ClipTrack[], bones: readonly BindPose[]): Anchors {
  return uniqueMatches(tracks, (track) => (track.isTranslationStatic ? bonesAtOffset(track, bones) : []));
}

function bonesAtOffset({ constant }: ClipTrack, bones: readonly BindPose[]): BindPose[] {
  const [x, y, z] = constant.position;
  if (!constant.position.some((coordinate) => Math.abs(coordinate) >= MIN_ANCHOR_OFFSET)) return [];
  const near = (a: number, b: number) => Math.abs(a - b) <= ANCHOR_TOLERANCE.coordinate;
  return bones.filter(({ locals }) =>
    locals.some(({ position }) => near(position[0], x) && near(position[1], y) && near(position[2], z)),
  );
}

/** The pairs in which the track matches only that bone, and the bone only that track. */
function uniqueMatches(tracks: readonly ClipTrack[], match: (track: ClipTrack) => readonly BindPose[]): Anchors {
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
