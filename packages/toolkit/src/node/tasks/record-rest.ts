import { setImmediate } from "node:timers/promises";
import type { FileSet } from "@modmend/binary";
import { readGameVersion, stampGameFiles } from "@modmend/game";
import { recordBuild } from "../analysis/recorder.js";
import { openGame, openHistory } from "../analysis/surroundings.js";
import type { Place } from "../place.js";
import { keepingSeal } from "../state/seal.js";

/** Does what a launch left out so that the game could start sooner: it records the interface. */
export async function recordRest(place: Place): Promise<void> {
  const build = readGameVersion(place.install)?.build ?? null;
  const installed = { place, build, gameStamp: stampGameFiles(place.install) };
  const game = async () => ({ files: pausing(await openGame(place)) });
  const history = openHistory(place, []);
  await keepingSeal(place, async () => {
    await recordBuild(installed, history, game, [], { complete: true });
  });
}

/** Reads never wait for the event loop, and a signal that is meant for the game would wait for the last of them. */
function pausing(files: FileSet): FileSet {
  return { ...files, read: (path) => setImmediate().then(() => files.read(path)) };
}
