import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type FileSet, layeredFiles } from "@modmend/binary";
import { DOWNLOAD_LIMITS } from "@modmend/download";
import { filesOnDisk, walkFolder } from "@modmend/download/node/internal";
import { ModmendError } from "@modmend/plan/internal";
import type { DeclaredBase } from "@modmend/rule/internal";
import { openVpkFile } from "@modmend/vpk/node";

/** Reads a declared base: one build number, or any number of stock files, folders and VPKs. */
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
