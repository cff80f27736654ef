import type { Resource } from "@modmend/resource";
import {
  type Attachment,
  type Model,
  type ModelKeyValues,
  withAttachments,
  withKeyValues,
} from "@modmend/resource/model";
import type { Proof, Report, Verdict } from "@modmend/rule";
import { refuse, repair, report } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { objectToExternal } from "../rig/editable.js";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import { type CameraEvidence, gatherCameraEvidence, objectToCameraRig } from "./camera-rig.js";
import { type CameraGaps, findCameraGaps, POSE_LIST, SETTINGS } from "./gaps.js";
import { objectToFrames } from "./point-frames.js";
import { isPortrait } from "./points.js";
import { proveNumericSettings } from "./settings.js";

const affectsPlay = ({ name }: { name: string }) => !isPortrait(name);

function pointFindings(missing: readonly Attachment[], invalid: CameraGaps["invalid"]): Report[] {
  const groups = [missing.filter(affectsPlay), missing.filter((point) => !affectsPlay(point))];
  return [
    ...groups
      .filter((group) => group.length > 0)
      .map((group) =>
        report("camera-points-missing", { points: group.map(({ name }) => name), harmless: !group.some(affectsPlay) }),
      ),
    ...invalid.map(({ name, fault }) =>
      report("camera-point-invalid", { place: name, fault, harmless: isPortrait(name) }),
    ),
  ];
}

function proveText({ mod, game }: ModelPair, gaps: CameraGaps): Proof<{ text: ModelKeyValues }> {
  if (!gaps.lacksPoseList) return proven({ text: mod.keyValues });
  const text = mod.keyValues.with([POSE_LIST], game.keyValues.source([POSE_LIST]) ?? "[]");
  if (!gaps.lacksSettings) return proven({ text });
  const settings = proveNumericSettings(game);
  return settings.refused ? settings : proven({ text: text.with([SETTINGS], settings.text) });
}

/** Which copy of the attachment list the engine reads is unknown, so every one gets the points. */
function withPoints(draft: Resource, { meshes }: Model, points: readonly Attachment[]): Resource {
  if (points.length === 0) return draft;
  const carrying = meshes.filter(({ attachments }) => attachments.length > 0);
  return (carrying.length > 0 ? carrying : meshes).reduce(
    (edited, mesh) => withAttachments(edited, mesh, [...mesh.attachments, ...points]),
    draft,
  );
}

function inherit(evidence: CameraEvidence, gaps: CameraGaps): Verdict {
  const { mod } = evidence;
  const needed = gaps.missing.filter(affectsPlay);
  const invalid = gaps.invalid.find(affectsPlay);
  if (invalid) return refuse("authored-point-invalid", { place: invalid.name });
  const obstacle =
    objectToExternal(mod.external.meshes) ??
    (mod.meshes.length === 0 ? refuse("no-embedded-mesh") : undefined) ??
    (needed.length > 0 ? objectToFrames(evidence) : undefined) ??
    objectToCameraRig(evidence, needed);
  if (obstacle) return obstacle;
  const text = proveText(evidence, gaps);
  if (text.refused) return text;

  const portraitsFit = !objectToFrames(evidence) && !objectToCameraRig(evidence, gaps.missing);
  const added = portraitsFit ? gaps.missing : needed;
  const verdict = repair(withPoints(withKeyValues(mod.resource, text.text), mod, added), {
    message: "Adds the camera data and points that the game's model has and this one lacks.",
    proof: { pointsAdded: added.length, rig: evidence.migration?.kind ?? "equal" },
  });
  return {
    ...verdict,
    findings: pointFindings(
      gaps.missing.filter((point) => !added.includes(point)),
      gaps.invalid,
    ),
  };
}

/**
 * Gives a model the camera data and points that it lacks, when its rig puts them where the game's does. The author's
 * own camera fields and points, the rig and the geometry stay as they are.
 */
export function judgeCameraInterface(evidence: CameraEvidence): Verdict {
  const gaps = findCameraGaps(evidence);
  const findings = pointFindings(gaps.missing, gaps.invalid);
  if (!gaps.lacksPoseList && !gaps.missing.some(affectsPlay)) return asInfoIf({ findings }, evidence.prop);
  const verdict = inherit(evidence, gaps);
  if (!verdict.refusals) return asInfoIf(verdict, evidence.prop);
  const keys = gaps.lacksPoseList ? [POSE_LIST, ...(gaps.lacksSettings ? [SETTINGS] : [])] : [];
  const absent = keys.map((place) => report("camera-data-missing", { place }));
  return asInfoIf({ ...verdict, findings: [...absent, ...findings] }, evidence.prop);
}

export const interfaceStep: Step<CameraEvidence> = {
  isNeeded(pair) {
    const { lacksPoseList, missing, invalid } = findCameraGaps(pair);
    return lacksPoseList || missing.length + invalid.length > 0;
  },
  gather: gatherCameraEvidence,
  judge: judgeCameraInterface,
};
