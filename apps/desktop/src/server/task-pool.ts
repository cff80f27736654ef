import type { Worker } from "node:worker_threads";
import type { FromWorker, Job, ToWorker } from "../worker/messages.js";

const MAX_WORKERS = 4;

interface Run {
  job: Job;
  /** A task that writes is never cut off: it stops at its next step, or finishes. */
  writes: boolean;
  signal: AbortSignal;
  onLine(line: string): void;
}

interface Running {
  writes: boolean;
  ended: Promise<void>;
}

/** Runs each task in a worker thread, so that analysis never holds up a request. */
export class TaskPool {
  readonly #start: () => Worker;
  readonly #idle = new Set<Worker>();
  readonly #busy = new Map<Worker, Running>();
  readonly #readerPatienceMs: number;
  #closing = false;

  /** At closing, a task that only reads gets `readerPatienceMs` to notice its cancellation. */
  constructor(start: () => Worker, readerPatienceMs = 3_000) {
    this.#readerPatienceMs = readerPatienceMs;
    this.#start = start;
  }

  /** Starts a thread ahead of the first task, so that it loads while the window does. */
  warmUp(): void {
    if (!this.#closing && this.#idle.size + this.#busy.size === 0) this.#idle.add(this.#newWorker());
  }

  /** Settles after the task's last line. A failure is a line too. */
  async run(run: Run): Promise<void> {
    while (this.#busy.size >= MAX_WORKERS) await Promise.race([...this.#busy.values()].map(({ ended }) => ended));
    if (this.#closing || run.signal.aborted) return run.onLine(errorLine("cancelled", "Cancelled."));
    const [worker = this.#newWorker()] = this.#idle;
    this.#idle.delete(worker);
    const ended = runOn(worker, run).then((alive) => {
      this.#busy.delete(worker);
      if (alive) this.#idle.add(worker);
    });
    this.#busy.set(worker, { writes: run.writes, ended });
    return ended;
  }

  /** Cancels every task, waits for those that write, and ends the threads. */
  async close(): Promise<void> {
    this.#closing = true;
    const stopping = [...this.#busy].map(async ([worker, { writes, ended }]) => {
      worker.postMessage("cancel" satisfies ToWorker);
      const timer = writes ? undefined : setTimeout(() => worker.terminate(), this.#readerPatienceMs);
      await ended;
      clearTimeout(timer);
    });
    await Promise.all(stopping);
    await Promise.all([...this.#idle].map((worker) => worker.terminate()));
  }

  #newWorker(): Worker {
    const worker = this.#start();
    for (const event of ["error", "exit"]) worker.on(event, () => this.#idle.delete(worker));
    return worker;
  }
}

/** Gives whether the worker can be used again. */
function runOn(worker: Worker, { job, signal, onLine }: Run): Promise<boolean> {
  return new Promise((resolve) => {
    const cancel = () => worker.postMessage("cancel" satisfies ToWorker);
    const finish = (alive: boolean) => {
      signal.removeEventListener("abort", cancel);
      worker.off("message", onMessage).off("error", onDeath).off("exit", onDeath);
      resolve(alive);
    };
    const onMessage = ({ line, last }: FromWorker) => {
      onLine(line);
      if (last) finish(true);
    };
    const onDeath = (cause: unknown) => {
      const detail = cause instanceof Error ? ` (${cause.message})` : "";
      onLine(errorLine("internal", `The task stopped unexpectedly${detail}. Try again, and report it if it repeats.`));
      finish(false);
    };
    signal.addEventListener("abort", cancel);
    worker.on("message", onMessage).on("error", onDeath).on("exit", onDeath);
    worker.postMessage(job satisfies ToWorker);
  });
}

export function errorLine(code: string, message: string): string {
  return JSON.stringify({ error: { code, message } });
}
