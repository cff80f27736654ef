import { describeError } from "@modmend/toolkit/launch";
import { runLaunch } from "./commands/run-launch.js";
import { taskOptions } from "./task-options.js";
import { Terminal } from "./terminal/terminal.js";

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

/** Runs such a line, and gives its exit code. */
export async function runSteamLaunch({ words, ...place }: SteamLaunch): Promise<number> {
  const terminal = Terminal.forProcess([]);
  try {
    await runLaunch({ ...place, ...taskOptions(terminal) }, words, terminal);
  } catch (error) {
    terminal.fail(describeError(error), error);
  }
  terminal.clearProgress();
  return terminal.exitCode;
}
