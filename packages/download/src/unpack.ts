import type { ByteSource } from "@modmend/binary";
import type { TaskOptions } from "@modmend/plan/internal";
import { ModmendError, step } from "@modmend/plan/internal";
import type { DownloadHost } from "./host.js";
import type { DownloadLimits } from "./limits.js";
import { admit, type Budget, pastLimit, refusal } from "./policy.js";
import { type Content, isPacked, type PackedFormat, sniff } from "./sniff.js";
import { listZip } from "./zip.js";

/** A file of a download, with the archives around it opened like folders. */
export type Item = { readonly path: string; readonly size: number } & (
  | { readonly source: ByteSource; readonly content: Content; readonly error?: undefined }
  | { readonly error: Error; readonly content: Content; readonly source?: undefined }
);

export interface Unpacking {
  /** The input's name, for messages. */
  readonly name: string;
  readonly host: DownloadHost;
  readonly limits: DownloadLimits;
  readonly task: TaskOptions;
}

interface Packed {
  readonly path: string;
  readonly source: ByteSource;
  readonly format: PackedFormat;
}

// Documents and design files that happen to be zips.
const ZIP_BASED_DOCUMENT = /\.(docx|xlsx|pptx|od[tsp]|kra|ora|jar|apk|epub|usdz|3mf|whl)$/i;
const FINDER_METADATA = /(^|\/)(__MACOSX\/|\._[^/]*$)/;

export const isNeverOpened = (path: string) => ZIP_BASED_DOCUMENT.test(path) || FINDER_METADATA.test(path);

export const fileLabel = (name: string, path: string) => (path ? `${name} > ${path}` : name);

export function tidyPath(path: string): string {
  return path
    .split(/[\\/]/)
    .filter((part) => part !== "" && part !== ".")
    .join("/");
}

/** Unpacks an archive and those inside it. `depth` counts the archives around it. */
export async function unpack(archive: Packed, job: Unpacking, outer?: { depth: number; budget: Budget }) {
  const { limits, host, task } = job;
  const file = fileLabel(job.name, archive.path);
  const depth = (outer?.depth ?? 0) + 1;
  const budget = outer?.budget ?? { limits, packedBytes: archive.source.size, bytes: 0, members: 0 };
  if (depth > limits.depth) throw pastLimit(file, `is ${depth} archives deep`, limits.depth);
  await step(task, { stage: "reading", message: `Unpacking ${file}`, done: 0, total: 1 });
  const listing =
    archive.format === "zip"
      ? await listZip(archive.source, file, host, limits)
      : await host.listForeign?.(archive.source, archive.format, file, task);
  if (!listing) {
    const reason = `is a ${archive.format} archive, and only zip can be opened here. Extract it and use the VPK inside.`;
    throw refusal("needs-extractor", file, reason);
  }
  admit(file, listing.members, budget);
  const unpacked = await listing.unpack(task);
  const items: Item[] = [];
  for (const [index, { path: stored, size, kind }] of listing.members.entries()) {
    const path = tidyPath(`${archive.path}/${stored}`);
    const bytes = unpacked[index];
    if (kind !== "file" || !bytes) continue;
    if (bytes instanceof Error) items.push({ path, size, content: "unknown", error: bytes });
    else for (const item of await itemsOf(path, bytes, job, { depth, budget })) items.push(item);
  }
  return items;
}

/** A file as it is, or what it holds when it is an archive. A bad inner archive costs only itself. */
export async function itemsOf(
  path: string,
  source: ByteSource,
  job: Unpacking,
  outer?: { depth: number; budget: Budget },
): Promise<Item[]> {
  if (FINDER_METADATA.test(path)) return [];
  const { size } = source;
  const content = await sniff(source);
  if (!isPacked(content)) return [{ path, size, source, content }];
  if (ZIP_BASED_DOCUMENT.test(path)) return [{ path, size, source, content: "unknown" }];
  try {
    return await unpack({ path, source, format: content }, job, outer);
  } catch (error) {
    if (!(error instanceof ModmendError)) throw error;
    return [{ path, size, content, error }];
  }
}
