export type { BonePose } from "../skeleton/bone-pose.js";
export { withTrackOrder } from "./arrange-tracks.js";
export { type Animation, CLIP_LIMITS, type Clip, readClip } from "./clip.js";
export { decodeFrame } from "./decode-frame.js";
