import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { type FilesSeen, readNamings } from "@modmend/archive/internal";
import { crc32, encodeUtf8, type FileSet } from "@modmend/binary";
import { extensionOf, type GameFiles, groupBy } from "@modmend/binary/internal";
import { readGameVersion, readSteamAppState, stampGameFiles } from "@modmend/game";
import { openGame, stampFile, stampFolder } from "@modmend/game/internal";
import { areNeighbours, type HistoryAdapter } from "@modmend/history";
import { compareBuilds, lastBuildOf, type Span } from "@modmend/history/internal";
import type { LocalHistory } from "@modmend/history/node";
import { openLocalHistory } from "@modmend/history/node";
import type { Note } from "@modmend/plan";
import { describeError, ModmendError } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { HEROES, historyAdaptersOf } from "@modmend/rule/internal";
import { HISTORY_FOLDER } from "../../launch/file-names.js";
import type { Install } from "../../launch/install.js";
import { cachedGameinfo, historyReads } from "../../launch/stats.js";

/** What is known of thousands of files is cached in so many parts, so that asking for one file reads and writes little. */
const PARTS = 32;

/** Adds the installed build to an install's history: a file when a rule asks for it, and the rest afterwards. */
export class Recorder {
  /** Why history is incomplete. None of it stops a task. */
  readonly notes: Note[] = [];
  /** The install's history, in which whatever is asked for is recorded first. */
  readonly history: LocalHistory;
  readonly #install: Install;
  readonly #stored: LocalHistory;
  readonly #adapters: readonly HistoryAdapter[];
  /** The build to record under, or `undefined` when the game must not be recorded now. */
  readonly #build: string | undefined;
  readonly #asked = new Map<string, Promise<void>>();
  #game: Promise<GameFiles> | undefined;

  constructor(install: Install, rules: readonly Rule[]) {
    this.#install = install;
    this.#adapters = historyAdaptersOf(rules);
    const stored = openHistory(install, this.#adapters, this.notes);
    this.#stored = stored;
    this.history = {
      ...stored,
      series: (resource) => this.record(resource).then(() => stored.series(resource)),
      modelBindings: () => this.record(HEROES).then(() => stored.modelBindings()),
    };
    const build = readGameVersion(install)?.build;
    if (readSteamAppState(install)?.updating) {
      const message = "Steam is updating the game, so these results may change when it has finished.";
      this.notes.push({ code: "steam-updating", message });
    } else if (build === undefined) {
      const message = "The game has no steam.inf, so its history is not recorded. Verify the game's files in Steam.";
      this.notes.push({ code: "build-unknown", message });
    } else this.#build = build;
  }

  /** Whether the game's files are all of one known build. */
  get isSettled(): boolean {
    return this.#build !== undefined;
  }

  /** The unmodded game, opened when first needed. */
  game(): Promise<GameFiles> {
    this.#game ??= openGame(this.#install);
    return this.#game;
  }

  /** Records one file, unless history has it already. */
  record(resource: string): Promise<void> {
    const recording = this.#asked.get(resource) ?? this.noting(() => this.#recordNew([resource]));
    this.#asked.set(resource, recording);
    return recording;
  }

  /** Records every file that history lacks. The cache then gets the entries that were waiting for that. */
  async recordRest(): Promise<void> {
    const { cache } = this.#install;
    const game = { "game:": stampGameFiles(this.#install, cachedGameinfo(this.#install).mounts) };
    // Every series counts, so that a damaged one is recorded again while the game still has its content.
    const reads = () => ({
      ...game,
      "history:": stampFolder(join(this.#install.stateFolder, HISTORY_FOLDER, "series")),
      ...historyReads(this.#install),
    });
    const build = this.#build;
    if (build !== undefined && !cache.get("history", reads())) {
      await this.noting(async () => {
        const { files } = await this.game();
        await this.#recordNew(this.#adapters.flatMap(({ extensions }) => extensions.flatMap((it) => files.paths(it))));
        await this.#recordNamings(files);
        cache.set("history", reads(), true);
        const before = this.#watched(build);
        cache.set(
          "watched",
          {},
          before && areNeighbours(before, { build }) ? { ...before, through: build } : { build },
        );
        cache.prune();
      });
    }
    if (!this.notes.some(({ code }) => code === "steam-updating")) cache.release(historyReads(this.#install));
  }

  /** History that cannot be written now is written by a later run. Whatever needs the game reports its damage itself. */
  async noting(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (error instanceof ModmendError) return;
      if (!(error instanceof Error && "syscall" in error)) throw error;
      if (this.notes.some(({ code }) => code === "history-not-saved")) return;
      const message = `The game's history was not saved. ${describeError(error).message}`;
      this.notes.push({ code: "history-not-saved", message });
    }
  }

  /** The latest unbroken run of builds that were recorded in full, unless the game has gone back since. */
  #watched(build: string): Span | undefined {
    const run = this.#install.cache.get<Span>("watched", {});
    return run && compareBuilds(lastBuildOf(run), build) <= 0 ? run : undefined;
  }

  /** These matter only after the next patch, so no rule waits for them. */
  async #recordNamings(files: FileSet): Promise<void> {
    const { cache, stateFolder, options } = this.#install;
    const reads = () => ({ "namings:": stampFolder(join(stateFolder, HISTORY_FOLDER, "namings")) });
    const read = async (path: string) => {
      await setImmediate();
      options.signal?.throwIfAborted();
      return files.read(path);
    };
    const { namings, named, seen } = await readNamings({ ...files, read }, cache.get<FilesSeen>("namings", reads()));
    this.#stored.addNamings(namings, named);
    cache.set("namings", reads(), seen);
  }

  async #recordNew(resources: readonly string[]): Promise<void> {
    const build = this.#build;
    if (build === undefined) return;
    const { cache, options } = this.#install;
    const { files } = await this.game();
    const tracked = resources.filter(
      (path) => files.has(path) && this.#adapters.some((it) => it.resourceOf(path) === path),
    );
    let done = 0;
    const read = async (path: string) => {
      const progress = { stage: "history", message: `Recording build ${build}`, done, total: tracked.length } as const;
      if (tracked.length > 1) options.onProgress?.(progress);
      // Reading never waits for the event loop, so a signal for the game would otherwise wait for the last file.
      await setImmediate();
      return files.read(path);
    };
    for (const [key, part] of groupBy(tracked, (path) => `recorded ${crc32(encodeUtf8(path)) % PARTS}`)) {
      const stamps = () => new Map(cache.get<[string, string][]>(key, {}));
      const [known, wanted] = [stamps(), [] as string[]];
      for (const path of part) if (known.get(path) !== (await this.#stampOf(path, files))) wanted.push(path);
      const paths = (extension?: string) => wanted.filter((path) => extensionOf(path) === extension);
      const settings = { watched: wanted.length > 0 ? this.#watched(build) : undefined, signal: options.signal };
      await this.#stored.observe({ ...files, paths, read }, build, this.#adapters, settings);
      const added: [string, string][] = [];
      for (const path of wanted) added.push([path, await this.#stampOf(path, files)]);
      // The last step writes every part again, so that none is pruned for its age.
      if (wanted.length > 0 || tracked.length > 1) cache.set(key, {}, [...new Map([...stamps(), ...added])]);
      done += part.length;
    }
  }

  /** Changes with a file of the game, and with what history holds of it. */
  async #stampOf(resource: string, files: FileSet): Promise<string> {
    const bindings =
      resource === HEROES ? stampFile(join(this.#install.stateFolder, HISTORY_FOLDER, "bindings.json")) : "";
    return `${await files.stamp(resource)} ${this.#stored.stamp(resource)} ${bindings}`;
  }
}

/** Finishes a task: the rest of the game is recorded now, or when its caller has shown the result. */
export async function recordAfter<T extends object>(install: Install, result: T): Promise<T> {
  const record = async () => {
    const recorder = new Recorder(install, await install.loadRules());
    const told = recorder.notes.length;
    await recorder.recordRest();
    return recorder.notes.slice(told);
  };
  install.options.defer?.(record);
  const notes = install.options.defer ? [] : await record();
  if (!("notes" in result && Array.isArray(result.notes))) return result;
  const told = new Set(result.notes.map(({ code }: Note) => code));
  return { ...result, notes: [...result.notes, ...notes.filter(({ code }) => !told.has(code))] };
}

/** An install's history as it is stored. */
export function openHistory(
  { stateFolder }: Install,
  adapters: readonly HistoryAdapter[],
  notes: Note[],
): LocalHistory {
  return openLocalHistory(join(stateFolder, HISTORY_FOLDER), {
    adapters,
    onFault({ file, outcome, reason }) {
      const result =
        outcome === "newer" ? "is from a newer modmend, and is not used" : `was damaged (${reason}), and is set aside`;
      notes.push({ code: `history-${outcome}`, message: `The history file ${file} ${result}.` });
    },
  });
}
