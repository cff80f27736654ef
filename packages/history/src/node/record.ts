import { type FileSet, FormatError } from "@modmend/binary";
import type { HistoryAdapter } from "../history.js";
import type { Span } from "../span.js";
import { type ReadBuildsOptions, readBuilds } from "./read-builds.js";
import type { Store } from "./store.js";

/** What observing or importing added. */
export interface Recorded {
  /** The resources that gained a version. */
  readonly resources: string[];
  /** How many versions they gained in all. */
  versions: number;
  /** The files that could not be read. The rest are recorded all the same. */
  readonly unreadable: { file: string; reason: string }[];
}

/** Narrows an observation, or makes it an import. */
export interface ObserveOptions {
  /** Reads and records only the game paths that it accepts. */
  only?: ((resource: string) => boolean) | undefined;
  /** The files are another install's, imported on request, and so exempt from the limit on observed snapshots. */
  imported?: boolean | undefined;
  /** An unbroken run of earlier builds in which the caller observed every change. What was current then stayed so. */
  watched?: Span | undefined;
  /** Stops between two resources. */
  signal?: AbortSignal | undefined;
}

function tally(recorded: Recorded, resource: string, versions: number) {
  if (versions === 0) return;
  recorded.resources.push(resource);
  recorded.versions += versions;
}

export async function observe(
  store: Store,
  game: { files: FileSet; build: string },
  adapters: readonly HistoryAdapter[],
  options: ObserveOptions,
): Promise<Recorded> {
  const { files, build } = game;
  const source = options.imported ? "imported" : "observed";
  const recorded: Recorded = { resources: [], versions: 0, unreadable: [] };
  for (const adapter of adapters) {
    for (const resource of adapter.extensions.flatMap((extension) => files.paths(extension))) {
      if (adapter.resourceOf(resource) !== resource || options.only?.(resource) === false) continue;
      options.signal?.throwIfAborted();
      try {
        const { fingerprint, bindings = [] } = adapter.snapshot(await files.read(resource), resource);
        store.addBindings(bindings);
        tally(recorded, resource, store.add(resource, [{ build, source, fingerprint }], options.watched));
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        recorded.unreadable.push({ file: resource, reason: error.reason });
      }
    }
  }
  return recorded;
}

export async function importBuilds(
  store: Store,
  path: string,
  adapters: readonly HistoryAdapter[],
  options: ReadBuildsOptions,
): Promise<Recorded> {
  const recorded: Recorded = { resources: [], versions: 0, unreadable: [] };
  for await (const { resource, versions, bindings, unreadable } of readBuilds(path, adapters, options)) {
    recorded.unreadable.push(...unreadable);
    store.addBindings(bindings);
    const imported = versions.map((version) => ({ ...version, source: "imported" as const }));
    tally(recorded, resource, store.add(resource, imported));
  }
  return recorded;
}
