import type { FileSet } from "@modmend/binary";
import { readSteamAppState } from "@modmend/game";
import type { LocalHistory } from "@modmend/history/node";
import type { Note } from "@modmend/plan";
import type { GameHost } from "@modmend/rule/engine";
import { describeError } from "../../describe-error.js";
import { ModmendError } from "../../modmend-error.js";
import { step } from "../../progress.js";
import { historyAdapters } from "../../rules.js";
import { readCache, writeCache } from "../state/cache-file.js";
import { historyStamp } from "../state/stamps.js";
import type { Survey } from "../survey/survey.js";

type InstalledBuild = Pick<Survey, "place" | "build" | "gameStamp">;

/** What is recorded at once: the tables, sound events and text, and whatever has been recorded before. */
export interface Extent {
  /** Takes the interface too. Otherwise a layout or sheet is recorded when a rule asks. */
  readonly complete?: boolean;
  /** Each of two threads takes one. */
  readonly half?: "tables" | "rest";
}

/** Records one file that the extent left out. */
export type RecordLate = (resource: string) => Promise<void>;

const isDataOrText = (resource: string) => /\.(?:vdata_c|vsndevts_c|txt)$/.test(resource);
const isTable = (resource: string) => resource.endsWith(".vdata_c");
/** When the rest is no larger than this, it is not worth leaving out. */
const SMALL_REST_BYTES = 64 * 1024;

/** The unmodded game, opened when first needed. Tables are decoded through `host`, so that the rules get the same. */
export type OpenGame = () => Promise<{ files: FileSet; host?: GameHost }>;

/** The state of the history once a build is recorded. */
export interface Recording {
  /** Changes when any of its files does. */
  readonly stamp: string;
  readonly late?: RecordLate;
}

/** Adds the installed build to the local history, unless it is there or Steam is updating. A failure is a note. */
export async function recordBuild(
  { place, build, gameStamp }: InstalledBuild,
  history: LocalHistory,
  game: OpenGame,
  notes: Note[],
  { complete = false, half }: Extent = {},
): Promise<Recording> {
  let stamp = historyStamp(place);
  if (readSteamAppState(place.install)?.updating) {
    const message = "Steam is updating the game, so these results may change when it has finished.";
    notes.push({ code: "steam-updating", message });
    return { stamp };
  }
  if (build === null) {
    const message = "The game has no steam.inf, so its history is not recorded. Verify the game's files in Steam.";
    notes.push({ code: "build-unknown", message });
    return { stamp };
  }
  const [lastGame, lastHistory, wasComplete] = readCache<[string, string, boolean]>(place, "observed") ?? [];
  const covers = (resource: string) =>
    (complete || isDataOrText(resource)) && (!half || isTable(resource) === (half === "tables"));
  const intact = lastHistory === stamp;
  if ((complete && !wasComplete) || lastGame !== gameStamp || !intact) {
    await noting(notes, async () => {
      await step(place.options, { stage: "history", message: `Recording build ${build}`, done: 0, total: 1 });
      const { files } = await game();
      const wasRecorded = (resource: string) => stamp !== "" && history.stamp(resource) !== "";
      const isSmall = isRestSmall(files, covers);
      const atOnce = (resource: string) => isSmall || covers(resource) || wasRecorded(resource);
      const only = half ? covers : atOnce;
      const options = { only, signal: place.options.signal };
      const { versions } = await history.observe(files, build, historyAdapters, options);
      if (half) return;
      if (!intact || versions > 0) stamp = historyStamp(place);
      writeCache(place, "observed", [gameStamp, stamp, complete]);
    });
  }
  const asked = new Map<string, Promise<void>>();
  const record = async (resource: string) => {
    if (covers(resource) || history.stamp(resource) !== "") return;
    const { files } = await game();
    const adapters = files.has(resource) ? historyAdapters.filter((it) => it.resourceOf(resource) === resource) : [];
    if (adapters.length > 0) await history.observe(files, build, adapters, { only: (it) => it === resource });
  };
  const late = (resource: string) => {
    const recording = asked.get(resource) ?? noting(notes, () => record(resource));
    asked.set(resource, recording);
    return recording;
  };
  return { stamp, late };
}

function isRestSmall(files: FileSet, covers: (resource: string) => boolean): boolean {
  let spare = SMALL_REST_BYTES;
  return historyAdapters.every(({ extensions, resourceOf }) =>
    extensions
      .flatMap((extension) => files.paths(extension))
      .every((path) => {
        if (resourceOf(path) === path && !covers(path)) spare -= files.size(path) ?? 0;
        return spare >= 0;
      }),
  );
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
