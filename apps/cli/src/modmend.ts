#!/usr/bin/env node
import { runUnchangedCheck } from "./quick-check.js";
import { runUnchangedLaunch } from "./steam-launch.js";

// The build keeps the program in a bundle of its own. Only arguments and an exit code pass between the two, since each
// has its own copy of every class.
async function run(args: readonly string[]): Promise<void> {
  if (runUnchangedCheck(args)) return;
  const ended = await runUnchangedLaunch(args);
  process.exitCode = ended?.exitCode ?? (await (await import("./program.js")).main(args));
  // A rejection from here on would start the game a second time.
  if (ended?.needsLook) await import("./program.js").then((it) => it.afterLaunch(args, ended.exitCode)).catch(() => {});
}

/** Rejects when a part of the program cannot be loaded, so that whoever started it can still start the game. */
export const finished = run(process.argv.slice(2));
