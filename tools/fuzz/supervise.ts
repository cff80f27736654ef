import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Fault, Inputs, Outcome } from "./target.js";

export interface Tally {
  accepted: number;
  refused: number;
  faults: Fault[];
}

const HEAP_LIMIT = "--max-old-space-size=512";
/** Each hang or crash costs a new process, so a target that keeps failing is given up. */
const MAX_RESTARTS = 3;

/**
 * Runs inputs in a Node process with a 512 MB heap. An input that hangs or kills the process is a fault, and a new
 * process goes on after it. `worker` gets the seed, the first input and the count as its last arguments.
 */
export async function supervise(worker: string[], inputs: Inputs, hangMs = 10_000): Promise<Tally> {
  const tally: Tally = { accepted: 0, refused: 0, faults: [] };
  const end = inputs.from + inputs.count;
  const next = () => inputs.from + tally.accepted + tally.refused + tally.faults.length;
  for (let restarts = 0; restarts <= MAX_RESTARTS && next() < end; restarts++) {
    const ending = await runWorker([...worker, ...[inputs.seed, next(), end - next()].map(String)], tally, hangMs);
    if (next() < end) tally.faults.push({ input: next(), description: ending });
  }
  return tally;
}

/** Resolves to why the process ended. */
async function runWorker(args: string[], tally: Tally, hangMs: number): Promise<string> {
  const child = spawn(process.execPath, [HEAP_LIMIT, ...args], { stdio: ["ignore", "pipe", "pipe"] });
  const closed = once(child, "close");
  let errors = "";
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  let watchdog: NodeJS.Timeout | undefined;
  for await (const line of createInterface({ input: child.stdout })) {
    const outcome: Outcome | "ready" = JSON.parse(line);
    if (outcome === "ready") watchdog = setTimeout(() => child.kill("SIGKILL"), hangMs);
    else if (typeof outcome === "string") tally[outcome]++;
    else tally.faults.push(outcome);
    watchdog?.refresh();
  }
  clearTimeout(watchdog);
  await closed;
  if (!watchdog) throw new Error(`The worker did not start:\n${errors}`);
  return child.killed ? `No answer within ${hangMs} ms` : `The process died\n${errors.slice(0, 2000)}`;
}
