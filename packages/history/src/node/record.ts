import { setImmediate } from "node:timers/promises";
import { type FileSet, FormatError } from "@modmend/binary";
import type { HistoryAdapter, ModelBinding, Snapshot } from "../history.js";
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
  /** Records only the game paths that it accepts. `wasSeen` is true for one that an earlier observation took. */
  only?: ((resource: string, wasSeen: boolean) => boolean) | undefined;
  /** The files are another install's, imported on request, and so exempt from the limit on observed snapshots. */
  imported?: boolean | undefined;
  /** Gives the snapshot of a resource that the caller reads for itself too, unless it is deferred. Its series then stays in memory. */
  snapshotOf?: ((resource: string) => Promise<Snapshot> | undefined) | undefined;
  /** The caller knows that no stored file has changed since the last observation, so none is looked at needlessly. */
  intact?: boolean | undefined;
  /** Stops between two resources. */
  signal?: AbortSignal | undefined;
}

function tally(recorded: Recorded, resource: string, versions: number | undefined) {
  if (!versions) return;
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
  // Without its bindings the store is being rebuilt, so nothing counts as seen.
  const seen = store.has("bindings") ? stampsIn(store) : new Map<string, string>();
  const learnt = new Map<string, string>();
  const pins = store.rows("pins");
  const bindings: ModelBinding[] = [];
  async function record(adapter: HistoryAdapter, resource: string): Promise<number | undefined> {
    if (!options.imported && store.pending.takes(resource))
      return store.defer({ resource, build, bytes: await files.read(resource) }, pins);
    const given = options.snapshotOf?.(resource);
    const snapshot = given ? await given : adapter.snapshot(await files.read(resource), resource);
    bindings.push(...(snapshot.bindings ?? []));
    const version = { build, source, fingerprint: snapshot.fingerprint } as const;
    return store.add(resource, [version], pins, { keep: given !== undefined });
  }
  for (const adapter of adapters) {
    for (const resource of adapter.extensions.flatMap((extension) => files.paths(extension))) {
      if (adapter.resourceOf(resource) !== resource || options.only?.(resource, seen.has(resource)) === false) continue;
      options.signal?.throwIfAborted();
      const stamp = `${await files.stamp(resource)} `;
      const last = options.imported ? undefined : seen.get(resource);
      if (last?.startsWith(stamp) && (options.intact || last === stamp + store.signature(resource))) continue;
      try {
        tally(recorded, resource, await record(adapter, resource));
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        recorded.unreadable.push({ file: resource, reason: error.reason });
      }
      if (!options.imported) learnt.set(resource, stamp + store.signature(resource));
    }
  }
  // Another thread or process may have recorded other resources meanwhile.
  const stamps = learnt.size > 0 && store.has("bindings") ? stampsIn(store) : seen;
  await store.addBindings(bindings);
  if (learnt.size > 0 || seen.size === 0) await store.setRows("stamps", [...new Map([...stamps, ...learnt])]);
  return recorded;
}

export async function compact(store: Store): Promise<void> {
  const pins = store.rows("pins");
  const renewed = new Map<string, string>();
  const seen = stampsIn(store);
  for (const copy of store.pending.all()) {
    const { resource } = copy;
    const before = store.signature(resource);
    await store.absorb(copy, pins);
    // Otherwise the next observation would take the series for altered, and copy the file again.
    const last = seen.get(resource);
    if (last?.endsWith(` ${before}`)) renewed.set(resource, last.slice(0, -before.length) + store.signature(resource));
    // Nothing here waits for the event loop, and all the copies together can take seconds.
    await setImmediate();
  }
  if (renewed.size > 0) await store.setRows("stamps", [...new Map([...stampsIn(store), ...renewed])]);
}

function stampsIn(store: Store): Map<string, string> {
  return new Map((store.rows("stamps") ?? []).map(([resource = "", stamp = ""]) => [resource, stamp]));
}

export async function importBuilds(
  store: Store,
  path: string,
  adapters: readonly HistoryAdapter[],
  options: ReadBuildsOptions,
): Promise<Recorded> {
  const recorded: Recorded = { resources: [], versions: 0, unreadable: [] };
  const pins = store.rows("pins");
  for await (const { resource, versions, bindings, unreadable } of readBuilds(path, adapters, options)) {
    recorded.unreadable.push(...unreadable);
    if (bindings.length > 0) await store.addBindings(bindings);
    tally(
      recorded,
      resource,
      await store.add(
        resource,
        versions.map((version) => ({ ...version, source: "imported" })),
        pins,
      ),
    );
  }
  return recorded;
}
