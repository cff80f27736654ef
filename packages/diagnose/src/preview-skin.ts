import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import { readResource } from "@modmend/resource";
import { type ModelPreview, previewModel } from "@modmend/rig";
import { detailsOf } from "./mod-details.js";

/** Settings of `previewSkin`. */
export interface PreviewSkinOptions extends InstallOptions {
  /** An id, a name or a VPK's path. */
  mod: string;
  /** The game path of one of its models. */
  file: string;
}

/** One model of an installed mod, for a 3D view. */
export interface SkinPreview {
  schemaVersion: 1;
  file: string;
  before: ModelPreview;
  /** Absent when nothing repairs it. */
  after?: ModelPreview;
}

/** A model as its mod ships it and as it is after repair, each diagnosed against the game's model where there is one. */
export async function previewOf(inventory: Inventory, options: PreviewSkinOptions): Promise<SkinPreview> {
  const { file } = options;
  const bytes = (await detailsOf(inventory, options)).file;
  if (!bytes) throw new Error("the details left out the file that was asked for");
  const reference = bytes.game && readResource(bytes.game, { file });
  const preview = (model: Uint8Array) => previewModel(readResource(model, { file }), { reference });
  return { schemaVersion: 1, file, before: preview(bytes.before), ...(bytes.after && { after: preview(bytes.after) }) };
}
