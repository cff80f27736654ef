import { subscribe } from "node:diagnostics_channel";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { InstallOptions } from "@modmend/toolkit/node";
import type { Terminal } from "./terminal/terminal.js";

let hasThread = false;
subscribe("worker_threads", () => {
  hasThread = true;
});

/** How this program runs any task: its progress goes to the terminal, and a first check may use a second thread. */
export function taskOptions(terminal: Terminal): Pick<InstallOptions, "onProgress" | "worker"> {
  return {
    worker: builtWorker("check"),
    onProgress(progress) {
      const { stage } = progress;
      if (stage === "checking") setOnce(garbageFlags);
      // A first check starts its thread just before it records the game.
      if (stage === "checking" || stage === "planning" || (stage === "history" && !hasThread)) setOnce(speedFlags);
      terminal.progress(progress);
    },
  };
}

/** Node cannot start a thread from TypeScript, so only a build has one. */
export function builtWorker(name: "check" | "validate"): URL | undefined {
  return ["../", "./"].map((folder) => new URL(`${folder}${name}-worker.js`, import.meta.url)).find(existsSync);
}

const alreadySet = new Set<() => string[]>();

/** Call it only when every thread has loaded its code, since V8 refuses stored bytecode once a flag has changed. */
function setOnce(flags: () => string[]): void {
  if (alreadySet.has(flags)) return;
  alreadySet.add(flags);
  for (const flag of flags()) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}

/** Over many mods, on a large machine, V8 would let garbage reach four times the live heap. */
function garbageFlags(): string[] {
  return ["--heap-growing-percent=50"];
}

/** These were measured on Node 20, whose one optimiser is slow: a command ends before most of its work pays off. */
function speedFlags(): string[] {
  if (!process.versions.v8.startsWith("11.")) return [];
  const flags = ["--max-inlined-bytecode-size-cumulative=100", "--no-turbo-inline-array-builtins"];
  flags.push("--no-turbo-loop-peeling", "--no-turbo-escape", "--no-turbo-load-elimination");
  // With two cores, its threads and the collector's take their time from ours.
  if (availableParallelism() <= 2) {
    flags.push("--interrupt-budget=150000", "--no-parallel-scavenge", "--wasm-tiering-budget=200000000");
  }
  return flags;
}
