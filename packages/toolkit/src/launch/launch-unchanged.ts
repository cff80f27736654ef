import { findPlace } from "../node/place.js";
import { readCache } from "../node/state/cache-file.js";
import { LAUNCH_FAILURE_CACHE } from "../node/state/file-names.js";
import { unbrokenSeal } from "../node/state/seal.js";
import type { LaunchOptions } from "./launch.js";
import { gameToRepair, runGame } from "./run-game.js";

/** Settings of {@link launchUnchanged}. */
export type UnchangedLaunchOptions = Pick<LaunchOptions, "game" | "state" | "command" | "remind" | "onPrepared">;

/**
 * Runs the command if the overlay is up to date and there is nothing to ask, and gives its exit code. Otherwise it does
 * nothing and gives `undefined`, and `launch` is needed. It imports no rule, so it can be bundled on its own.
 */
export async function launchUnchanged(options: UnchangedLaunchOptions): Promise<number | undefined> {
  const [program, ...args] = options.command ?? [];
  const unanswered = unansweredIfUnchanged(options);
  if (program === undefined || unanswered === undefined || (options.remind && unanswered > 0)) return undefined;
  options.onPrepared?.({ outcome: "unchanged", unanswered, notes: [] });
  return runGame(program, args);
}

function unansweredIfUnchanged({ game, state, command = [] }: UnchangedLaunchOptions): number | undefined {
  try {
    const place = findPlace({ game: gameToRepair(command, game), state });
    const seal = unbrokenSeal(place);
    return seal?.waiting || readCache(place, LAUNCH_FAILURE_CACHE) ? undefined : seal?.unanswered;
  } catch {
    // `launch` meets the same fault, and reports it.
    return undefined;
  }
}
