import { join } from "node:path";
import { type FileSet, FormatError, memoryFiles, sha256Hex } from "@modmend/binary";
import { GameError, type GeneratedLayer, openGameFiles, openLayer } from "@modmend/game";
import { type LocalHistory, openLocalHistory } from "@modmend/history/node";
import type { Baseline, Note, Plan } from "@modmend/plan";
import { type ForeignLayer, installedGame, readsUnchanged, type Scene } from "@modmend/rule/engine";
import { ModmendError } from "../../modmend-error.js";
import { historyAdapters } from "../../rules.js";
import type { Place } from "../place.js";
import { HISTORY_FOLDER } from "../state/file-names.js";
import type { Survey } from "../survey/survey.js";
import { type Extent, noting, recordBuild } from "./recorder.js";
import { SeriesDigests } from "./series-digests.js";

/** What mods are judged against: the game, its history and other tools' layers. Nothing is opened until it is needed. */
export interface Surroundings {
  readonly gameStamp: string;
  /** Changes whenever any of the three could have. */
  readonly stamp: string;
  readonly notes: readonly Note[];
  open(): Promise<Pick<Scene, "game" | "history" | "foreign">>;
  /** Whether every recorded look-up still has the answer that it had. */
  unchanged(reads: Plan["reads"]): Promise<boolean>;
  /** Stores what makes that quick. */
  save(): void;
  /** Keeps the history that baselines rest on. `everyMod` releases that of mods which are no longer installed. */
  keep(baselines: readonly Baseline[], scope: { everyMod: boolean }): Promise<void>;
}

/** Records the installed build in the local history, if it is new, before anything is judged against it. */
export async function prepareSurroundings(survey: Survey, extent?: Extent): Promise<Surroundings> {
  const { place, gameStamp, scan } = survey;
  const notes: Note[] = [];
  const history = openHistory(place, notes);
  const openHosted = async () => {
    const files = await openGame(place);
    return { files, host: installedGame(files, survey.build ?? undefined) };
  };
  let hosted: ReturnType<typeof openHosted> | undefined;
  const game = () => (hosted ??= openHosted());
  const recording = await recordBuild(survey, history, game, notes, extent);
  const digests = new SeriesDigests(place, history, recording.late);

  let opened: ReturnType<Surroundings["open"]> | undefined;
  const open = async () => ({
    game: (await game()).host,
    history: { ...history, series: (resource: string) => digests.series(resource) },
    foreign: await Promise.all(scan.layers.map(openForeign)),
  });
  // Mods ask much the same, and a listing of the game is slow to digest.
  const verdicts = new Map<string, { stamp: string; holds: boolean }>();
  const unchanged = async (reads: Plan["reads"]) => {
    opened ??= open();
    const now = { ...(await opened), history: { ...history, series: (path: string) => digests.digestOnly(path) } };
    for (const [key, stamp] of Object.entries(reads)) {
      const known = verdicts.get(key);
      const holds = known?.stamp === stamp ? known.holds : await readsUnchanged({ [key]: stamp }, now);
      verdicts.set(key, { stamp, holds });
      if (!holds) return false;
    }
    return true;
  };
  // Loose files in another tool's layer have no stamp of their own, and the scan's covers them.
  const layers = scan.layers.length > 0 ? scan.stamp : "";
  const installed = [
    ...survey.mods.map(({ id }) => id),
    ...(scan.otherMods.length > 0 ? Object.keys(survey.choices.mods) : []),
  ];
  return {
    gameStamp,
    stamp: sha256Hex([gameStamp, recording.stamp, layers, ...notes.map(({ code }) => code)].join("\n")),
    notes,
    open: () => (opened ??= open()),
    unchanged,
    save: () => digests.save(),
    keep: (baselines, { everyMod }) => noting(notes, () => history.pin(baselines, everyMod ? installed : undefined)),
  };
}

export function openHistory({ stateFolder }: Pick<Place, "stateFolder">, notes: Note[]): LocalHistory {
  return openLocalHistory(join(stateFolder, HISTORY_FOLDER), {
    adapters: historyAdapters,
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

async function openForeign(layer: GeneratedLayer): Promise<ForeignLayer> {
  const files = await openLayer(layer).catch((error: unknown) => {
    // The game cannot load a damaged layer either.
    if (error instanceof FormatError || error instanceof GameError) return memoryFiles({});
    throw error;
  });
  return { name: `${layer.tool} (${layer.path})`, files, reserves: layer.kind !== "overlay" };
}
