import { setImmediate } from "node:timers/promises";
import type { FileSet } from "@modmend/binary";
import { readGameVersion, stampGameFiles } from "@modmend/game";
import { recordBuild } from "../analysis/recorder.js";
import { openGame, openHistory } from "../analysis/surroundings.js";
import type { Place } from "../place.js";
import { keepingSeal } from "../state/seal.js";

/** Records what a launch left out so that the game could start sooner. No plan asked for any of it. */
export async function recordRest(place: Place): Promise<void> {
  const build = readGameVersion(place.install)?.build ?? null;
  const installed = { place, build, gameStamp: stampGameFiles(place.install) };
  const game = async () => ({ files: pausing(await openGame(place)) });
  await keepingSeal(place, () => recordBuild(installed, openHistory(place, []), game, [], { coverage: "complete" }));
}

/** Reads never wait for the event loop, and a signal that is meant for the game would wait for the last of them. */
function pausing(files: FileSet): FileSet {
  return { ...files, read: (path) => setImmediate().then(() => files.read(path)) };
}
