import { existsSync } from "node:fs";
import type { InstallOptions } from "@modmend/toolkit/node";
import type { Terminal } from "./terminal/terminal.js";

/** How this program runs any task: its progress goes to the terminal, and a first check may use a second thread. */
export function taskOptions(terminal: Terminal): Pick<InstallOptions, "onProgress" | "worker"> {
  return {
    worker: builtWorker("check"),
    onProgress(progress) {
      tuneEngine();
      terminal.progress(progress);
    },
  };
}

/** Node cannot start a thread from TypeScript, so only a build has one. */
export function builtWorker(name: "check" | "validate"): URL | undefined {
  return ["../", "./"].map((folder) => new URL(`${folder}${name}-worker.js`, import.meta.url)).find(existsSync);
}

let isTuned = false;

/** It waits for a task's first step, since Node loads its own modules more slowly once a flag has changed. */
function tuneEngine(): void {
  if (isTuned) return;
  isTuned = true;
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  // On a large machine V8 would let garbage reach four times the live heap.
  setFlagsFromString("--heap-growing-percent=100");
  // A command ends before much inlining pays off, and meanwhile other functions wait for the one optimiser of Node 20.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}
