import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";

/** How the app reaches its built parts. A single-file executable supplies both from its own assets. */
export interface AppFiles {
  /** A file of the built window by its bare name, such as `index.html`, or `undefined` when there is none. */
  page(name: string): Uint8Array | undefined;
  /** Starts a thread whose entry calls `serveTasks`. */
  startWorker(): Worker;
}

/** The built parts as ordinary files: the window's folder, and the worker's entry. */
export function filesOnDisk({ pages, worker }: { pages: string; worker: string }): AppFiles {
  const names = new Set(readdirSync(pages));
  return {
    page: (name) => (names.has(name) ? readFileSync(join(pages, name)) : undefined),
    startWorker: () => new Worker(worker, { execArgv: [] }),
  };
}
