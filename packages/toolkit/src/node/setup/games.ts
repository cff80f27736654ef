import { join } from "node:path";
import { findInstalls, GameError, type GameInstall, openInstall, readGameVersion } from "@modmend/game";
import type { Note } from "@modmend/plan";
import * as z from "zod";
import { describeError } from "../../describe-error.js";
import { type InstallOptions, machineOf, stateRootOf } from "../place.js";
import { SETTINGS_FILE } from "../state/file-names.js";
import { withLock } from "../state/lock.js";
import { openStored, type StoredFormat } from "../state/stored-file.js";

const settingsSchema = z.looseObject({ version: z.literal(1), game: z.string().optional() });

export const SHARED_SETTINGS: StoredFormat<z.infer<typeof settingsSchema>> = {
  name: SETTINGS_FILE,
  holds: "the path of your game",
  version: 1,
  schema: settingsSchema,
  empty: () => ({ version: 1 }),
};

/** Settings of {@link findGames}. */
export interface FindGamesOptions extends Pick<InstallOptions, "state" | "machine" | "signal"> {
  /** A typed path that every task is to use when it is given no `game`, or `null` to forget it. */
  remember?: string | null | undefined;
}

/** The result of {@link findGames}. */
export interface GameListing {
  schemaVersion: 1;
  /** `selected` marks the one that tasks use when they are given no `game`. */
  games: { path: string; build: string | null; source: "remembered" | "steam"; selected: boolean }[];
  /** Places that may hold the game and could not be used. */
  problems: Note[];
}

/** Every install that Steam knows, and the remembered one. A path to remember must hold the game. */
export async function findGames(options: FindGamesOptions = {}): Promise<GameListing> {
  const machine = machineOf(options);
  const stateFolder = stateRootOf(options);
  const open = () => openStored(join(stateFolder, SETTINGS_FILE), SHARED_SETTINGS);
  if (options.remember !== undefined) {
    const game = options.remember === null ? undefined : openInstall(options.remember, machine).root;
    await withLock({ stateFolder, options }, async () => {
      const stored = open();
      stored.save({ ...stored.value, game });
    });
  }
  const { installs, problems: faults } = findInstalls(machine);
  const problems = faults.map(describeError);
  let remembered: GameInstall | undefined;
  try {
    const { game } = open().value;
    remembered = game === undefined ? undefined : openInstall(game, machine);
  } catch (error) {
    problems.unshift(describeError(error));
  }
  const all = [...(remembered ? [remembered] : []), ...installs.filter(({ root }) => root !== remembered?.root)];
  const games = all.map((install, index) => ({
    path: install.root,
    build: buildOf(install),
    source: install === remembered ? ("remembered" as const) : ("steam" as const),
    selected: index === 0,
  }));
  return { schemaVersion: 1, games, problems };
}

function buildOf(install: GameInstall): string | null {
  try {
    return readGameVersion(install)?.build ?? null;
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}
