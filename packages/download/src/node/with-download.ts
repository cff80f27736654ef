import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { ByteSource } from "@modmend/binary";
import { fileSource } from "@modmend/binary/node";
import { openVpk } from "@modmend/vpk";
import type { DownloadHost } from "../host.js";
import { DOWNLOAD_LIMITS } from "../limits.js";
import { openOnHost } from "../open-download.js";
import { refusal } from "../policy.js";
import type { Download, DownloadOptions } from "../types.js";
import { numberedStem, stemOf } from "../vpk-variants.js";
import { type Extractor, listWith } from "./extractor.js";
import { isBesideSource } from "./folder-contents.js";
import { Scratch } from "./scratch.js";
import { walkFolder } from "./walk-folder.js";

/** Settings of {@link withDownload}. */
export interface DownloadFileOptions extends DownloadOptions {
  /** Opens 7z and rar. Without one they are refused with `needs-extractor`. */
  extractor?: Extractor | undefined;
  /** Where our own temporary folder is made. Default: the system's. */
  temporaryFolder?: string | undefined;
  /** Opens a folder as one that an author works in: without its archives, its hidden files and `node_modules`. */
  looseOnly?: boolean | undefined;
}

/**
 * `openDownload` for a file or folder on disk. The download can be read until `use` settles; then whatever was
 * unpacked is removed. A split VPK's numbered files are found beside it.
 */
export async function withDownload<Result>(
  input: string,
  options: DownloadFileOptions,
  use: (download: Download) => Result | Promise<Result>,
): Promise<Result> {
  const scratch = new Scratch(options.temporaryFolder);
  try {
    return await use(await open(input, options, scratch));
  } finally {
    scratch.remove();
  }
}

async function open(input: string, options: DownloadFileOptions, scratch: Scratch): Promise<Download> {
  const stats = statSync(input);
  const path = resolve(input);
  const named = { ...options, name: options.name ?? path };
  const host: DownloadHost = {
    stage: (size) => scratch.stage(size),
    listForeign: options.extractor && listWith(options.extractor, scratch),
  };
  if (stats.isFile()) return openOnHost(scratch.open(path), named, host, await numberedFilesBeside(path));
  if (!stats.isDirectory())
    throw refusal("not-a-file", input, "is neither a file nor a folder. Save it as a file first.");
  const inside = walkFolder(
    path,
    { ...DOWNLOAD_LIMITS, ...options.limits },
    options.looseOnly ? isBesideSource : undefined,
  );
  const files = Object.fromEntries(inside.map((file) => [file, scratch.open(join(path, file), file)]));
  return openOnHost({ files }, named, host);
}

/** Most VPKs have none, and listing a folder of thousands for each would take longer than judging it. */
async function numberedFilesBeside(path: string): Promise<Record<string, ByteSource>> {
  if (!/\.vpk$/i.test(path) || (await isWhole(path).catch(() => false))) return {};
  const folder = dirname(path);
  const stem = stemOf(basename(path));
  const names = readdirSync(folder).filter((name) => numberedStem(name) === stem);
  return Object.fromEntries(names.map((name) => [name, fileSource(join(folder, name), name)]));
}

async function isWhole(path: string): Promise<boolean> {
  return (await (await openVpk(fileSource(path))).unreadableEntries()).length === 0;
}
