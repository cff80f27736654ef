import { statSync } from "node:fs";
import { join } from "node:path";
import { fileSource } from "@modmend/binary/node";
import { DOWNLOAD_LIMITS } from "../limits.js";
import { findRoots, isTopSource, rootOf } from "../loose-variants.js";
import { isPacked, sniff } from "../sniff.js";
import { isNeverOpened } from "../unpack.js";
import { ARCHIVE_NAME, numberedStem, stemOf } from "../vpk-variants.js";
import { walkFolder } from "./walk-folder.js";

const NO_LIMIT = { ...DOWNLOAD_LIMITS, members: Number.POSITIVE_INFINITY };

const isToolsOwn = (path: string) => /(?:^|\/)(?:\.[^/]*|node_modules)$/.test(path);

/** What an author's folder holds besides the mod: tools' own files, and earlier builds. A map is an archive too. */
export const isBesideSource = (path: string) => isToolsOwn(path) || (ARCHIVE_NAME.test(path) && rootOf(path) !== "");

/** Whether a path is a folder with sources in `scripts`, `panorama` and the like. */
export function holdsSources(input: string): boolean {
  const isElsewhere = (path: string) => isToolsOwn(path) || rootOf(`${path}/`) !== "";
  return statSync(input).isDirectory() && walkFolder(input, NO_LIMIT, isElsewhere).some(isTopSource);
}

/** Each archive in a folder, and each folder in it that is laid out like a VPK, which may be the folder itself. */
export async function modsInFolder(folder: string): Promise<string[]> {
  if (!statSync(folder).isDirectory()) return [];
  const paths = walkFolder(folder, NO_LIMIT, isToolsOwn);
  const archives: string[] = [];
  for (const path of paths.filter((it) => !isNeverOpened(it))) {
    const content = ARCHIVE_NAME.test(path) ? "vpk" : await sniff(fileSource(join(folder, path)));
    if (content === "vpk" || isPacked(content)) archives.push(path);
  }
  const stems = new Set(archives.map(stemOf));
  const whole = archives.filter((path) => !stems.has(numberedStem(path) ?? ""));
  const place = { besideVpks: archives.length > 0 && !paths.some(isTopSource), isFolder: true };
  const roots = findRoots(
    paths.map((path) => ({ path })),
    place,
  );
  return [...roots, ...whole].sort().map((path) => (path === "" ? folder : join(folder, path.replace(/\/$/, ""))));
}
