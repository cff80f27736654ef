// Runs inputs for one target, and prints a line of JSON for each. `supervise` watches those lines.
import { writeSync } from "node:fs";
import { runInputs } from "./target.js";
import { targets } from "./targets/all.js";

/** Buffers and WebAssembly memory lie outside the heap, so the heap's limit does not bound them. */
const MAX_RESIDENT_KILOBYTES = 1024 * 1024;

const [name, seed, from, count] = process.argv.slice(2);
const target = targets.find((candidate) => candidate.name === name);
if (!target) throw new Error(`There is no target ${name}`);

const seeds = await target.seeds();
const inputs = { seed: Number(seed), from: Number(from), count: Number(count) };
print("ready");
for await (const outcome of runInputs({ ...target, seeds: () => seeds }, inputs)) {
  if (process.resourceUsage().maxRSS > MAX_RESIDENT_KILOBYTES) throw new Error("More than 1 GB was resident");
  print(outcome);
}

/** The line must be out before the next input starts, which may never end. A full pipe is tried again. */
function print(message: unknown): void {
  for (let rest = Buffer.from(`${JSON.stringify(message)}\n`); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(1, rest));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
}
