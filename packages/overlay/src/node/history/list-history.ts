import { normalizePath } from "@modmend/binary";
import { readGameVersion } from "@modmend/game";
import { bundledBuilds } from "@modmend/history/bundled";
import type { HistoryListing } from "@modmend/history/node";
import type { HistoryReport } from "@modmend/plan";
import { setOption } from "@modmend/plan/internal";
import { historyAdaptersOf } from "@modmend/rule/internal";
import type { Install, InstallOptions } from "../../launch/install.js";
import { adoptMovedState } from "../state/moved-game.js";
import { openHistory } from "./recorder.js";

/** Settings of `listHistory`. */
export interface ListHistoryOptions extends InstallOptions {
  /** Lists only the game paths that hold this text. */
  filter?: string | undefined;
}

const NO_GAME = {
  code: "no-game",
  message: "No game was found, so this is only the history that ships with modmend. To see an install's, name it.",
  next: setOption("game"),
};

/** Lists the versions of the game's files that an install's baselines can rest on. */
export async function listVersions(install: Install | undefined, options: ListHistoryOptions): Promise<HistoryReport> {
  const notes = install ? adoptMovedState(install) : [NO_GAME];
  const adapters = historyAdaptersOf((await install?.loadRules()) ?? []);
  const all = install ? await openHistory(install, adapters, notes).list() : bundledListing();
  const resources = all.filter(({ resource }) => resource.includes(normalizePath(options.filter ?? "")));
  const versions = resources.flatMap((it) => it.versions);
  const from = (source: string) =>
    [...new Set(versions.filter((it) => it.source === source).map(({ build }) => build))].sort((a, b) => +a - +b);
  return {
    schemaVersion: 1,
    build: (install && readGameVersion(install)?.build) ?? null,
    builds: {
      bundled: from("bundled"),
      observed: from("observed"),
      imported: from("imported"),
      online: from("online"),
    },
    resources,
    notes,
  };
}

function bundledListing(): HistoryListing[] {
  return [...bundledBuilds()]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([resource, builds]) => ({ resource, versions: builds.map((build) => ({ build, source: "bundled" })) }));
}
