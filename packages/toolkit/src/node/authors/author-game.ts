import { GameError, readGameVersion, stampGameFiles } from "@modmend/game";
import type { History } from "@modmend/history";
import type { Note } from "@modmend/plan";
import type { GameFiles } from "../../validate/baseline-file.js";
import { recordBuild } from "../analysis/recorder.js";
import { openHistory } from "../analysis/surroundings.js";
import { findPlace, type InstallOptions, type Place } from "../place.js";
import { adoptMovedState } from "../state/moved-game.js";
import { gameFilesOf } from "../validate/open-game.js";

/** An install's unmodded files with its history, in which the installed build is recorded first. */
export async function openAuthorGame(place: Place): Promise<{ game: GameFiles; history: History; notes: Note[] }> {
  const moved = adoptMovedState(place);
  const notes = moved ? [moved] : [];
  const history = openHistory(place, notes);
  const gameStamp = stampGameFiles(place.install);
  const build = readGameVersion(place.install)?.build ?? null;
  const game = await gameFilesOf(place.install);
  await recordBuild({ place, build, gameStamp }, history, async () => game, notes, { complete: true });
  return { game, history, notes };
}

/** For tasks that can do without a game. One that was named must still be there. */
export function findOptionalPlace(options: InstallOptions): Place | undefined {
  try {
    return findPlace(options);
  } catch (error) {
    if (options.game === undefined && error instanceof GameError) return undefined;
    throw error;
  }
}
