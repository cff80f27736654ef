import { Worker } from "node:worker_threads";
import type { ModVerdict } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import type { WorkerSettings } from "./serve.js";

// Decoding a table allocates far more than the default nursery holds, and each overflow copies what is alive.
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 64, stackSizeMb: 4 };

/** One thread of a batch. An input that exhausts, hangs or ends it costs only itself: the next gets a new thread. */
export class Lane {
  readonly #start: () => Worker;
  #worker: Worker | undefined;

  constructor(entry: URL, workerData: WorkerSettings) {
    this.#start = () => new Worker(entry, { workerData, resourceLimits: RESOURCE_LIMITS }).on("error", () => {});
  }

  async judge(input: string, timeoutMs: number): Promise<ModVerdict[]> {
    this.#worker ??= this.#start();
    const worker = this.#worker;
    let release = () => {};
    try {
      return await new Promise((resolve, reject) => {
        const stopped = (why: string) =>
          reject(new ModmendError("worker-stopped", `Checking ${input} ${why}. Please report it, with the file.`));
        const onError = (error: Error) => stopped(`stopped: ${error.message.replace(/\.$/, "")}`);
        const onExit = () => stopped("ended its thread");
        const timer = setTimeout(() => stopped(`took more than ${timeoutMs / 1000} seconds`), timeoutMs);
        worker.on("message", resolve).on("error", onError).on("exit", onExit).postMessage(input);
        release = () => {
          clearTimeout(timer);
          worker.off("message", resolve).off("error", onError).off("exit", onExit);
        };
      });
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      release();
    }
  }

  async close(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
