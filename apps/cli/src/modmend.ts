#!/usr/bin/env node
import { parseSteamLaunch, runSteamLaunch } from "./steam-launch.js";

async function run(args: readonly string[]): Promise<void> {
  const launch = parseSteamLaunch(args);
  process.exitCode = await (launch ? runSteamLaunch(launch) : (await import("./program.js")).runProgram(args));
}

/** Rejects when a part of the program cannot be loaded, so that whoever started it can still start the game. */
export const finished = run(process.argv.slice(2));
