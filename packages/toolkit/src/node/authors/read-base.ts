import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type FileSet, layeredFiles, normalizePath } from "@modmend/binary";
import { fileSource } from "@modmend/binary/node";
import type { DeclaredBase } from "@modmend/rule";
import { openVpkFile } from "@modmend/vpk/node";
import { DOWNLOAD_LIMITS } from "../../download/limits.js";
import { looseVariant } from "../../download/loose-variants.js";
import { ModmendError } from "../../modmend-error.js";
import { walkFolder } from "../download/walk-folder.js";

/** Reads `--base`: one build number, or any number of stock files, folders and VPKs. */
export async function readBase(given: string | readonly string[] = []): Promise<DeclaredBase | undefined> {
  const bases = [given].flat();
  const build = bases.find((it) => /^\d+$/.test(it));
  if (build !== undefined && bases.length > 1) {
    throw new ModmendError("invalid-base", "Give one build number as the base, or stock files, and not both.");
  }
  if (build !== undefined) return { build };
  return bases.length > 0 ? { files: layeredFiles(await Promise.all(bases.map(openStock))) } : undefined;
}

async function openStock(path: string): Promise<FileSet> {
  if (!existsSync(path)) {
    throw new ModmendError("invalid-base", `The base "${path}" is neither a build number nor a file that exists.`);
  }
  if (statSync(path).isDirectory()) return filesOnDisk(path, walkFolder(path, DOWNLOAD_LIMITS));
  if (/\.vpk$/i.test(path)) return openVpkFile(path);
  return filesOnDisk(join(path, ".."), [basename(path)]);
}

export function filesOnDisk(folder: string, names: readonly string[]): FileSet {
  return looseVariant(folder, new Map(names.map((name) => [normalizePath(name), fileSource(join(folder, name))])))
    .files;
}
