import type { Install } from "@modmend/overlay/launch/internal";
import { findInstallFor, lastLaunch, lastLook, readLaunchFailure } from "@modmend/overlay/launch/internal";
import type { LaunchOptions } from "./launch.js";
import { needsLook } from "./needs-look.js";
import { gameToRepair, runGame } from "./run-game.js";
import { withoutRules } from "./version.js";

type UnchangedLaunchOptions = Pick<LaunchOptions, "game" | "state" | "command" | "remind" | "onPrepared">;

/** How the game ended. `needsLook`: it may have crashed, or this end is worth recording, and `afterGame` is needed. */
export interface Ended {
  exitCode: number;
  needsLook: boolean;
}

/**
 * Runs the command if the overlay is up to date and there is nothing to ask or tell. Otherwise it does nothing and
 * gives `undefined`, and `launch` is needed. It imports no rule, so it can be bundled on its own.
 */
export async function launchUnchanged(options: UnchangedLaunchOptions): Promise<Ended | undefined> {
  const [program, ...args] = options.command ?? [];
  const found = findUnchanged(options);
  if (program === undefined || !found || (options.remind && found.unanswered > 0)) return undefined;
  options.onPrepared?.({ outcome: "unchanged", unanswered: found.unanswered, notes: [] });
  const exitCode = await runGame(program, args);
  try {
    return { exitCode, needsLook: needsLook(found.install, exitCode) };
  } catch {
    return { exitCode, needsLook: true };
  }
}

function findUnchanged({
  game,
  state,
  command = [],
}: UnchangedLaunchOptions): { install: Install; unanswered: number } | undefined {
  try {
    const install = findInstallFor(withoutRules({}), { game: gameToRepair(command, game), state, command });
    const last = lastLaunch(install);
    if (!last || last.waiting || readLaunchFailure(install) || !lastLook(install)) return undefined;
    return { install, unanswered: last.unanswered };
  } catch {
    // `launch` meets the same fault, and reports it.
    return undefined;
  }
}
