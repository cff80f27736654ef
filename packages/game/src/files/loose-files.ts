import type { FileSet } from "@modmend/binary";
import { crc32, FormatError, normalizePath } from "@modmend/binary";
import { crcStamp, noSuchFile } from "@modmend/binary/internal";
import { fileSource } from "@modmend/binary/node";
import type { LooseFile } from "../disk/walk.js";
import { readFailure } from "../game-error.js";

const HASH_STEP = 4 * 1024 * 1024;

/** Loose files by game path. A stamp is a hash of the content, in the form that a VPK entry's has. */
export function looseFiles(found: readonly LooseFile[]): FileSet {
  const byPath = new Map(found.toReversed().map((entry) => [normalizePath(entry.path), entry]));
  const paths = [...byPath.keys()].reverse();
  const stamps = new Map<string, Promise<string>>();
  return {
    paths: (extension) => (extension ? paths.filter((path) => path.endsWith(`.${extension}`)) : paths),
    has: (path) => byPath.has(path),
    size: (path) => byPath.get(path)?.stats.size,
    async stamp(path) {
      const entry = byPath.get(path);
      if (entry && !stamps.has(path)) stamps.set(path, reading(entry.file, contentStamp));
      return stamps.get(path);
    },
    async read(path) {
      const entry = byPath.get(path) ?? noSuchFile(path);
      return reading(entry.file, (source) => source.read(0, source.size));
    },
  };
}

type Source = ReturnType<typeof fileSource>;

async function contentStamp(source: Source): Promise<string> {
  let crc = 0;
  for (let offset = 0; offset < source.size; offset += HASH_STEP) {
    crc = crc32(await source.read(offset, Math.min(HASH_STEP, source.size - offset)), crc);
  }
  return crcStamp(crc, source.size);
}

async function reading<T>(file: string, read: (source: Source) => Promise<T>): Promise<T> {
  try {
    return await read(fileSource(file));
  } catch (cause) {
    if (cause instanceof FormatError) throw cause;
    throw new FormatError("not-readable", { file, reason: readFailure("it", cause).message.slice(0, -1), cause });
  }
}
