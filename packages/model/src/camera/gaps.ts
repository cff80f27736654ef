import type { Kv3Value } from "@modmend/kv3";
import type { Attachment, Model } from "@modmend/resource/model";
import type { ModelPair } from "../step.js";
import { findPoint, PIVOTS, pointFault } from "./points.js";

export const SETTINGS = "CitadelCameraSettings_t";
export const POSE_LIST = "AttachmentCameraData";

/** What a mod's model lacks of the game's camera interface. */
export interface CameraGaps {
  readonly lacksSettings: boolean;
  readonly lacksPoseList: boolean;
  /** The game's copy of each required point that no mesh of the mod has. */
  readonly missing: readonly Attachment[];
  readonly invalid: readonly { name: string; fault: string }[];
}

// Models never change, and three rules ask about each more than once.
const found = new WeakMap<Model, { game: Model; gaps: CameraGaps }>();

const NO_GAPS: CameraGaps = { lacksSettings: false, lacksPoseList: false, missing: [], invalid: [] };

function isUnset(value: Kv3Value | undefined): boolean {
  return value === undefined || value.kind === "null";
}

/** A model with only one of the two keys is an accessory, which no camera follows. */
export function hasCamera({ keyValues: { root } }: Model): boolean {
  return root.get(POSE_LIST)?.kind === "array" && !isUnset(root.get(SETTINGS));
}

/** The points that the game's model lists, and the pivots, which it uses without listing them. */
function requiredPoints(game: Model, poses: readonly Kv3Value[]): Attachment[] {
  const listed = poses.flatMap((pose) => (pose.kind === "object" ? pose.string("attachment_name", "") : []));
  const names = new Set([...PIVOTS, ...listed].map((name) => name.toLowerCase()));
  return [...names].flatMap((name) => (name === "" || pointFault(game, name) ? [] : (findPoint(game, name) ?? [])));
}

export function findCameraGaps({ mod, game }: ModelPair): CameraGaps {
  const earlier = found.get(mod);
  const gaps = earlier?.game === game ? earlier.gaps : compareCameras(mod, game);
  found.set(mod, { game, gaps });
  return gaps;
}

function compareCameras(mod: Model, game: Model): CameraGaps {
  const poses = game.keyValues.root.get(POSE_LIST);
  if (poses?.kind !== "array" || !hasCamera(game)) return NO_GAPS;
  const required = requiredPoints(game, poses.items());
  // An external mesh holds its own attachments, so nothing can be called missing.
  const missing = mod.external.meshes.length > 0 ? [] : required.filter(({ name }) => !findPoint(mod, name));
  const invalid = required.flatMap(({ name }) => {
    const fault = pointFault(mod, name);
    return fault ? { name, fault } : [];
  });
  const { root } = mod.keyValues;
  return { lacksSettings: isUnset(root.get(SETTINGS)), lacksPoseList: isUnset(root.get(POSE_LIST)), missing, invalid };
}
