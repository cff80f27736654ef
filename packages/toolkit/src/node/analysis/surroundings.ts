import { join } from "node:path";
import { type FileSet, FormatError, memoryFiles, sha256Hex } from "@modmend/binary";
import { GameError, type GeneratedLayer, openGameFiles, openLayer, readSteamAppState } from "@modmend/game";
import { type LocalHistory, openLocalHistory } from "@modmend/history/node";
import type { Baseline, Note } from "@modmend/plan";
import { type ForeignLayer, installedGame, type Scene } from "@modmend/rule/engine";
import { describeError } from "../../describe-error.js";
import { ModmendError } from "../../modmend-error.js";
import { step } from "../../progress.js";
import { historyAdapters } from "../../rules.js";
import type { Place } from "../place.js";
import { readCache, writeCache } from "../state/cache-file.js";
import { HISTORY_FOLDER } from "../state/file-names.js";
import { historyStamp } from "../state/stamps.js";
import type { Survey } from "../survey/survey.js";

/** What mods are judged against: the game, its history and other tools' layers. Nothing is opened until it is needed. */
export interface Surroundings {
  readonly gameStamp: string;
  /** Changes whenever any of the three could have. */
  readonly stamp: string;
  readonly notes: readonly Note[];
  open(): Promise<Pick<Scene, "game" | "history" | "foreign">>;
  /** Keeps the history that baselines rest on. `everyMod` releases that of mods which are no longer installed. */
  keep(baselines: readonly Baseline[], scope: { everyMod: boolean }): Promise<void>;
}

/** Records the installed build in the local history, if it is new, before anything is judged against it. */
export async function prepareSurroundings(survey: Survey): Promise<Surroundings> {
  const { place, gameStamp, scan } = survey;
  const notes: Note[] = [];
  const history = openHistory(place, notes);
  let files: Promise<FileSet> | undefined;
  const gameFiles = () => (files ??= openGame(place));
  await recordBuild(survey, history, gameFiles, notes);

  let opened: ReturnType<Surroundings["open"]> | undefined;
  const open = async () => ({
    game: installedGame(await gameFiles(), survey.build ?? undefined),
    history,
    foreign: await Promise.all(scan.layers.map(openForeign)),
  });
  // Loose files in another tool's layer have no stamp of their own, and the scan's covers them.
  const layers = scan.layers.length > 0 ? scan.stamp : "";
  const installed = [
    ...survey.mods.map(({ id }) => id),
    ...(scan.otherMods.length > 0 ? Object.keys(survey.choices.mods) : []),
  ];
  return {
    gameStamp,
    stamp: sha256Hex([gameStamp, historyStamp(place), layers].join("\n")),
    notes,
    open: () => (opened ??= open()),
    keep: (baselines, { everyMod }) => noting(notes, () => history.pin(baselines, everyMod ? installed : undefined)),
  };
}

export function openHistory({ stateFolder }: Pick<Place, "stateFolder">, notes: Note[]): LocalHistory {
  return openLocalHistory(join(stateFolder, HISTORY_FOLDER), {
    onFault({ file, outcome, reason }) {
      const result =
        outcome === "newer" ? "is from a newer modmend, and is not used" : `was damaged (${reason}), and is set aside`;
      notes.push({ code: `history-${outcome}`, message: `The history file ${file} ${result}.` });
    },
  });
}

/** The unmodded game. A damaged or newer archive is the game's, and says so. */
export async function openGame({ install }: Pick<Place, "install">): Promise<FileSet> {
  try {
    return await openGameFiles(install);
  } catch (cause) {
    if (!(cause instanceof FormatError)) throw cause;
    const newer = cause.code.startsWith("unsupported-");
    const remedy = newer ? "modmend needs an update" : "Verify the game's files in Steam";
    const message = `The game's own ${cause.file} cannot be read: ${cause.reason}. ${remedy}; no mod is at fault.`;
    throw new ModmendError(newer ? "needs-update" : "game-damaged", message, { cause });
  }
}

type InstalledBuild = Pick<Survey, "place" | "build" | "gameStamp">;

/** Adds the installed build to the local history, unless it is there or Steam is updating. A failure is a note. */
export function recordBuild(game: InstalledBuild, history: LocalHistory, files: () => Promise<FileSet>, notes: Note[]) {
  return noting(notes, () => record(game, history, files, notes));
}

async function record(survey: InstalledBuild, history: LocalHistory, gameFiles: () => Promise<FileSet>, notes: Note[]) {
  const { place, build, gameStamp } = survey;
  if (readSteamAppState(place.install)?.updating) {
    notes.push({
      code: "steam-updating",
      message: "Steam is updating the game, so these results may change when it has finished.",
    });
    return;
  }
  const mark = () => `${gameStamp} ${historyStamp(place)}`;
  if (build === null || readCache<string>(place, "observed") === mark()) return;
  await step(place.options, { stage: "history", message: `Recording build ${build}`, done: 0, total: 1 });
  await history.observe(await gameFiles(), build, historyAdapters, { signal: place.options.signal });
  writeCache(place, "observed", mark());
}

// History that cannot be recorded now is recorded by a later run. Whatever needs the game reports its damage itself.
async function noting(notes: Note[], write: () => Promise<void>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (error instanceof ModmendError) return;
    if (!(error instanceof Error && "syscall" in error)) throw error;
    notes.push({
      code: "history-not-saved",
      message: `The game's history was not saved. ${describeError(error).message}`,
    });
  }
}

async function openForeign(layer: GeneratedLayer): Promise<ForeignLayer> {
  const files = await openLayer(layer).catch((error: unknown) => {
    // The game cannot load a damaged layer either.
    if (error instanceof FormatError || error instanceof GameError) return memoryFiles({});
    throw error;
  });
  return { name: `${layer.tool} (${layer.path})`, files, reserves: layer.kind !== "overlay" };
}
