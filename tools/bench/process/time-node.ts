import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Sample } from "../row.js";

const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/** The built command line program. `MODMEND_CLI` names another build, to compare two. */
export const CLI = process.env.MODMEND_CLI ?? beside("../../../apps/cli/dist/modmend.js");

export interface Timing {
  /** Stops the clock at the first standard output, rather than at the end. */
  untilOutput?: boolean;
  /** Also measures memory, processor time and priority, which costs a millisecond or two. */
  usage?: boolean;
  env?: NodeJS.ProcessEnv;
  /** On Linux, confines the process to so many cores, V8's own threads included. */
  cores?: number;
  /** The exit codes of a run that did its job. Default: 0. */
  exits?: readonly number[];
}

/** Runs Node once with these arguments. */
export function timeNode(
  args: readonly string[],
  { untilOutput, usage, env, cores, exits = [0] }: Timing = {},
): Sample {
  const command = [beside("stopwatch.mjs"), ...(usage ? ["--require", beside("tell-usage.cjs")] : []), ...args];
  const confine = cores && process.platform === "linux" ? ["taskset", "-c", `0-${cores - 1}`] : [];
  const [program = "", ...rest] = [...confine, process.execPath, ...command];
  const output = execFileSync(program, rest, { env: plainEnvironment(env), encoding: "utf8", maxBuffer: 2 ** 28 });
  const { ms, printed, status, errors } = JSON.parse(output);
  if (!exits.includes(status) || (untilOutput && !printed))
    throw new Error(`Exit code ${status}. ${errors.slice(-300)}`);
  const { megabytes, cpu, niceness } = JSON.parse(/\nusage (.*)\n$/.exec(errors)?.[1] ?? "{}");
  return new Sample(untilOutput ? printed.ms : ms, {
    untilExit: ms,
    megabytes,
    laterCpu: cpu - printed?.cpu,
    niceness,
  });
}

/** Loading extra certificates triples Node's start-up. */
export function plainEnvironment(env: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  return { ...env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined };
}
