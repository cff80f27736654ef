import { readGameinfo } from "@modmend/game";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import type { LaunchResult } from "@modmend/plan";
import { findInstall } from "./find-install.js";
import { needsLook } from "./needs-look.js";
import { gameToRepair } from "./run-game.js";

/**
 * Once the game has exited: reads what it left of a crash, and mounts the mods again if it ran without them. It never
 * throws, since the next launch does both too.
 */
export async function afterGame(
  options: InstallOptions,
  exitCode: number,
): Promise<Pick<LaunchResult, "crash" | "notes">> {
  try {
    const game = gameToRepair(options.command ?? [], options.game);
    const install = findInstall({ ...options, game, onProgress: undefined });
    if (needsLook(install, exitCode) || readGameinfo(install).trial)
      return await (await import("./update.js")).finishRun(install, exitCode);
  } catch {
    // The game's exit code stands.
  }
  return { notes: [] };
}
