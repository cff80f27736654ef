import { layeredFiles } from "@modmend/binary";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import type { ModReport } from "@modmend/plan";
import { readResource } from "@modmend/resource";
import { type ModelPreview, previewModel } from "@modmend/rig";
import { filesOfGame, filesOfMod } from "./media/mod-files.js";
import type { Surface } from "./media/surfaces.js";
import { surfacesOf } from "./media/surfaces.js";
import { checkOne, detailsOf, type ModDetails } from "./mod-details.js";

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
  /** Without `after`, why: the model needs no repair, has a fault that none is proved for, or another mod is in the way. */
  unrepaired?: "sound" | "refused" | "heldBack";
  /** The colours of its materials, from the mod's files or else the game's. One that neither has is left out. */
  surfaces: Surface[];
}

/** A model as its mod ships it and as it is after repair, each diagnosed against the game's model where there is one. */
export async function previewOf(inventory: Inventory, options: PreviewSkinOptions): Promise<SkinPreview> {
  const { file } = options;
  const { installed, mod } = await checkOne(inventory, options.mod);
  const [own, game] = [await filesOfMod(installed), await filesOfGame(inventory)];
  // Planning every fixed mod takes seconds, and is needed only for a repair.
  const isRepaired = mod.repairs.some((it) => it.resource === file || it.outputs.includes(file));
  const bytes: ModDetails["file"] =
    isRepaired || !own.has(file)
      ? (await detailsOf(inventory, options)).file
      : { before: await own.read(file), ...(game.has(file) && { game: await game.read(file) }) };
  if (!bytes) throw new Error("the details left out the file that was asked for");
  const reference = bytes.game && readResource(bytes.game, { file });
  const preview = (model: Uint8Array) => previewModel(readResource(model, { file }), { reference });
  const [before, after] = [preview(bytes.before), bytes.after && preview(bytes.after)];
  const materials = [...before.parts, ...(after?.parts ?? [])].map(({ material }) => material);
  const surfaces = await surfacesOf(layeredFiles([own, game]), materials);
  return {
    schemaVersion: 1,
    file,
    before,
    ...(after ? { after } : { unrepaired: whyUnrepaired(mod, file) }),
    surfaces,
  };
}

function whyUnrepaired({ blocked, findings }: ModReport, file: string): SkinPreview["unrepaired"] {
  if (blocked.some(({ resource }) => resource === file)) return "heldBack";
  return findings.some(({ resource, impact }) => resource === file && impact !== "none") ? "refused" : "sound";
}
