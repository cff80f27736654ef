import { statSync } from "node:fs";
import type { Download, Variant } from "@modmend/download";
import { GAME_FOLDERS } from "@modmend/download/internal";
import { type DownloadFileOptions, withDownload } from "@modmend/download/node";
import { holdsSources } from "@modmend/download/node/internal";
import { listed, ModmendError, type TaskOptions } from "@modmend/plan/internal";

/** Opens any input. In a folder with sources, those are the mod, and a VPK beside them is an earlier build. */
export function withInput<Result>(
  options: DownloadFileOptions & { input: string; variant?: string | undefined },
  use: (download: Download) => Promise<Result>,
): Promise<Result> {
  const { input, variant } = options;
  return withDownload(input, { ...options, looseOnly: variant === undefined && holdsSources(input) }, use);
}

/** Opens a folder that is laid out as the game is, with `scripts`, `panorama` and the like directly in it. */
export async function withSourceFolder<Result>(
  folder: string,
  { signal, onProgress }: TaskOptions,
  use: (variant: Variant) => Promise<Result>,
): Promise<Result> {
  if (!statSync(folder).isDirectory()) {
    throw new ModmendError("not-a-folder", `${folder} is a file. Name a source folder; unpacking a mod makes one.`);
  }
  const layout = "A source folder has the game's own folders directly in it, such as scripts, panorama and sounds.";
  let isOpen = false;
  return withDownload(folder, { signal, onProgress, looseOnly: true }, ({ name, variants }) => {
    isOpen = true;
    const [variant] = variants;
    const isHere = (path: string) => GAME_FOLDERS.has(path.split("/")[0] ?? "") || path.endsWith("_c");
    if (
      variant?.path === name &&
      !variant.vpk &&
      variant.files.paths().some((path) => isHere(path) && isAt(variant, path))
    ) {
      return use(variant);
    }
    const inner = variants.map(({ path }) => path).filter((path) => path !== name);
    const hint = inner.length > 0 ? ` Name ${listed(inner, { or: true, most: 5 })} in it.` : "";
    throw new ModmendError("not-a-source-folder", `${folder} is not laid out as a mod. ${layout}${hint}`);
  }).catch((error) => {
    if (isOpen || !(error instanceof ModmendError) || error.code !== "not-a-mod") throw error;
    throw new ModmendError("not-a-source-folder", `${folder} holds nothing to build. ${layout}`);
  });
}

/** A folder inside that has the name of the folder itself gets the same label. */
function isAt(variant: Variant, path: string): boolean {
  return variant.source(path).name?.toLowerCase() === path;
}
