import { type FileSet, FormatError } from "@modmend/binary";
import { type Resource, readResource, readResourceHead } from "@modmend/resource";
import type { ContentFile } from "../content-file.js";

const BUDGET_BYTES = 16 * 2 ** 20;

type Readable = Pick<FileSet, "size" | "read" | "source">;

interface Entry {
  readonly size: number;
  readonly bytes: Promise<Uint8Array>;
  resource?: Promise<Resource>;
}

/** Keeps the most recently used files and their decoded blocks, so that rules share them and memory stays bounded. */
export class ContentCache {
  readonly #entries = new Map<string, Entry>();
  #size = 0;

  file(files: Readable, path: string, label: string, source: ContentFile["source"]): ContentFile {
    return {
      path,
      label,
      source,
      bytes: () => this.#use(files, path, label).bytes,
      resource: () => {
        const entry = this.#use(files, path, label);
        entry.resource ??= entry.bytes.then((bytes) => readResource(bytes, { file: label }));
        return entry.resource;
      },
      head: () =>
        readAs(label, async () => readResourceHead(files.source?.(path) ?? (await files.read(path)), { file: label })),
    };
  }

  #use(files: Readable, path: string, label: string): Entry {
    const cached = this.#entries.get(label);
    const entry = cached ?? { size: files.size(path) ?? 0, bytes: readAs(label, () => files.read(path)) };
    if (!cached) this.#size += entry.size;
    this.#entries.delete(label);
    for (const [oldest, { size }] of this.#entries) {
      if (this.#size <= BUDGET_BYTES) break;
      this.#entries.delete(oldest);
      this.#size -= size;
    }
    this.#entries.set(label, entry);
    return entry;
  }
}

async function readAs<T>(label: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new FormatError(error.code, { file: label, reason: error.reason, cause: error });
  }
}
