import { readGameVersion, stampGameFiles } from "@modmend/game";
import { recordBuild } from "../analysis/recorder.js";
import { openGame, openHistory } from "../analysis/surroundings.js";
import type { Place } from "../place.js";
import { keepingSeal } from "../state/seal.js";

/** Records what a launch left out so that the game could start sooner. No plan asked for any of it. */
export async function recordRest(place: Place): Promise<void> {
  const build = readGameVersion(place.install)?.build ?? null;
  const installed = { place, build, gameStamp: stampGameFiles(place.install) };
  const game = async () => ({ files: await openGame(place) });
  await keepingSeal(place, () => recordBuild(installed, openHistory(place, []), game, [], { coverage: "broad" }));
}
