import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Sample } from "../row.js";

const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** The built command line program. `MODMEND_CLI` names another build, to compare two. */
export const CLI = process.env.MODMEND_CLI ?? beside("../../../apps/cli/dist/modmend.js");

export interface Timing {
  /** Stops the clock at the first standard output, rather than at the end. */
  untilOutput?: boolean;
  memory?: boolean;
  /** On Linux, confines the process to so many cores, V8's own threads included. */
  cores?: number;
  /** The exit codes of a run that did its job. Default: 0. */
  exits?: readonly number[];
}

/** Runs Node once with these arguments. */
export function timeNode(args: readonly string[], { untilOutput, memory, cores, exits = [0] }: Timing = {}): Sample {
  const preload = memory ? ["--require", beside("peak-memory.cjs")] : [];
  const command = [beside("stopwatch.mjs"), untilOutput ? "output" : "exit", ...preload, ...args];
  // Loading extra certificates triples Node's start-up.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
  const confine = cores && process.platform === "linux" ? ["taskset", "-c", `0-${cores - 1}`] : [];
  const [program = "", ...rest] = [...confine, process.execPath, ...command];
  const { ms, status, errors } = JSON.parse(execFileSync(program, rest, { env, encoding: "utf8" }));
  if (!exits.includes(status) || ms === null)
    throw new Error(`node ${args.join(" ")} exited with ${status}.\n${errors}`);
  return new Sample(ms, (Number(/peak (\d+)\n$/.exec(errors)?.[1] ?? 0) * 1024) / 1e6);
}
