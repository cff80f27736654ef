import type { InstallOptions } from "@modmend/toolkit/node";
import type { Command } from "commander";
import type { Terminal } from "./terminal/terminal.js";

/** The options that every command takes, as the toolkit wants them. */
export function installOptions(command: Command, terminal: Terminal): InstallOptions {
  const { game, state, online } = command.optsWithGlobals<{ game?: string; state?: string; online?: true }>();
  return {
    game,
    state,
    online,
    onProgress: (it) => terminal.progress(it),
    defer: (work) => terminal.deferred.push(work),
  };
}

/** Loaded when a command runs, so that help and a check with nothing to do stay quick. */
export const loadToolkit = () => import("@modmend/toolkit/node");
