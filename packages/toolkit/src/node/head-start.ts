import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Worker, workerData } from "node:worker_threads";
import { hasKind, memoryFiles } from "@modmend/binary";
import { openArchive } from "@modmend/game";
import { step } from "../progress.js";
import { openHistory } from "./analysis/surroundings.js";
import { findPlace, type Place } from "./place.js";
import { inSession, type Session } from "./session.js";
import { HISTORY_FOLDER } from "./state/file-names.js";
import type { InstalledMod } from "./survey/installed-mod.js";
import { type Survey, surveyInstall } from "./survey/survey.js";

/** With fewer, starting a thread and checking its results costs about what it saves. */
const FEWEST_MODS = 5;
/** Mods are ranked by the first of these that they have. One with none is ranked with the models. */
const KINDS = ["vdata_c", "vmdl_c", "txt", "vxml_c", "vcss_c"];

/** Half the usual nursery, since the two threads share one budget of memory. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 24 };

interface Share {
  game: string;
  state: string;
  /** The content of each mod, in the order in which the worker takes them. */
  mods: string[];
  /** How many have been taken, by either thread. */
  taken: Int32Array;
}

/**
 * Records an install's first build and checks its mods on two threads. That only fills the history and the caches, which
 * the task then reads as after any earlier run, so it does whatever either thread left undone.
 *
 * This thread records the tables, and the worker the rest. They take mods from opposite ends of one list, so neither
 * has to decode the other's files or optimise the other's rules.
 */
export async function headStart(survey: Survey, wanted: readonly InstalledMod[]): Promise<void> {
  const { place } = survey;
  const { worker: entry, rules, machine } = place.options;
  // Neither rules nor a machine's functions can be sent to a thread.
  if (!entry || rules || machine || wanted.length < FEWEST_MODS || availableParallelism() < 2) return;
  if (survey.build === null || existsSync(join(place.stateFolder, HISTORY_FOLDER))) return;
  const mods = await ranked(wanted.filter(({ error }) => error === undefined));
  const taken = new Int32Array(new SharedArrayBuffer(4));
  const contents = mods.map(({ content }) => content).reverse();
  const share: Share = { game: place.install.root, state: place.stateRoot, mods: contents, taken };
  const worker = await startWorker(place, entry, share).catch(() => undefined);
  if (!worker) return;
  const ended = new Promise((resolve) => worker.once("exit", resolve));
  const stop = () => void worker.terminate();
  place.options.signal?.addEventListener("abort", stop);
  try {
    // The session is saved as it ends, and must not do that while the worker's does.
    await inSession(survey, (session) => checkInTurn(session, mods, taken).then(() => ended), {
      half: "tables",
    });
  } finally {
    place.options.signal?.removeEventListener("abort", stop);
    await worker.terminate();
  }
}

/** Rejects when the history cannot be written or no thread can be started. */
async function startWorker(place: Place, entry: URL, share: Share): Promise<Worker> {
  // A first observation writes the list of bindings, and the worker's empty one could replace that of the tables.
  await openHistory(place, []).observe(memoryFiles({}), "", []);
  return new Worker(entry, { workerData: share, resourceLimits: RESOURCE_LIMITS }).on("error", () => {});
}

/** Makes this thread the helper of a first check. Call it from the module that you pass as `worker`. */
export async function serveFirstCheck(): Promise<void> {
  const { mods, taken, ...where } = workerData as Share;
  const survey = await surveyInstall(findPlace(where), { notes: [], tolerateState: true });
  const byContent = new Map(survey.mods.map((mod) => [mod.content, mod]));
  const own = mods.flatMap((content) => byContent.get(content) ?? []);
  await inSession(survey, (session) => checkInTurn(session, own, taken), { half: "rest" });
}

async function checkInTurn({ survey, analysis }: Session, mods: readonly InstalledMod[], taken: Int32Array) {
  for (const mod of mods) {
    const done = Atomics.add(taken, 0, 1);
    if (done >= mods.length) return;
    await step(survey.place.options, { stage: "checking", message: `Checking ${mod.name}`, done, total: mods.length });
    await analysis.alone(mod);
  }
}

async function ranked(mods: readonly InstalledMod[]): Promise<InstalledMod[]> {
  const rankOf = async ({ archives }: InstalledMod) => {
    const opened = await Promise.all(archives.filter(({ opens }) => opens).map(openArchive));
    const rank = KINDS.findIndex((kind) => opened.some((files) => hasKind(files, kind)));
    return rank < 0 ? 1 : rank;
  };
  const ranks = await Promise.all(mods.map(async (mod) => ({ mod, rank: await rankOf(mod) })));
  return ranks.sort((a, b) => a.rank - b.rank).map(({ mod }) => mod);
}
