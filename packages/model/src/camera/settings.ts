import type { Kv3Value } from "@modmend/kv3";
import { type Model, withKeyValues } from "@modmend/resource/model";
import type { Proof, Verdict } from "@modmend/rule";
import { nothingToDo, refuse, repair, report } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { asInfoIf, type ModelPair, type Step } from "../step.js";
import { findCameraGaps, SETTINGS } from "./gaps.js";
import { isPortrait } from "./points.js";

function isNumber(value: Kv3Value): boolean {
  return (value.kind === "integer" || value.kind === "float") && Number.isFinite(value.value);
}

/** Anything but numbers may name a resource, a bone or an attachment that the mod does not have. */
export function proveNumericSettings({ keyValues }: Model): Proof<{ text: string }> {
  const settings = keyValues.root.get(SETTINGS);
  const text = keyValues.source([SETTINGS]);
  if (settings?.kind !== "object" || text === undefined) return refuse("settings-not-numeric", { place: SETTINGS });
  const [key] =
    settings.entries().find(([, it]) => !(it.kind === "array" ? it.items().every(isNumber) : isNumber(it))) ?? [];
  return key === undefined ? proven({ text }) : refuse("settings-not-numeric", { place: `${SETTINGS}.${key}` });
}

/** A model with no camera of its own at all is for `camera/interface`, which first proves its rig. */
function lacksOnlySettings(pair: ModelPair): boolean {
  const { lacksSettings, lacksPoseList, missing } = findCameraGaps(pair);
  return lacksSettings && (!lacksPoseList || missing.every(({ name }) => isPortrait(name)));
}

/** Gives a model that has its own camera points the game's camera offsets. Its rig and attachments stay as they are. */
export function judgeCameraSettings(pair: ModelPair): Verdict {
  if (!lacksOnlySettings(pair)) return nothingToDo;
  const { mod, game, prop } = pair;
  const settings = proveNumericSettings(game);
  if (settings.refused)
    return asInfoIf({ ...settings, findings: [report("camera-data-missing", { place: SETTINGS })] }, prop);
  return repair(withKeyValues(mod.resource, mod.keyValues.with([SETTINGS], settings.text)), {
    message: "Adds the game's camera distances and heights to the model.",
  });
}

export const settingsStep: Step = {
  isNeeded: lacksOnlySettings,
  gather: async (_, { pair }) => pair,
  judge: judgeCameraSettings,
};
