#!/usr/bin/env node
import { runUnchangedLaunch } from "./steam-launch.js";

// The build keeps the program in a bundle of its own. Only arguments and an exit code pass between the two, since each
// has its own copy of every class.
async function run(args: readonly string[]): Promise<void> {
  process.exitCode = (await runUnchangedLaunch(args)) ?? (await (await import("./program.js")).main(args));
}

/** Rejects when a part of the program cannot be loaded, so that whoever started it can still start the game. */
export const finished = run(process.argv.slice(2));
