import { join } from "node:path";
import { findInstalls, GameError, type GameInstall, openInstall, readGameVersion } from "@modmend/game";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { machineOf, SETTINGS_FILE, stateRootOf } from "@modmend/overlay/launch/internal";
import type { StoredFormat } from "@modmend/overlay/node/internal";
import { openStored, withLock } from "@modmend/overlay/node/internal";
import type { GameListing } from "@modmend/plan";
import { describeError } from "@modmend/plan/internal";
import * as z from "zod";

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
