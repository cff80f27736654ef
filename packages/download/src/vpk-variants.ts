import { type ByteSource, FormatError } from "@modmend/binary";
import { fileName } from "@modmend/binary/internal";
import { openVpk } from "@modmend/vpk";
import { refusal } from "./policy.js";
import { isPacked } from "./sniff.js";
import type { Variant } from "./types.js";
import { fileLabel, type Item } from "./unpack.js";

export type Opened = Omit<Variant, "label" | "alternatives">;
export type Candidate = Opened | { readonly path: string; readonly error: Error };

const NUMBERED = /^(.*)_(\d{3})\.vpk$/i;
export const ARCHIVE_NAME = /\.(vpk|zip|7z|rar)$/i;

export const stemOf = (path: string) => path.replace(/(_dir)?\.vpk$/i, "").toLowerCase();
export const numberedStem = (path: string) => NUMBERED.exec(path)?.[1]?.toLowerCase();

/** Opens each VPK with its numbered files, and returns the items that are no part of one. */
export async function findVpks(items: readonly Item[], label: (path: string) => string) {
  const directories = new Set(items.filter(({ content }) => content === "vpk").map(({ path }) => stemOf(path)));
  const chunks = new Map<string, Item[]>();
  const archives: Item[] = [];
  const rest: Item[] = [];
  for (const item of items) {
    const stem = numberedStem(item.path);
    if (stem !== undefined && (directories.has(stem) || item.content !== "vpk")) {
      chunks.set(stem, [...(chunks.get(stem) ?? []), item]);
    } else if (item.content === "vpk" || isPacked(item.content) || ARCHIVE_NAME.test(item.path)) archives.push(item);
    else rest.push(item);
  }
  const candidates: Candidate[] = [];
  for (const item of archives) {
    candidates.push(await openOne(item, chunks.get(stemOf(item.path)) ?? [], label(item.path)));
  }
  for (const { path } of archives) chunks.delete(stemOf(path));
  for (const [first] of chunks.values()) {
    if (first) candidates.push({ path: first.path, error: loneChunk(label(first.path), first.path) });
  }
  return { candidates, rest };
}

function loneChunk(file: string, path: string): Error {
  const directory = fileName(path).replace(NUMBERED, "$1_dir.vpk");
  return refusal(
    "numbered-file",
    file,
    `is one numbered part of a split VPK. Keep it beside ${directory} and use that.`,
  );
}

async function openOne(item: Item, chunks: readonly Item[], file: string): Promise<Candidate> {
  const { path } = item;
  if (item.error) return { path, error: item.error };
  if (item.content !== "vpk" && !/\.vpk$/i.test(path)) return { path, error: notAnArchive(file, item.size) };
  const numbered: { name: string; index: number; source: ByteSource }[] = [];
  for (const chunk of chunks) {
    if (chunk.error) return { path, error: chunk.error };
    const name = fileName(chunk.path);
    const { size, read } = chunk.source;
    const source = { name: fileLabel(file, name), size, read: read.bind(chunk.source) };
    numbered.push({ name, index: Number(NUMBERED.exec(name)?.[2]), source });
  }
  try {
    const openArchive = (wanted: number) => numbered.find(({ index }) => index === wanted)?.source;
    const vpk = await openVpk(item.source, { file, openArchive });
    // Reading such an entry throws the error that names it, and the file that is missing or short.
    const [unreadable] = await vpk.unreadableEntries();
    if (unreadable) await vpk.source(unreadable.entry).read(unreadable.entry.size - 1, 1);
    const parts = [{ name: fileName(path), source: item.source }, ...numbered];
    return { path, files: vpk, vpk, parts, source: (inside) => vpk.source(inside) };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { path, error };
  }
}

function notAnArchive(file: string, size: number): Error {
  if (size === 0) return refusal("truncated", file, "is empty, so its download did not finish. Download it again.");
  return refusal(
    "not-an-archive",
    file,
    "is not the archive that its name says, but perhaps an error page. Download it again.",
  );
}
