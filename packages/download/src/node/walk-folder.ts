import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { FileSet } from "@modmend/binary";
import { normalizePath } from "@modmend/binary";
import { fileSource } from "@modmend/binary/node";
import type { DownloadLimits } from "../limits.js";
import { looseVariant } from "../loose-variants.js";
import { checkMemberCount, holdsLink } from "../policy.js";

/** The files below a folder, by relative path. Links are refused, and a Git store is no part of a mod. */
export function walkFolder(folder: string, limits: DownloadLimits, skips?: (path: string) => boolean): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const inside of folders) {
    for (const entry of readdirSync(join(folder, inside), { withFileTypes: true })) {
      const path = inside + entry.name;
      if (entry.name === ".git" || skips?.(path)) continue;
      if (entry.isSymbolicLink()) throw holdsLink(basename(folder), path);
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (entry.isFile()) files.push(path);
    }
    checkMemberCount(basename(folder), files.length + folders.length, limits);
  }
  return files.sort();
}

/** Some files below a folder, by game path. */
export function filesOnDisk(folder: string, names: readonly string[]): FileSet {
  return looseVariant(folder, new Map(names.map((name) => [normalizePath(name), fileSource(join(folder, name))])))
    .files;
}
