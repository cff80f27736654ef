import { sha256Hex } from "@modmend/binary";
import { findKv1, type Kv1Entry, kv1Value } from "@modmend/kv1";
import { type GameinfoOptions, SearchPaths } from "./search-paths.js";
import { STOCK_EDITIONS } from "./stock-editions.js";

/** What tells one build's `gameinfo.gi` from another's, however mods were mounted in it. */
export interface Edition {
  /** A digest of everything but the sections that mounting changes. */
  whole: string;
  /** The file's own version, or else a digest that also leaves out the settings, which players tune. */
  core: string;
}

export function editionOf(bytes: Uint8Array, options: GameinfoOptions = {}): Edition {
  const { document } = SearchPaths.parse(bytes, options);
  const entries = findKv1(document, "GameInfo").flatMap((root) => (root.kind === "block" ? root.entries : []));
  const digest = (value: unknown) => sha256Hex(JSON.stringify(value)).slice(0, 10);
  const without = (sections: RegExp) => entries.filter(({ key }) => !sections.test(key)).map(contentOf);
  return {
    whole: digest(without(/^(FileSystem|AddonConfig)$/i)),
    core: digest(kv1Value(document, "GameInfo", "PGIVersion") ?? without(/^(FileSystem|AddonConfig|ConVars)$/i)),
  };
}

function contentOf(entry: Kv1Entry): unknown {
  return [entry.key, entry.condition, entry.kind === "pair" ? entry.value : entry.entries.map(contentOf)];
}

/** The first build that shipped an edition, if it is on record and `build` is known to have shipped another. */
export function otherBuildOf(edition: Edition, build: number): number | undefined {
  const editions = STOCK_EDITIONS.map(([since, whole, core]) => ({ since, whole, core }));
  const due = editions.findLast(({ since }) => since <= build);
  for (const part of ["whole", "core"] as const) {
    const match = editions.findLast((it) => it[part] === edition[part]);
    if (due && match) return due[part] === edition[part] ? undefined : match.since;
  }
  return undefined;
}
