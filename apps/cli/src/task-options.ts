import { existsSync } from "node:fs";
import type { InstallOptions } from "@modmend/toolkit/node";
import type { Terminal } from "./terminal/terminal.js";

/** How this program runs any task: its progress goes to the terminal, and a first check may use a second thread. */
export function taskOptions(terminal: Terminal): Pick<InstallOptions, "onProgress" | "worker"> {
  return { worker: builtWorker("check"), onProgress: (progress) => terminal.progress(progress) };
}

/** Node cannot start a thread from TypeScript, so only a build has one. */
export function builtWorker(name: "check" | "validate"): URL | undefined {
  return [new URL(`${name}-worker.js`, import.meta.url)].find(existsSync);
}
