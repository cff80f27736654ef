import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { Extractor } from "@modmend/toolkit/node";
import { readListing } from "./listing.js";

interface Outcome {
  exitCode: number;
  output: string[];
  errors: string[];
}

/** 7z and rar through 7-Zip as WebAssembly. Each call has its own thread, which a bad archive cannot outlive. */
export const extractor: Extractor = {
  async list(file, { format, signal }) {
    const { output, errors, exitCode } = await run({ file, format }, signal);
    return readListing(output, errors, exitCode);
  },
  extract: async (file, { signal, ...job }) => (await run({ file, ...job }, signal)).exitCode === 0,
};

/** A build has these in `dist/7zip`, beside this code or one folder up. The source has them in its dependencies. */
function locate(): { worker: URL; library: string } {
  const shipped = ["./7zip/", "../7zip/"].map((folder) => new URL(folder, import.meta.url)).find(existsSync);
  const library = shipped
    ? fileURLToPath(new URL("7zz.cjs", shipped))
    : createRequire(import.meta.url).resolve("7z-wasm/7zz.umd.js");
  return { worker: new URL("seven-zip-worker.mjs", shipped ?? import.meta.url), library };
}

async function run(
  job: { file: string; format: string; target?: string; maxBytes?: number },
  signal?: AbortSignal,
): Promise<Outcome> {
  signal?.throwIfAborted();
  const { worker: entry, library } = locate();
  const worker = new Worker(entry, { workerData: { ...job, library }, execArgv: [] });
  const stop = () => void worker.terminate();
  signal?.addEventListener("abort", stop);
  let result: Outcome | { writeError: string } | Error = new Error("the 7z extractor stopped early");
  worker.on("message", (message) => {
    result = message;
  });
  worker.on("error", (error) => {
    result = error;
  });
  // Its files are closed only once it has ended, and Windows cannot remove an open file.
  await new Promise((resolve) => worker.once("exit", resolve));
  signal?.removeEventListener("abort", stop);
  signal?.throwIfAborted();
  return settle(result, job.target);
}

function settle(result: Outcome | { writeError: string } | Error, path: string | undefined): Outcome {
  if (result instanceof Error) throw result;
  if ("writeError" in result) throw Object.assign(new Error(result.writeError), { code: result.writeError, path });
  return result;
}
