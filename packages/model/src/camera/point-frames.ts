import type { Quat } from "@modmend/pose";
import { angleBetween, IDENTITY } from "@modmend/pose";
import { distance, magnitude, multiplyQuats } from "@modmend/pose/internal";
import type { Attachment, Influence, Model } from "@modmend/resource/model";
import { type Refusal, refuse } from "@modmend/rule";
import type { ModelPair } from "../step.js";
import { attachmentLists, findPoint, PIVOTS, sameName } from "./points.js";

export const ROOT = "root_motion";
/** The pivots' rotation before the update. It cancelled the root's bind rotation, which animation now replaces. */
const OLD_FRAME: Quat = [-0.5, -0.5, -0.5, 0.5];
const INTO_CURRENT_FRAME: Quat = [0.5, 0.5, 0.5, 0.5];
const MAX_FRAME_ERROR_RADIANS = 0.0002;
/** How far from the game's point an author's may be, as a share of its distance from the root, and still match it. */
const NEARBY = 0.25;

/** `either` is a point on the root itself that equals the game's: it is right as it is, and shows nothing. */
export type Frame = "old" | "current" | "either" | "unrecognised" | "absent";

type Placed = Pick<Influence, "offset" | "rotation">;

/** The change of basis only swaps axes, so the offset needs no arithmetic. */
export function intoCurrentFrame({ offset: [left, up, forward], rotation }: Placed): Placed {
  return { offset: [forward, left, up], rotation: multiplyQuats(INTO_CURRENT_FRAME, rotation) };
}

export function rootInfluence(point: Attachment | undefined): Influence | undefined {
  return point?.influences.find(({ bone }) => sameName(bone, ROOT));
}

const sameRotation = (a: Quat, b: Quat) => angleBetween(a, b) <= MAX_FRAME_ERROR_RADIANS;

/** A pivot tells its frame by its rotation alone. Any other point may be turned any way. */
export function frameOfPivot(pivot: Attachment | undefined): Frame {
  if (!pivot) return "absent";
  const [first] = pivot.influences;
  if (!first || !sameName(first.bone, ROOT)) return "unrecognised";
  if (sameRotation(first.rotation, OLD_FRAME)) return "old";
  return sameRotation(first.rotation, IDENTITY.rotation) ? "current" : "unrecognised";
}

/** The frame that both of a model's pivots are in, if there is one. */
export function frameOfModel(model: Model): "old" | "current" | undefined {
  const frames = PIVOTS.map((pivot) => frameOfPivot(findPoint(model, pivot)));
  return (["old", "current"] as const).find((frame) => frames.every((it) => it === frame));
}

/** Another point tells its frame when it is near the game's in just one of the two. `expected` is in the current frame. */
function frameBeside(found: Placed, expected: Placed): Frame {
  const converted = intoCurrentFrame(found);
  const reach = magnitude(expected.offset);
  if (reach < 1) {
    if (magnitude(found.offset) >= 1) return "unrecognised";
    if (sameRotation(found.rotation, expected.rotation)) return "either";
    return sameRotation(converted.rotation, expected.rotation) ? "old" : "unrecognised";
  }
  const [isCurrent, isOld] = [found, converted].map(
    ({ offset }) => distance(offset, expected.offset) <= NEARBY * reach,
  );
  if (isCurrent === isOld) return "unrecognised";
  return isOld ? "old" : "current";
}

/** The frame of each of the mod's points on the root. */
export function findPointFrames({ mod, game }: ModelPair): Map<Attachment, Frame> {
  const gameFrame = frameOfModel(game);
  // The level camera looks the way that the pivots do. Where it does not, the game's other points are no guide.
  const level = frameOfPivot(findPoint(game, "near_00"));
  const isGuide = gameFrame !== undefined && level !== (gameFrame === "old" ? "current" : "old");
  const frames = new Map<Attachment, Frame>();
  for (const point of attachmentLists(mod).flat()) {
    const found = rootInfluence(point);
    if (!found) continue;
    const expected = isGuide ? rootInfluence(findPoint(game, point.name)) : undefined;
    if (PIVOTS.some((pivot) => sameName(pivot, point.name))) frames.set(point, frameOfPivot(point));
    else if (!expected) frames.set(point, "unrecognised");
    else frames.set(point, frameBeside(found, gameFrame === "old" ? intoCurrentFrame(expected) : expected));
  }
  return frames;
}

/** Points from the game beside points in the other frame would leave the model with both. */
export function objectToFrames(pair: ModelPair): Refusal | undefined {
  const expected = frameOfModel(pair.game);
  const other = expected === "old" ? "current" : "old";
  const [point] = [...findPointFrames(pair)].find(([, frame]) => frame === other) ?? [];
  return expected && point && refuse("frames-differ", { place: point.name, found: other, expected });
}
