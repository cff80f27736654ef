import { existsSync } from "node:fs";
import { crc32, type FileSet, FormatError } from "@modmend/binary";
import { groupBy } from "@modmend/binary/internal";
import type { Fingerprint } from "../fingerprint.js";
import { collectBindings, type HistoryAdapter, type ModelBinding, orderVersions, type Version } from "../history.js";
import { NodePool } from "../node-pool.js";
import { compareBuilds, spanOf } from "../span.js";
import { openFolder } from "./sources/folder.js";
import { isClone, openClone } from "./sources/git.js";
import { type BuildFile, noBuilds, type PathCopies, type Source, type Wanted } from "./sources/source.js";

/** Options of {@link readBuilds}. */
export interface ReadBuildsOptions {
  /** Reads only the game paths that it accepts. */
  only?: ((resource: string) => boolean) | undefined;
  /** Opens a build that is still packed, given its `citadel` folder. Without it, only such a build's loose files are read. */
  openPacked?: ((folder: string) => Promise<FileSet | undefined>) | undefined;
  /** Called before each resource. */
  onProgress?: ((progress: { resource: string; done: number; total: number }) => void) | undefined;
  /** Stops between two files. */
  signal?: AbortSignal | undefined;
}

/** What the builds hold of one resource. */
export interface ResourceBuilds {
  /** The game path. */
  readonly resource: string;
  /** Oldest first. */
  readonly versions: readonly Version[];
  /** The hero models that any version names. */
  readonly bindings: readonly ModelBinding[];
  /** The copies that could not be read. The first resource also carries the archives that could not be opened. */
  readonly unreadable: readonly { file: string; reason: string }[];
}

/**
 * Reads old builds, one resource at a time and in the order of their paths. `path` is a local clone of
 * GameTracking-Deadlock, one build, or a folder of builds, each a folder or a `.tar.gz`, compiled or decompiled.
 * Throws a `FormatError` when it holds none.
 */
export async function* readBuilds(
  path: string,
  adapters: readonly HistoryAdapter[],
  options: ReadBuildsOptions = {},
): AsyncGenerator<ResourceBuilds> {
  const adapterOf = (file: string) =>
    adapters.find((adapter) => {
      const resource = adapter.resourceOf(file);
      return resource !== undefined && (options.only?.(resource) ?? true);
    });
  const source = await openSource(path, {
    tracks: (file) => adapterOf(file) !== undefined,
    openPacked: options.openPacked,
  });
  try {
    const byResource = groupBy(source.paths, ({ path }) => adapterOf(path)?.resourceOf(path) ?? "");
    const [fault] = source.unreadable;
    if (byResource.size === 0) throw noBuilds(fault?.file ?? path, fault?.reason ?? "no game build was found in it");
    for (const [done, resource] of [...byResource.keys()].sort().entries()) {
      options.onProgress?.({ resource, done, total: byResource.size });
      const read = await readResource(
        resource,
        byResource.get(resource) ?? [],
        adapterOf(resource) as HistoryAdapter,
        options,
      );
      yield done === 0 ? { ...read, unreadable: [...source.unreadable, ...read.unreadable] } : read;
    }
  } finally {
    source.close?.();
  }
}

async function openSource(path: string, wanted: Wanted): Promise<Source> {
  if (!existsSync(path)) throw noBuilds(path, "there is no such folder");
  if (!isClone(path)) return openFolder(path, wanted);
  const clone = await openClone(path, wanted);
  if (clone.paths.length > 0) return clone;
  clone.close?.();
  return openFolder(path, wanted);
}

async function readResource(
  resource: string,
  paths: readonly PathCopies[],
  adapter: HistoryAdapter,
  { signal }: ReadBuildsOptions,
): Promise<ResourceBuilds> {
  const versions: Version[] = [];
  const bindings: ModelBinding[] = [];
  const unreadable: { file: string; reason: string }[] = [];
  const skip = (error: unknown, file: string) => {
    if (!(error instanceof FormatError)) throw error;
    unreadable.push({ file, reason: error.reason });
  };
  const files: BuildFile[] = [];
  for (const copies of paths) {
    try {
      files.push(...copies.files());
    } catch (error) {
      skip(error, copies.path);
    }
  }
  // Hundreds of versions of a large table fit in memory only by sharing their rows.
  const pool = new NodePool();
  const byContent = new Map<string, Fingerprint>();
  for (const file of files.sort((a, b) => compareBuilds(a.build, b.build))) {
    const { build, path } = file;
    signal?.throwIfAborted();
    try {
      const bytes = await file.read();
      const stamp = `${crc32(bytes)} ${bytes.length}`;
      if (!byContent.has(stamp)) {
        const snapshot = adapter.snapshot(bytes, path);
        byContent.set(stamp, pool.share([snapshot.fingerprint])[0] as Fingerprint);
        bindings.push(...(snapshot.bindings ?? []));
      }
      versions.push({ ...spanOf(file), fingerprint: byContent.get(stamp) as Fingerprint });
    } catch (error) {
      skip(error, `build ${build} > ${path}`);
    }
  }
  return { resource, versions: orderVersions(versions), bindings: collectBindings(bindings).bindings, unreadable };
}
