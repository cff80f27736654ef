import type { FileSet } from "@modmend/binary";
import { readSteamAppState } from "@modmend/game";
import type { LocalHistory } from "@modmend/history/node";
import type { Note } from "@modmend/plan";
import { describeError } from "../../describe-error.js";
import { ModmendError } from "../../modmend-error.js";
import { step } from "../../progress.js";
import { historyAdapters } from "../../rules.js";
import { readCache, writeCache } from "../state/cache-file.js";
import { historyStamp } from "../state/stamps.js";
import type { Survey } from "../survey/survey.js";

type InstalledBuild = Pick<Survey, "place" | "build" | "gameStamp">;

/**
 * How much of a build is recorded at once. `core` takes the tables, sound events, English text and whatever has been
 * recorded before. Of the other thousand files it takes a few, and the rest when a rule asks for them.
 */
export type Coverage = "core" | "complete";

/** Records one file that the coverage left out. */
export type RecordLate = (resource: string) => Promise<void>;

const CORE = /\.(?:vdata|vsndevts)_c$|(?<!generated_vo)_english\.txt$/;
const EXTRA_BYTES = 64 * 1024;

/** Adds the installed build to the local history, unless it is there or Steam is updating. A failure is a note. */
export async function recordBuild(
  { place, build, gameStamp }: InstalledBuild,
  history: LocalHistory,
  files: () => Promise<FileSet>,
  notes: Note[],
  coverage: Coverage = "complete",
): Promise<RecordLate | undefined> {
  if (readSteamAppState(place.install)?.updating) {
    const message = "Steam is updating the game, so these results may change when it has finished.";
    notes.push({ code: "steam-updating", message });
    return undefined;
  }
  const mark = (covered: Coverage) => `${gameStamp} ${historyStamp(place)} ${covered}`;
  const last = readCache<string>(place, "observed");
  if (build === null || last === mark("complete")) return undefined;
  let seen = new Set<string>();
  if (coverage === "complete" || last !== mark("core")) {
    await noting(notes, async () => {
      await step(place.options, { stage: "history", message: `Recording build ${build}`, done: 0, total: 1 });
      const taken = new Set<string>();
      const only = coverage === "core" ? takeCore(await files(), history, taken) : undefined;
      await history.observe(await files(), build, historyAdapters, { only, signal: place.options.signal });
      writeCache(place, "observed", mark(coverage));
      seen = taken;
    });
  }
  if (coverage === "complete") return undefined;

  const recorded = new Map<string, Promise<void>>();
  const record = async (resource: string) => {
    const game = await files();
    const adapters = historyAdapters.filter((adapter) => adapter.resourceOf(resource) === resource);
    if (CORE.test(resource) || adapters.length === 0 || !game.has(resource)) return;
    if (!seen.has(resource)) await history.observe(game, build, adapters, { only: (path) => path === resource });
  };
  return (resource) => {
    const done = recorded.get(resource) ?? noting(notes, () => record(resource));
    recorded.set(resource, done);
    return done;
  };
}

function takeCore(files: FileSet, history: LocalHistory, taken: Set<string>): (resource: string) => boolean {
  let spare = EXTRA_BYTES;
  return (resource) => {
    const size = CORE.test(resource) || history.stamp(resource) !== "" ? 0 : (files.size(resource) ?? 0);
    if (size > spare) return false;
    spare -= size;
    taken.add(resource);
    return true;
  };
}

/** History that cannot be written now is written by a later run. Whatever needs the game reports its damage itself. */
export async function noting(notes: Note[], write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (error instanceof ModmendError) return;
    if (!(error instanceof Error && "syscall" in error)) throw error;
    if (notes.some(({ code }) => code === "history-not-saved")) return;
    notes.push({
      code: "history-not-saved",
      message: `The game's history was not saved. ${describeError(error).message}`,
    });
  }
}
