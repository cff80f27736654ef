import { type ByteSource, normalizePath, toByteSource } from "@modmend/binary";
import { fileName } from "@modmend/binary/internal";
import type { DownloadForm } from "@modmend/plan/internal";
import { describeError } from "@modmend/plan/internal";
import { placeFile } from "./game-path.js";
import { type DownloadHost, memoryStage } from "./host.js";
import { findOverlaps, labelVariants } from "./labels.js";
import { DOWNLOAD_LIMITS } from "./limits.js";
import { findLooseFolders, looseVariant } from "./loose-variants.js";
import { listOtherFiles } from "./other-files.js";
import { checkMemberCount, pastLimit, refusal } from "./policy.js";
import { isPacked, sniff } from "./sniff.js";
import type { Download, DownloadOptions, DownloadSource } from "./types.js";
import { fileLabel, type Item, itemsOf, tidyPath, type Unpacking, unpack } from "./unpack.js";
import type { Candidate } from "./vpk-variants.js";
import { ARCHIVE_NAME, findVpks } from "./vpk-variants.js";

/**
 * Finds the mods in a VPK, a zip, a folder or one loose file, told apart by content. Nothing is flattened or run.
 * Rejects, with the reason, when the input holds no variant that can be opened.
 */
export function openDownload(source: DownloadSource, options: DownloadOptions = {}): Promise<Download> {
  return openOnHost(source, options, { stage: memoryStage });
}

export function nameOf(source: DownloadSource, { name }: DownloadOptions): string {
  return name ?? ("files" in source ? "folder" : (toByteSource(source).name ?? "mod"));
}

/** `chunks` are the numbered files beside an input that is a VPK, by name. */
export async function openOnHost(
  input: DownloadSource,
  options: DownloadOptions,
  host: DownloadHost,
  chunks: Readonly<Record<string, ByteSource>> = {},
): Promise<Download> {
  const location = nameOf(input, options);
  const name = fileName(location);
  const job: Unpacking = { name, host, limits: { ...DOWNLOAD_LIMITS, ...options.limits }, task: options };
  if ("files" in input) {
    const files = Object.entries(input.files);
    checkMemberCount(name, files.length, job.limits);
    const items: Item[][] = [];
    for (const [path, bytes] of files) items.push(await itemsOf(tidyPath(path), toByteSource(bytes), job));
    return sortOut(items.flat(), "folder", job);
  }
  const source = toByteSource(input);
  const content = await sniff(source);
  if (isPacked(content)) return sortOut(await unpack({ path: "", source, format: content }, job), content, job);
  if (content !== "vpk" && !ARCHIVE_NAME.test(name)) return openLooseFile(source, location, options);
  const beside = Object.entries(chunks).map(([path, chunk]): Item => {
    return { path, size: chunk.size, source: chunk, content: "unknown" };
  });
  return sortOut([{ path: name, size: source.size, source, content }, ...beside], "vpk", job);
}

async function openLooseFile(source: ByteSource, location: string, { gamePath }: DownloadOptions): Promise<Download> {
  const name = fileName(location);
  const placed = gamePath ? undefined : await placeFile(source, location);
  const path = gamePath ? normalizePath(gamePath) : placed?.path;
  if (!path) {
    throw refusal("not-a-mod", name, "is not a VPK, zip, 7z, rar or game file. Use the file that the mod came as.");
  }
  const variant = { ...looseVariant(name, new Map([[path, source]])), label: name, alternatives: [] };
  const notes = placed
    ? [{ code: "assumed-path", message: `${name} is taken to be ${path}, from ${placed.from}.` }]
    : [];
  return { name, form: "file", variants: [variant], damaged: [], otherFiles: [], notes };
}

async function sortOut(items: Item[], form: DownloadForm, { name, limits }: Unpacking): Promise<Download> {
  const byPath = (a: { path: string }, b: { path: string }) => Number(a.path > b.path) - Number(a.path < b.path);
  const packed = await findVpks(items.sort(byPath), (path) => (form === "vpk" ? path : fileLabel(name, path)));
  const besideVpks = packed.candidates.some((candidate) => "files" in candidate);
  const loose = findLooseFolders(packed.rest, { besideVpks, isFolder: form === "folder" });
  const candidates: Candidate[] = [...packed.candidates, ...loose.candidates].sort(byPath);
  if (candidates.length > limits.variants) throw pastLimit(name, `holds ${candidates.length} mods`, limits.variants);
  const labels = labelVariants(
    candidates.map(({ path }) => path),
    name,
  );
  const labelled = candidates.map((it, index) => ({ ...it, path: it.path || name, label: labels[index] ?? name }));
  const opened = labelled.filter((it) => "files" in it);
  const failed = labelled.filter((it) => "error" in it);
  const otherFiles = listOtherFiles(packed.rest, loose.rest);
  if (opened.length === 0) throw failed[0]?.error ?? holdsNoMod(name, otherFiles);
  const overlaps = findOverlaps(opened);
  const variants = opened.map((variant, index) => ({
    ...variant,
    alternatives: opened.filter((_, other) => overlaps[index]?.has(other)).map(({ label }) => label),
  }));
  const damaged = failed.map(({ label, path, error }) => ({ label, path, error: describeError(error) }));
  return { name, form, variants, damaged, otherFiles, notes: [] };
}

function holdsNoMod(name: string, files: Download["otherFiles"]): Error {
  const programs = files.filter(({ kind }) => kind === "executable");
  const shown = (programs.length > 0 ? programs : files).slice(0, 5).map(({ path }) => path);
  const what = programs.length > 0 ? " It holds programs, which modmend never runs:" : " It holds";
  const detail = shown.length > 0 ? `${what} ${shown.join(", ")}.` : "";
  return refusal("not-a-mod", name, `holds no VPK and no game files.${detail} Check that it is the mod's main file.`);
}
