import type {
  ExplainOptions,
  ModDetails,
  ModDetailsOptions,
  PreviewSkinOptions,
  SkinPreview,
} from "@modmend/diagnose/internal";
import { detailsOf, explainOn, previewOf } from "@modmend/diagnose/internal";
import { readInventory } from "@modmend/overlay/node/internal";
import type { ExplainReport } from "@modmend/plan";
import { onInstall } from "./on-install.js";

/** Says why a mod has no effect, who provides a path, or which mod an error points to. It changes nothing. */
export function explain(options: ExplainOptions = {}): Promise<ExplainReport> {
  return onInstall(options, (install) => explainOn(install, options));
}

/** One mod's status with its edits. It is planned among the other mods when it is fixed, and otherwise alone. */
export function modDetails(options: ModDetailsOptions): Promise<ModDetails> {
  return onInstall(options, async (install) => detailsOf(await readInventory(install), options));
}

/** A model as its mod ships it and as it is after repair, for a 3D view. */
export function previewSkin(options: PreviewSkinOptions): Promise<SkinPreview> {
  return onInstall(options, async (install) => previewOf(await readInventory(install), options));
}
