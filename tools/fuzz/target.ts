import { FormatError } from "@modmend/binary";
import { Random } from "./random.js";

/** One parser under test. */
export interface Target {
  name: string;
  /** How many inputs the tests give a slow target. Default: 150. */
  testInputs?: number;
  /** Its seeds need no corpus. */
  isGenerated?: boolean;
  /** Valid inputs to start from. Small ones give more inputs per second. */
  seeds(): readonly Uint8Array[] | Promise<readonly Uint8Array[]>;
  /** Damages a seed and feeds it to the parser. It may throw a `FormatError`, and nothing else. */
  run(seed: Uint8Array, random: Random): unknown;
}

/** The inputs numbered from `from` on. A seed and a number always give the same input. */
export interface Inputs {
  seed: number;
  from: number;
  count: number;
}

export interface Fault {
  input: number;
  description: string;
}

export type Outcome = "accepted" | "refused" | Fault;

/** Runs the inputs in this process, one at a time. */
export async function* runInputs(target: Target, { seed, from, count }: Inputs): AsyncGenerator<Outcome> {
  const seeds = await target.seeds();
  if (seeds.length === 0) throw new Error(`The target ${target.name} has no seeds`);
  for (let input = from; input < from + count; input++) {
    const random = new Random(seed, input);
    try {
      await target.run(random.pick(seeds), random);
      yield "accepted";
    } catch (error) {
      const description = error instanceof Error ? String(error.stack) : String(error);
      yield error instanceof FormatError ? "refused" : { input, description };
    }
  }
}
