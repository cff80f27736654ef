import { normalizePath } from "@modmend/binary";
import { readGameVersion } from "@modmend/game";
import { bundledBuilds } from "@modmend/history/bundled";
import type { HistoryListing } from "@modmend/history/node";
import type { Note } from "@modmend/plan";
import { openHistory } from "../analysis/surroundings.js";
import { findOptionalPlace } from "../authors/author-game.js";
import type { InstallOptions } from "../place.js";
import { adoptMovedState } from "../state/moved-game.js";

/** Settings of {@link listHistory}. */
export interface ListHistoryOptions extends InstallOptions {
  /** Lists only the game paths that hold this text. */
  filter?: string | undefined;
}

/** The result of {@link listHistory}. */
export interface HistoryReport {
  schemaVersion: 1;
  /** The installed build. */
  build: string | null;
  /** The builds that a version was first recorded in, oldest first, by where the record is from. */
  builds: Record<"bundled" | "observed" | "imported", string[]>;
  resources: HistoryListing[];
  notes: Note[];
}

const NO_GAME = {
  code: "no-game",
  message: "No game was found, so this is only the history that ships with modmend. Add --game to see an install's.",
};

/** Lists the versions of the game's files that an install's baselines can rest on. */
export async function listHistory(options: ListHistoryOptions = {}): Promise<HistoryReport> {
  const place = findOptionalPlace(options);
  const moved = place && adoptMovedState(place);
  const notes: Note[] = place ? (moved ? [moved] : []) : [NO_GAME];
  const all = place ? await openHistory(place, notes).list() : bundledListing();
  const resources = all.filter(({ resource }) => resource.includes(normalizePath(options.filter ?? "")));
  const versions = resources.flatMap((it) => it.versions);
  const from = (source: string) =>
    [...new Set(versions.filter((it) => it.source === source).map(({ build }) => build))].sort((a, b) => +a - +b);
  return {
    schemaVersion: 1,
    build: (place && readGameVersion(place.install)?.build) ?? null,
    builds: { bundled: from("bundled"), observed: from("observed"), imported: from("imported") },
    resources,
    notes,
  };
}

function bundledListing(): HistoryListing[] {
  return [...bundledBuilds()]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([resource, builds]) => ({ resource, versions: builds.map((build) => ({ build, source: "bundled" })) }));
}
