import { checkLimit } from "@modmend/binary";
import type { Kv3Object } from "@modmend/kv3";
import type { Resource } from "../resource.js";
import { type BonePose, readBonePose } from "../skeleton/bone-pose.js";
import { SKELETON_LIMITS } from "../skeleton/skeleton.js";
import { type ClipTrack, READ_OFFSET, readTrack } from "./track.js";

/** The most that a clip may hold. The frames are over nine hours at 30 a second. */
export const CLIP_LIMITS = { tracks: SKELETON_LIMITS.bones, frames: 2 ** 20, nesting: 8 } as const;

/** Something that happens during a clip. Times are fractions of the clip. */
export interface ClipEvent {
  /** The stored object, with the fields of its class. */
  readonly data: Kv3Object;
  readonly className: string;
  readonly start: number;
  readonly duration: number;
}

/** The motion of one skeleton. */
export interface Animation {
  /** The stored object, with the keys that this view does not know. */
  readonly data: Kv3Object;
  /** The skeleton's reference as stored, without `_c`. */
  readonly skeleton: string;
  readonly frames: number;
  /** Seconds from the first frame to the last. */
  readonly duration: number;
  /** Whether its tracks are differences from another pose. Scales are then added, so 0 changes nothing. */
  readonly additive: boolean;
  /** Whether its tracks store where their words start, as in the newer of the two layouts. */
  readonly hasReadOffsets: boolean;
  readonly tracks: readonly ClipTrack[];
  readonly wordsPerFrame: number;
  /** Every frame's little-endian 16-bit words. Never change them. */
  readonly poseData: Uint8Array;
  /** The movement of the whole character, apart from track 0: no pose, one, or one for each frame. */
  readonly rootMotion: readonly BonePose[];
  readonly events: readonly ClipEvent[];
  /** How many entries, outside the tracks, refer to bones by their position in the skeleton. */
  readonly boneIndexedChannels: number;
  /** How many sets of float channels the newer layout holds. They belong to channel sets of the skeleton. */
  readonly floatChannelSets: number;
  /** The motion of other skeletons that plays with this one. */
  readonly secondary: readonly Animation[];
}

/** An NM animation clip, a `.vnmclip_c`. */
export interface Clip extends Animation {
  /** The resource that it was read from. */
  readonly resource: Resource;
}

/**
 * Reads a clip in either layout, without decoding its frames. Throws a `FormatError` when its tracks, offsets and words do
 * not add up: `truncated`, `length-mismatch`, `bad-offset` or `pose-dimensions`.
 */
export function readClip(resource: Resource): Clip {
  return { resource, ...readAnimation(resource.kv3("DATA").object(), resource, 0) };
}

function readAnimation(data: Kv3Object, resource: Resource, depth: number): Animation {
  const frames = data.integer("m_nNumFrames");
  if (frames < 0) throw data.error("length-mismatch", `is ${frames}, but cannot be negative`, ["m_nNumFrames"]);
  checkLimit("frames", frames, CLIP_LIMITS.frames, resource);
  checkLimit("levels of secondary animations", depth, CLIP_LIMITS.nesting, resource);
  const settings = data.array("m_trackCompressionSettings");
  checkLimit("tracks", settings.length, CLIP_LIMITS.tracks, resource);
  let wordsPerFrame = 0;
  const tracks = settings.objects().map((stored) => {
    const track = readTrack(stored, wordsPerFrame);
    wordsPerFrame += track.words;
    return track;
  });
  const count = (key: string) => data.optionalArray(key)?.length ?? 0;
  const list = (key: string) => data.optionalArray(key)?.objects() ?? [];
  const rootMotion = data.optionalObject("m_rootMotion")?.optionalArray("m_transforms")?.arrays() ?? [];
  return {
    data,
    skeleton: data.string("m_skeleton", ""),
    frames,
    duration: data.number("m_flDuration", 0),
    additive: data.boolean("m_bIsAdditive", false),
    hasReadOffsets: tracks.some((track) => track.data.has(READ_OFFSET)),
    tracks,
    wordsPerFrame,
    poseData: readPoseData(data, frames, wordsPerFrame),
    rootMotion: rootMotion.map((pose) => readBonePose(pose, "the root motion")),
    events: list("m_events").map(readEvent),
    boneIndexedChannels: count("m_modelSpaceSamplingChain") + count("m_modelSpaceBoneSamplingIndices"),
    floatChannelSets: count("m_floatChannelData"),
    secondary: list("m_secondaryAnimations").map((inner) => readAnimation(inner, resource, depth + 1)),
  };
}

function readPoseData(data: Kv3Object, frames: number, wordsPerFrame: number): Uint8Array {
  const bytes = data.blob("m_compressedPoseData", new Uint8Array());
  const needed = 2 * wordsPerFrame * frames;
  if (bytes.length !== needed) {
    const reason = `has ${bytes.length} bytes, but ${frames} frames of ${wordsPerFrame} words need ${needed}`;
    throw data.error(bytes.length < needed ? "truncated" : "length-mismatch", reason, ["m_compressedPoseData"]);
  }
  if (needed === 0) return bytes;
  const offsets = data.array("m_compressedPoseOffsets");
  if (offsets.length !== frames)
    throw offsets.error("length-mismatch", `has ${offsets.length} entries for ${frames} frames`);
  offsets.numbers().forEach((offset, frame) => {
    const start = frame * wordsPerFrame;
    if (offset !== start)
      throw offsets.error("bad-offset", `is ${offset}, but that frame starts at word ${start}`, [frame]);
  });
  return bytes;
}

function readEvent(data: Kv3Object): ClipEvent {
  // Some builds store a time as a bare number.
  const time = (key: string) =>
    data.get(key)?.kind === "object" ? data.object(key).number("m_flValue", 0) : data.number(key, 0);
  return { data, className: data.string("_class", ""), start: time("m_flStartTime"), duration: time("m_flDuration") };
}
