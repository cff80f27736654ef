import { join, sep } from "node:path";
import { parentPort } from "node:worker_threads";
import { describeError, type Progress } from "@modmend/toolkit";
import type { Extractor, InstallOptions } from "@modmend/toolkit/node";
import { demoMachine, writeDemo } from "./demo.js";
import type { FromWorker, Job, ToWorker } from "./messages.js";
import { HANDLERS, type TaskContext } from "./tasks.js";

/** Settings of {@link serveTasks}. */
export interface WorkerOptions extends Pick<InstallOptions, "machine"> {
  /** Opens 7z and rar downloads. */
  extractor?: Extractor | undefined;
}

type Deferred = () => Promise<unknown>;

interface Means extends WorkerOptions {
  defer(work: Deferred): void;
  signal: AbortSignal;
  send(reply: object, last: boolean): void;
}

const PROGRESS_INTERVAL_MS = 60;

/** The body of the app's worker thread: runs one task at a time for the server. */
export function serveTasks(options: WorkerOptions = {}): void {
  let current = new AbortController();
  parentPort?.on("message", async (message: ToWorker) => {
    if (message === "cancel") return current.abort();
    current = new AbortController();
    const send = senderFor(message);
    const deferred: Deferred[] = [];
    const means = { ...options, signal: current.signal, send, defer: (work: Deferred) => void deferred.push(work) };
    try {
      send({ result: (await perform(message, means)) ?? null }, true);
    } catch (error) {
      send({ error: describeError(error) }, true);
    }
    // Nobody waits for this, and a later task records whatever it could not.
    for (const work of deferred) await work().catch(() => {});
  });
}

function perform({ name, input, workplace }: Job, { extractor, machine, signal, send, defer }: Means): unknown {
  const { game, state, online, demo } = workplace;
  let reportedAt = 0;
  const onProgress = (progress: Progress) => {
    if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return;
    reportedAt = Date.now();
    send({ progress }, false);
  };
  const install = { game, state, online, signal, onProgress, defer, machine: demo ? demoMachine(demo) : machine };
  if (name === "writeDemo") return demo && writeDemo(demo, { ...install, defer: undefined });
  // The server has checked the input against this task's own schema.
  const handler = HANDLERS[name] as (input: unknown, context: TaskContext) => unknown;
  return handler(input, { install, extractor, workplace });
}

/** A dropped file is spoken of by its own name, and not by the place of our copy. */
function senderFor({ input, workplace }: Job): Means["send"] {
  const file = input instanceof Object && "from" in input ? input.from : input;
  const drop = file instanceof Object && "drop" in file ? String(file.drop) : undefined;
  const copies = drop && JSON.stringify(join(workplace.uploads, drop, sep)).slice(1, -1);
  let isAnswered = false;
  return (reply, last) => {
    // The server would take a later line for the next task's.
    if (isAnswered) return;
    isAnswered = last;
    const line = JSON.stringify(reply, typedArraysAsText);
    parentPort?.postMessage({ line: copies ? line.replaceAll(copies, "") : line, last } satisfies FromWorker);
  };
}

function typedArraysAsText(_: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("base64");
}
