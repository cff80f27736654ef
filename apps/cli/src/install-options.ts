import type { InstallOptions } from "@modmend/toolkit/node";
import type { Command } from "commander";
import { taskOptions } from "./task-options.js";
import type { Terminal } from "./terminal/terminal.js";

/** The options that every command takes, as the toolkit wants them. */
export function installOptions(command: Command, terminal: Terminal): InstallOptions {
  const { game, state } = command.optsWithGlobals<{ game?: string; state?: string }>();
  return { game, state, ...taskOptions(terminal) };
}

/** Loaded when a command runs, so that help and a launch with nothing to do stay quick. */
export const loadToolkit = () => import("@modmend/toolkit/node");
export const loadPlayerTasks = async () => (await import("./player-tasks.js")).playerTasks;
