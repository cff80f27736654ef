import { basename, join } from "node:path";
import { GameError } from "../game-error.js";
import type { GameInstall } from "../install.js";
import { type Machine, thisMachine } from "../machine/machine.js";
import { windowsTool } from "../machine/system-tool.js";
import { APP_ID, FLATPAK_ID, type SteamClient } from "../steam/clients.js";
import { withoutSteamLibraries } from "./environment.js";
import { quoteWord } from "./quoting.js";

const CROSSOVER_WINE = "/Applications/CrossOver.app/Contents/SharedSupport/CrossOver/bin/wine";

/**
 * Asks Steam to start the game, and resolves once the request is made. Steam applies the player's launch options.
 * Rejects with a `steam-not-started` {@link GameError} when no way of reaching Steam works.
 */
export async function startThroughSteam(
  install: GameInstall,
  { args = [], machine = thisMachine() }: { args?: readonly string[]; machine?: Machine } = {},
): Promise<void> {
  const line = args.map((word) => quoteWord(word, "win32")).join(" ");
  const url = line ? `steam://run/${APP_ID}//${encodeURIComponent(line)}` : `steam://rungameid/${APP_ID}`;
  let cause: unknown;
  for (const [program = "", ...rest] of [ownCommand(install.steam, machine), urlOpener(machine)]) {
    try {
      if (program) return await machine.start(program, [...rest, url], withoutSteamLibraries(machine.env));
    } catch (error) {
      cause = error;
    }
  }
  const message = "Steam could not be started. Start Deadlock from Steam yourself.";
  throw new GameError("steam-not-started", install.steam?.root ?? install.root, message, { cause });
}

function ownCommand(steam: SteamClient | undefined, { platform }: Machine): string[] {
  if (steam?.kind === "flatpak") return ["flatpak", "run", FLATPAK_ID];
  if (steam?.kind === "snap") return ["snap", "run", "steam"];
  if (steam?.bottle) return [CROSSOVER_WINE, "--bottle", basename(steam.bottle), "start"];
  if (platform === "win32") return steam ? [join(steam.root, "steam.exe"), "--"] : [];
  return ["steam"];
}

function urlOpener({ platform }: Machine): string[] {
  if (platform === "win32") return [windowsTool("rundll32.exe"), "url.dll,FileProtocolHandler"];
  return [platform === "darwin" ? "open" : "xdg-open"];
}
