import type { FileSet } from "@modmend/binary";
import { bundledBuilds, bundledHistory } from "../bundled/bundled-history.js";
import { combineHistories, emptyHistory, type History, type HistoryAdapter, type Version } from "../history.js";
import type { Naming } from "../namings/namings.js";
import { compareBuilds } from "../span.js";
import { NamingStore } from "./naming-store.js";
import type { ReadBuildsOptions } from "./read-builds.js";
import { importBuilds, type ObserveOptions, observe, type Recorded } from "./record.js";
import { Store } from "./store.js";
import type { StoreFault } from "./store-files.js";

/** The versions of one resource that a history holds. */
export interface HistoryListing {
  /** The game path. */
  readonly resource: string;
  /** Oldest first. Content that two sources both have is listed for each. */
  readonly versions: readonly {
    readonly build: string;
    readonly source: "bundled" | "observed" | "imported" | "online";
  }[];
}

/** One install's history: what ships with modmend, what the install has been seen to hold, and what was imported. */
export interface LocalHistory extends History {
  /**
   * Reads and records a game's unmodded files: every one that `only` accepts, so use that to pass over those that have
   * not changed. Do not call it while Steam is updating the game, whose files are then of two builds.
   */
  observe(
    files: FileSet,
    build: string,
    adapters: readonly HistoryAdapter[],
    options?: ObserveOptions,
  ): Promise<Recorded>;
  /** Records what some places name now, and keeps what they named before. `named` is what all places name now. */
  addNamings(current: readonly Naming[], named: ReadonlySet<string>): void;
  /** Records every build in a folder or a clone, as `readBuilds` finds them. Imported versions are never dropped. */
  import(path: string, adapters: readonly HistoryAdapter[], options?: ReadBuildsOptions): Promise<Recorded>;
  /** Records versions that `lookUpVersions` gave. They are never dropped. */
  keep(resource: string, versions: readonly Version[]): Promise<void>;
  /**
   * Keeps the versions that these baselines rest on, in place of the earlier ones for the same mod and resource.
   * With `installed`, the ids of all installed mods, it releases those of any other mod.
   */
  pin(
    baselines: readonly { mod: string; resource: string; builds: readonly string[] }[],
    installed?: readonly string[],
  ): Promise<void>;
  /**
   * Changes whenever a resource's local versions may have, and is empty while it has none. It does not cover the model
   * bindings: after `onFault` reports those set aside, observe the game again.
   */
  stamp(resource: string): string;
  /** Lists every resource, sorted by path. */
  list(): Promise<HistoryListing[]>;
}

/** Options of {@link openLocalHistory}. */
export interface LocalHistoryOptions {
  /** False leaves out the history that ships with this package. */
  bundled?: boolean | undefined;
  /**
   * They read the `.pending` copies that release 0.1 stored. Such a copy counts as a version, and moves into its series
   * when its resource is next observed or imported. One that no adapter tracks is left alone.
   */
  adapters?: readonly HistoryAdapter[] | undefined;
  /** Hears, once for each, of stored files that are damaged or from a newer modmend. */
  onFault?: ((fault: StoreFault) => void) | undefined;
}

/** Opens the history kept in a folder, which is made on the first write. Use one folder for each install. */
export function openLocalHistory(folder: string, options: LocalHistoryOptions = {}): LocalHistory {
  const { bundled = true, adapters = [], onFault } = options;
  const reported = new Set<string>();
  const tell = (fault: StoreFault) => {
    if (fault.outcome === "set-aside" || !reported.has(fault.file)) onFault?.(fault);
    reported.add(fault.file);
  };
  const store = new Store(folder, adapters, tell);
  const namings = new NamingStore(folder, tell);
  const local: History = {
    ...emptyHistory,
    series: async (resource) => store.series(resource),
    modelBindings: async () => store.bindings(),
    namings: async (path) => namings.of(path),
  };
  return {
    ...combineHistories(bundled ? bundledHistory() : emptyHistory, local),
    observe: (files, build, adapters, options = {}) => observe(store, { files, build }, adapters, options),
    addNamings: (current, named) => namings.add(current, named),
    import: (path, adapters, options = {}) => importBuilds(store, path, adapters, options),
    async keep(resource, versions) {
      store.add(
        resource,
        versions.map((version) => ({ ...version, source: "online" })),
      );
    },
    async pin(baselines, installed) {
      const kept = (store.rows("pins") ?? []).filter(([mod = ""]) => installed?.includes(mod) ?? true);
      const rows = [...kept, ...baselines.map(({ mod, resource, builds }) => [mod, resource, builds.join(" ")])];
      store.setRows("pins", [...new Map(rows.map((row) => [JSON.stringify(row.slice(0, 2)), row])).values()]);
    },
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
