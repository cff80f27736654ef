import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { TaskPool } from "./task-pool.js";

// `spin` stands for analysis that never yields, and `write` for a task that finishes its write when cancelled.
const WORKER = `
  const { parentPort } = require("node:worker_threads");
  const say = (line, last) => parentPort.postMessage({ line, last });
  parentPort.on("message", (job) => {
    if (job === "cancel") return setTimeout(() => say("finished", true), 20);
    say("started", job.name === "quick");
    if (job.name === "die") throw new Error("out of memory");
    while (job.name === "spin");
  });
`;

function start(pool, name, { writes = false, signal = new AbortController().signal } = {}) {
  const lines = [];
  const ended = pool.run({ job: { name }, writes, signal, onLine: (line) => lines.push(line) });
  return { lines, ended, started: () => expect.poll(() => lines, { timeout: 60_000 }).toContain("started") };
}

const newPool = () => new TaskPool(() => new Worker(WORKER, { eval: true, execArgv: [] }), 10);

test("analysis that never yields holds up nothing else, and closing ends it but waits for a write", async () => {
  const pool = newPool();
  const [spinning, writing] = [start(pool, "spin"), start(pool, "write", { writes: true })];
  await Promise.all([spinning.started(), writing.started(), start(pool, "quick").ended]);
  await pool.close();
  expect(writing.lines).toEqual(["started", "finished"]);
  expect(JSON.parse(spinning.lines[1]).error.code).toBe("internal");
});

test("a caller that goes away cancels its task, and a dead worker costs only its own", async () => {
  const pool = newPool();
  const caller = new AbortController();
  const cancelled = start(pool, "write", { signal: caller.signal });
  await cancelled.started();
  caller.abort();
  await cancelled.ended;
  const dying = start(pool, "die");
  await dying.ended;
  expect(dying.lines.at(-1)).toContain("out of memory");
  const next = start(pool, "quick");
  await next.ended;
  expect(next.lines).toEqual(["started"]);
  await pool.close();
});
