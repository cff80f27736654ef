import type { BonePose } from "../skeleton/bone-pose.js";
import type { Animation } from "./clip.js";
import type { ClipTrack } from "./track.js";

/** Each track's pose at one frame, relative to its parent. Throws a `RangeError` for a frame that the clip lacks. */
export function decodeFrame({ frames, tracks, wordsPerFrame, poseData }: Animation, frame: number): BonePose[] {
  if (!Number.isInteger(frame) || frame < 0 || frame >= frames) {
    throw new RangeError(`There is no frame ${frame} in a clip of ${frames} frames`);
  }
  const words = new DataView(poseData.buffer, poseData.byteOffset, poseData.byteLength);
  let position = frame * wordsPerFrame;
  const next = () => words.getUint16(2 * position++, true);
  return tracks.map((track) => decodeTrack(track, next));
}

function decodeTrack(track: ClipTrack, next: () => number): BonePose {
  const { constant, rangeLengths } = track;
  const ranged = (start: number, length: number) => start + (next() / 0xffff) * length;
  const along = (axis: 0 | 1 | 2) => ranged(constant.position[axis], rangeLengths.position[axis]);
  const rotation = track.isRotationStatic ? constant.rotation : decodeRotation(next(), next(), next());
  const position: BonePose["position"] = track.isTranslationStatic ? constant.position : [along(0), along(1), along(2)];
  const scale = track.isScaleStatic ? constant.scale : ranged(constant.scale, rangeLengths.scale);
  return { position, rotation, scale };
}

/** Three components have 15 bits each. The top bits of the first two words say which one, the largest, is left out. */
function decodeRotation(first: number, second: number, third: number): BonePose["rotation"] {
  const component = (word: number) => ((word & 0x7fff) / 0x7fff) * Math.SQRT2 - Math.SQRT1_2;
  const [a, b, c] = [component(first), component(second), component(third)];
  const largest = Math.sqrt(Math.max(0, 1 - a * a - b * b - c * c));
  if (first >> 15) return second >> 15 ? [a, b, c, largest] : [a, b, largest, c];
  return second >> 15 ? [a, largest, b, c] : [largest, a, b, c];
}
