import { type Kv3Object, kv3 } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import type { BonePose } from "../skeleton/bone-pose.js";
import type { Clip } from "./clip.js";
import { type ClipTrack, READ_OFFSET, TRANSLATION_RANGES } from "./track.js";

/** The compiler gives a static range this length, though nothing reads it. */
const STATIC_RANGE_LENGTH = Math.fround(0.1);

/**
 * The clip with its tracks in a new order. Each slot is the number of an existing track, or the pose of a new static one.
 * Compressed words move with their track and are never decoded, and the clip keeps its layout, frame offsets, root motion
 * and events. Bone-indexed channels are not adjusted. Throws a `RangeError` unless every track is used exactly once.
 */
export function withTrackOrder(clip: Clip, slots: readonly (number | BonePose)[]): Resource {
  const kept = slots.flatMap((slot) => (typeof slot === "number" ? [trackAt(clip, slot)] : []));
  if (kept.length !== clip.tracks.length || new Set(kept).size !== kept.length) {
    throw new RangeError(`A new order must use each of the clip's ${clip.tracks.length} tracks once`);
  }
  let offset = 0;
  const settings = slots.map((slot) => {
    const { data, words } = typeof slot === "number" ? trackAt(clip, slot) : staticTrack(trackAt(clip, 0).data, slot);
    const placed = clip.hasReadOffsets ? data.with(READ_OFFSET, offset) : data;
    offset += words;
    return placed;
  });
  let data = clip.data.with("m_trackCompressionSettings", settings);
  if (clip.poseData.length > 0) data = data.with("m_compressedPoseData", moveWords(clip, kept));
  return clip.resource.withBlock("DATA", clip.resource.kv3("DATA").withRoot(data));
}

function trackAt({ tracks }: Clip, index: number): ClipTrack {
  const track = tracks[index];
  if (!track) throw new RangeError(`There is no track ${index} in a clip of ${tracks.length} tracks`);
  return track;
}

/** Copies a sibling, so that the new track has the keys, the order and the encodings of its clip. */
function staticTrack(sibling: Kv3Object, pose: BonePose): Pick<ClipTrack, "data" | "words"> {
  let data = sibling;
  const setFloat = (path: readonly (string | number)[], value: number) => {
    data = data.setIn(path, data.getIn(path)?.kind === "float" ? value : kv3.float(value));
  };
  const setRange = (key: string, start: number) => {
    setFloat([key, "m_flRangeStart"], start);
    setFloat([key, "m_flRangeLength"], STATIC_RANGE_LENGTH);
  };
  for (const axis of [0, 1, 2] as const) setRange(TRANSLATION_RANGES[axis], pose.position[axis]);
  setRange("m_scaleRange", pose.scale);
  for (const [index, component] of pose.rotation.entries()) setFloat(["m_constantRotation", index], component);
  for (const part of ["Rotation", "Translation", "Scale"]) data = data.with(`m_bIs${part}Static`, true);
  return { data, words: 0 };
}

function moveWords({ poseData, wordsPerFrame }: Clip, order: readonly ClipTrack[]): Uint8Array {
  const moved = new Uint8Array(poseData.length);
  const animated = order.filter(({ words }) => words > 0);
  for (let frameStart = 0, target = 0; frameStart < poseData.length; frameStart += 2 * wordsPerFrame) {
    for (const { wordOffset, words } of animated) {
      const source = frameStart + 2 * wordOffset;
      for (let byte = 0; byte < 2 * words; byte++) moved[target++] = poseData[source + byte] as number;
    }
  }
  return moved;
}
