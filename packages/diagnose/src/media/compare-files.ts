import type { FileSet } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { findMod, type Inventory } from "@modmend/overlay/node/internal";
import { step } from "@modmend/plan/internal";
import { readResource } from "@modmend/resource";
import { extractAudio } from "@modmend/resource/sound";
import { filesOfGame, filesOfMod } from "./mod-files.js";
import { dataUrl, pictureOf } from "./picture.js";

/** Settings of `previewFiles`. */
export interface PreviewFilesOptions extends InstallOptions {
  /** An id, a name or a VPK's path. */
  mod: string;
  /** The game paths of some of its sounds and textures. */
  files: readonly string[];
}

/** A sound or a texture as a `data:` address. Only a texture has a size, and its picture may be smaller. */
export type Shown =
  | { state: "shown"; url: string; width?: number; height?: number }
  | { state: "absent" | "unreadable" };

/** Files of a mod, each beside the game's own. */
export interface FilesPreview {
  schemaVersion: 1;
  files: { file: string; mod: Shown; game: Shown }[];
}

const PICTURE_SIDE = 384;
const AUDIO_TYPES = { mp3: "audio/mpeg", wav: "audio/wav", aac: "audio/aac" };

export async function compareFiles(inventory: Inventory, options: PreviewFilesOptions): Promise<FilesPreview> {
  const [own, game] = [await filesOfMod(findMod(inventory.mods, options.mod)), await filesOfGame(inventory)];
  const files = [];
  for (const [done, file] of options.files.entries()) {
    await step(options, { stage: "reading", message: "Reading the mod", done, total: options.files.length });
    files.push({ file, mod: await show(own, file), game: await show(game, file) });
  }
  return { schemaVersion: 1, files };
}

async function show(files: FileSet, file: string): Promise<Shown> {
  const shown = await ifReadable(async (): Promise<Shown> => {
    if (!files.has(file)) return { state: "absent" };
    const bytes = await files.read(file);
    if (file.endsWith(".vtex_c")) return { state: "shown", ...pictureOf(bytes, file, PICTURE_SIDE) };
    const audio = extractAudio(readResource(bytes, { file }));
    return { state: "shown", url: dataUrl(AUDIO_TYPES[audio.extension], audio.bytes) };
  });
  return shown ?? { state: "unreadable" };
}
