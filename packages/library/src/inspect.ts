import type { Download, Variant } from "@modmend/download";
import type { Extractor } from "@modmend/download/node";
import { withDownload } from "@modmend/download/node";
import { readEmbeddedInfo } from "@modmend/game";
import type { Note } from "@modmend/plan";
import type { DownloadSummary, TaskOptions } from "@modmend/plan/internal";
import { listed, ModmendError } from "@modmend/plan/internal";
import { nearestNames } from "@modmend/rule";

/** A download on disk. */
export interface DownloadInput {
  /** The path of a VPK, zip, 7z or rar, or of a folder laid out like a VPK. */
  input: string;
  /** Opens 7z and rar. Without one they are refused with `needs-extractor`. */
  extractor?: Extractor | undefined;
}

/** What a download offers, for the player to choose from. It needs no game and installs nothing. */
export function inspectDownload(options: DownloadInput & TaskOptions): Promise<DownloadSummary> {
  return withDownload(options.input, options, (download) => summarise(download, download.variants));
}

/** `chosen` are the variants whose own title may name the mod. */
export async function summarise(download: Download, chosen: readonly Variant[]): Promise<DownloadSummary> {
  const { name, form, variants, damaged, otherFiles, notes } = download;
  const titles = await Promise.all(chosen.map(async ({ files }) => (await readEmbeddedInfo(files)).title));
  const [title, otherTitle] = new Set(titles.filter(Boolean));
  return {
    schemaVersion: 1,
    name: (otherTitle === undefined && title) || name.replace(/(_dir)?\.(vpk|zip|7z|rar)$/i, "") || name,
    form,
    // The sound part of a download may be of no use without the damaged one, which only the player can tell.
    needsChoice: damaged.length > 0 || variants.some(({ alternatives }) => alternatives.length > 0),
    variants: variants.map(({ label, path, files, alternatives }) => ({
      label,
      path,
      fileCount: files.paths().length,
      size: files.paths().reduce((sum, file) => sum + (files.size(file) ?? 0), 0),
      alternatives: [...alternatives],
    })),
    damaged: [...damaged],
    otherFiles: [...otherFiles],
    notes: [...notes],
  };
}

/** The variants that a player names by label or by path, in that order. */
export function findVariants({ name, variants, damaged }: Download, queries: readonly string[]): Variant[] {
  const found = queries.map((query) => {
    const fits = ({ label, path }: { label: string; path: string }) =>
      [label, path].some((it) => it.toLowerCase() === query.replaceAll("\\", "/").toLowerCase());
    const variant = variants.find(({ label }) => label === query) ?? variants.find(fits);
    if (variant) return variant;
    const { error } = damaged.find(fits) ?? {};
    if (error) throw new ModmendError(error.code, error.message);
    const labels = variants.map(({ label }) => label);
    const offered = (labels.length > 12 ? nearestNames(query, labels) : labels).map((label) => `"${label}"`).join(", ");
    throw new ModmendError("unknown-variant", `${name} has no variant "${query}".${offered && ` It has ${offered}.`}`);
  });
  return [...new Set(found)];
}

/** What the player should know about the parts of a download that are not installed, or that overlap. */
export function selectionNotes({ variants, otherFiles, notes }: Download, chosen: readonly Variant[]): Note[] {
  const noted = (code: string, items: string[], text: string) =>
    items.length > 0 ? [{ code, message: `${text}: ${listed(items, { most: 5 })}.` }] : [];
  const labels = chosen.map(({ label }) => label);
  const overlaps = ({ alternatives }: Variant) => alternatives.some((label) => labels.includes(label));
  const leftOut = variants.filter((variant) => !chosen.includes(variant) && variant.alternatives.length === 0);
  const others = (kind: string) => otherFiles.filter((file) => file.kind === kind).map(({ path }) => path);
  return [
    ...notes,
    ...noted(
      "variants-overlap",
      chosen.filter(overlaps).map(({ label }) => label),
      "These replace some of the same files, and the first wins",
    ),
    ...noted(
      "variants-left-out",
      leftOut.map(({ label }) => label),
      "These could go with it, and were not chosen",
    ),
    ...noted("programs-left-out", others("executable"), "Programs in the download were neither installed nor run"),
    ...noted("gameinfo-left-out", others("gameinfo"), "Your own gameinfo.gi was kept in place of the download's"),
    ...noted("fonts-left-out", others("font"), "Loose fonts were not installed; see the author's instructions for"),
  ];
}
