import type { ByteSource } from "./byte-source.js";
import { FormatError } from "./format-error.js";
import { normalizePath } from "./game-path.js";
import { crc32 } from "./hashes.js";

/** Files by game path, wherever they are kept: an archive, a folder or memory. Every path is in normal form. */
export interface FileSet {
  /** Lists the paths, each once. With an extension (no dot), only those that have it. */
  paths(extension?: string): readonly string[];
  /** Tells whether any path has an extension, where that is quicker than listing them. See {@link hasKind}. */
  hasKind?(extension: string): boolean;
  /** Tells whether the set has a file. */
  has(path: string): boolean;
  /** The size of a file in bytes, or `undefined` when there is none. */
  size(path: string): number | undefined;
  /** A short text that changes when the file's content does, or `undefined` when there is no such file. */
  stamp(path: string): Promise<string | undefined>;
  /** Reads a file. Rejects with a {@link FormatError} when it is absent or damaged. */
  read(path: string): Promise<Uint8Array>;
  /** A file to read by range, where that is quicker than reading all of it. */
  source?(path: string): ByteSource | undefined;
}

/** The stamp of content whose CRC-32 is known, as it is for every entry of a VPK. */
export function crcStamp(crc: number, size: number): string {
  return `${crc.toString(16).padStart(8, "0")}:${size}`;
}

/** Makes a {@link FileSet} of bytes in memory. */
export function memoryFiles(files: Readonly<Record<string, Uint8Array>>): FileSet {
  const byPath = new Map(Object.entries(files).map(([path, bytes]) => [normalizePath(path), bytes]));
  return {
    paths: (extension) => [...byPath.keys()].filter((path) => !extension || path.endsWith(`.${extension}`)),
    has: (path) => byPath.has(path),
    size: (path) => byPath.get(path)?.length,
    async stamp(path) {
      const bytes = byPath.get(path);
      return bytes && crcStamp(crc32(bytes), bytes.length);
    },
    read: async (path) => byPath.get(path) ?? noSuchFile(path),
  };
}

/** Stacks file sets the way search paths do: the first one that has a path supplies it. */
export function layeredFiles(layers: readonly FileSet[]): FileSet {
  const supplier = (path: string) => layers.find((layer) => layer.has(path));
  const listings = new Map<string | undefined, readonly string[]>();
  return {
    paths(extension) {
      const lists = listings.has(extension) ? [] : layers.map((layer) => layer.paths(extension));
      const paths = listings.get(extension) ?? [...new Set(([] as string[]).concat(...lists))];
      listings.set(extension, paths);
      return paths;
    },
    hasKind: (extension) => layers.some((layer) => hasKind(layer, extension)),
    has: (path) => supplier(path) !== undefined,
    size: (path) => supplier(path)?.size(path),
    async stamp(path) {
      for (const layer of layers) {
        const stamp = await layer.stamp(path);
        if (stamp !== undefined) return stamp;
      }
      return undefined;
    },
    read: async (path) => supplier(path)?.read(path) ?? noSuchFile(path),
    source: (path) => supplier(path)?.source?.(path),
  };
}

export function noSuchFile(path: string): never {
  throw new FormatError("no-such-file", { file: path, reason: "there is no such file" });
}

/** Tells whether a set has any file with an extension. */
export function hasKind(files: Pick<FileSet, "paths" | "hasKind">, extension: string): boolean {
  return files.hasKind?.(extension) ?? files.paths(extension).length > 0;
}

/** The unmodded game's files. */
export interface GameFiles {
  readonly files: FileSet;
  readonly build?: string | undefined;
}
