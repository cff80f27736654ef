import type { InstallOptions } from "@modmend/toolkit/node";
import type { Command } from "commander";
import type { Terminal } from "./terminal/terminal.js";

/** The options that every command takes, as the toolkit wants them. */
export function installOptions(command: Command, terminal: Terminal): InstallOptions {
  const { game, state } = command.optsWithGlobals<{ game?: string; state?: string }>();
  return { game, state, onProgress: (progress) => terminal.progress(progress) };
}

/** Loaded when a command runs, so that help and a launch with nothing to do stay quick. */
export async function loadToolkit() {
  const toolkit = await import("@modmend/toolkit/node");
  // On a large machine V8 would let garbage reach four times the live heap.
  process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=100");
  return toolkit;
}
