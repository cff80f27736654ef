import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { startedBySteamOnScreen } from "@modmend/desktop/display";
import { type Ended, launchUnchanged } from "@modmend/toolkit/launch/internal";
import { announce } from "./terminal/announce.js";

interface SteamLaunch {
  game?: string;
  state?: string;
  words: readonly string[];
}

/**
 * Recognises the line that `setup` gives to Steam: `launch [--state DIR] [--game DIR] -- COMMAND`. A player waits for
 * that one every day, so it does without the argument parser and the other commands.
 */
export function parseSteamLaunch([command, ...args]: readonly string[]): SteamLaunch | undefined {
  if (command !== "launch") return undefined;
  const found: Omit<SteamLaunch, "words"> = {};
  for (let index = 0; index + 1 < args.length; index += 2) {
    const [flag, value = ""] = args.slice(index);
    if (flag === "--") return { ...found, words: args.slice(index + 1) };
    if ((flag !== "--game" && flag !== "--state") || value.startsWith("-")) break;
    found[flag === "--game" ? "game" : "state"] = value;
  }
  return undefined;
}

/** Runs such a line if nothing has changed since the last launch, and says how the game ended. Otherwise does nothing. */
export async function runUnchangedLaunch(args: readonly string[]): Promise<Ended | undefined> {
  const line = parseSteamLaunch(args);
  if (!line) return undefined;
  try {
    return await launchUnchanged({
      game: line.game,
      state: line.state,
      command: line.words,
      remind: isatty(0) && isatty(1) && !startedBySteamOnScreen(process.env),
      onPrepared: (preparation) => announce(preparation, (message) => writeSync(2, `${message}\n`)),
    });
  } catch {
    // The game has not started. The whole program tries again, and words the fault.
    return undefined;
  }
}
