import type { FileSet } from "@modmend/binary";
import { bundledBuilds, bundledHistory } from "../bundled/bundled-history.js";
import { combineHistories, compareBuilds, emptyHistory, type History, type HistoryAdapter } from "../history.js";
import type { ReadBuildsOptions } from "./read-builds.js";
import { compact, importBuilds, type ObserveOptions, observe, type Recorded } from "./record.js";
import { Store } from "./store.js";
import type { StoreFault } from "./store-files.js";

/** The versions of one resource that a history holds. */
export interface HistoryListing {
  /** The game path. */
  readonly resource: string;
  /** Oldest first. Content that two sources both have is listed for each. */
  readonly versions: readonly { readonly build: string; readonly source: "bundled" | "observed" | "imported" }[];
}

/** One install's history: what ships with modmend, what the install has been seen to hold, and what was imported. */
export interface LocalHistory extends History {
  /**
   * Records a game's unmodded files. A resource whose stamp is as it was last time is not read. Do not call it while
   * Steam is updating the game, whose files are then of two builds.
   */
  observe(
    files: FileSet,
    build: string,
    adapters: readonly HistoryAdapter[],
    options?: ObserveOptions,
  ): Promise<Recorded>;
  /** Records every build in a folder or a clone, as `readBuilds` finds them. Imported versions are never dropped. */
  import(path: string, adapters: readonly HistoryAdapter[], options?: ReadBuildsOptions): Promise<Recorded>;
  /**
   * Keeps the versions that these baselines rest on, in place of the earlier ones for the same mod and resource.
   * With `installed`, the ids of all installed mods, it releases those of any other mod.
   */
  pin(
    baselines: readonly { mod: string; resource: string; builds: readonly string[] }[],
    installed?: readonly string[],
  ): Promise<void>;
  /** Hashes the copies of deferred files into their series, which frees their space and changes no answer. */
  compact(): Promise<void>;
  /** Changes whenever a resource's local versions may have, and is empty while it has none. */
  stamp(resource: string): string;
  /** Lists every resource, sorted by path. */
  list(): Promise<HistoryListing[]>;
}

/** Options of {@link openLocalHistory}. */
export interface LocalHistoryOptions {
  /** False leaves out the history that ships with this package. */
  bundled?: boolean | undefined;
  /**
   * Families that are large, seldom asked about and without bindings. Observing one of their files only copies it, and
   * counts as a new version. The copy is hashed in memory when its series is read, and for good when the file changes
   * again, on an import or by `compact`. A file that proves unreadable then is no version, and is not reported.
   *
   * Give the same families whenever you open the folder. The copies of any other stay in it, and are left out of every answer.
   */
  deferred?: readonly HistoryAdapter[] | undefined;
  /** Hears, once for each, of stored files that are damaged or from a newer modmend. */
  onFault?: ((fault: StoreFault) => void) | undefined;
}

/** Opens the history kept in a folder, which is made on the first write. Use one folder for each install. */
export function openLocalHistory(folder: string, options: LocalHistoryOptions = {}): LocalHistory {
  const { bundled = true, deferred = [], onFault } = options;
  const reported = new Set<string>();
  const store = new Store(folder, deferred, (fault) => {
    if (fault.outcome === "set-aside" || !reported.has(fault.file)) onFault?.(fault);
    reported.add(fault.file);
  });
  const local: History = {
    ...emptyHistory,
    series: async (resource) => store.series(resource),
    modelBindings: async () => store.bindings(),
  };
  let writing: Promise<unknown> = Promise.resolve();
  function inTurn<T>(write: () => Promise<T>): Promise<T> {
    const result = writing.then(write, write);
    writing = result;
    return result;
  }
  return {
    ...combineHistories(bundled ? bundledHistory() : emptyHistory, local),
    observe: (files, build, adapters, options = {}) =>
      inTurn(() => observe(store, { files, build }, adapters, options)),
    import: (path, adapters, options = {}) => inTurn(() => importBuilds(store, path, adapters, options)),
    pin: (baselines, installed) =>
      inTurn(async () => {
        const kept = (store.rows("pins") ?? []).filter(([mod = ""]) => installed?.includes(mod) ?? true);
        const rows = [...kept, ...baselines.map(({ mod, resource, builds }) => [mod, resource, builds.join(" ")])];
        await store.setRows("pins", [...new Map(rows.map((row) => [JSON.stringify(row.slice(0, 2)), row])).values()]);
      }),
    compact: () => inTurn(() => compact(store)),
    stamp: (resource) => store.signature(resource),
    list: async () => list(store, bundled),
  };
}

function list(store: Store, bundled: boolean): HistoryListing[] {
  const listings = new Map<string, HistoryListing["versions"]>();
  for (const [resource, builds] of bundled ? bundledBuilds() : []) {
    listings.set(
      resource,
      builds.map((build) => ({ build, source: "bundled" })),
    );
  }
  for (const [resource, versions] of store.contents())
    listings.set(resource, [...(listings.get(resource) ?? []), ...versions]);
  return [...listings]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([resource, versions]) => ({
      resource,
      versions: versions.toSorted((a, b) => compareBuilds(a.build, b.build)),
    }));
}
