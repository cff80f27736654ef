import { counted } from "@modmend/plan/internal";
import { hasValidRotation } from "@modmend/pose";
import { quatNorm } from "@modmend/pose/internal";
import type { Attachment, Influence, Model } from "@modmend/resource/model";

export const PIVOTS = ["standing_pivot", "crouching_pivot"];

const MAX_WEIGHT_SUM_ERROR = 0.001;

/** The engine finds attachments and bones by a hash of the lower-cased name. */
export function sameName(a: string, b: string): boolean {
  return a === b || (a.length === b.length && a.toLowerCase() === b.toLowerCase());
}

/** A portrait point only frames the hero's picture in the HUD, so no fault in one affects play. */
export function isPortrait(name: string): boolean {
  return name.toLowerCase().startsWith("portrait_");
}

export function pointsNamed(attachments: readonly Attachment[], wanted: string): Attachment[] {
  return attachments.filter(({ key, name }) => sameName(key, wanted) || sameName(name, wanted));
}

/** Meshes with the same attachments mostly share one list. */
export function attachmentLists({ meshes }: Model): (readonly Attachment[])[] {
  return [...new Set(meshes.map(({ attachments }) => attachments))].filter((list) => list.length > 0);
}

/** The first copy of a point in any mesh. */
export function findPoint(model: Model, name: string): Attachment | undefined {
  return attachmentLists(model).flatMap((attachments) => pointsNamed(attachments, name))[0];
}

export function bonesOf(points: readonly Attachment[]): string[] {
  const influences = points.flatMap((point) => point.influences);
  return [...new Set(influences.filter(({ rootRelative }) => !rootRelative).map(({ bone }) => bone))];
}

export function isFiniteInfluence({ offset, rotation, weight }: Influence): boolean {
  return offset.every(Number.isFinite) && rotation.every(Number.isFinite) && Number.isFinite(weight);
}

function influenceFault(influence: Influence, { rig }: Model): string | undefined {
  const { bone, rootRelative, rotation, weight } = influence;
  if (!rootRelative && !rig.some(({ name }) => sameName(name, bone))) return `the rig has no bone "${bone}"`;
  if (!isFiniteInfluence(influence)) return "it holds a number that is not finite";
  if (weight < 0) return `it has the negative weight ${weight}`;
  return hasValidRotation(influence) ? undefined : `its rotation has the norm ${quatNorm(rotation).toFixed(4)}, not 1`;
}

function copyFault({ key, name, influenceCount, influences }: Attachment, model: Model): string | undefined {
  if (key !== name) return `it is listed as "${key}" but named "${name}"`;
  if (influences.length === 0 || influenceCount !== influences.length)
    return `it has ${counted(influenceCount, "influence")}`;
  const fault = influences.map((influence) => influenceFault(influence, model)).find(Boolean);
  if (fault) return fault;
  const sum = influences.reduce((total, { weight }) => total + weight, 0);
  return Math.abs(sum - 1) <= MAX_WEIGHT_SUM_ERROR ? undefined : `its weights sum to ${sum.toFixed(4)}, not 1`;
}

/** Why a model's point of that name cannot serve a camera. `undefined` when it can, or when there is none. */
export function pointFault(model: Model, name: string): string | undefined {
  for (const attachments of attachmentLists(model)) {
    const [point, ...repeats] = pointsNamed(attachments, name);
    const fault = repeats.length > 0 ? `it is listed ${repeats.length + 1} times` : point && copyFault(point, model);
    if (fault) return fault;
  }
  return undefined;
}
