import { availableParallelism } from "node:os";
import type { DownloadFileOptions } from "@modmend/download/node";
import { Scratch } from "@modmend/download/node/internal";
import type { ModVerdict, ValidateReport } from "@modmend/plan";
import { ModmendError, offeringOnline, setOption, step } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import type { JudgingOptions } from "../validator.js";
import { describeUnlessCancelled, Validator } from "../validator.js";
import { batchInputs, type Shard } from "./batch-inputs.js";
import { type FolderOptions, judgeFile } from "./judge-file.js";
import { Lane } from "./lane.js";
import { type GameChoice, openEarlierGame, openKnownGame } from "./open-game.js";

/** Settings of `validateFiles`. */
export interface ValidateFilesOptions
  extends GameChoice,
    JudgingOptions,
    FolderOptions,
    Omit<DownloadFileOptions, "name" | "looseOnly"> {
  /** Looks up old game files on GitHub. It needs `game`, and the batch then runs on this thread. */
  online?: boolean | undefined;
  /** Judges only one part of the inputs. The parts of one list never overlap, and together they are all of it. */
  shard?: Shard | undefined;
  /** A module that calls `serveValidation`. With one, a batch runs on other threads; without, on this one. */
  worker?: URL | undefined;
  /** How many threads. Default: one for each core. */
  jobs?: number | undefined;
  /** How long a thread may take over one input. Default: ten minutes. */
  timeoutMs?: number | undefined;
  /** Called with each verdict, in the order of the inputs, as soon as those before it are known. */
  onVerdict?: ((verdict: ModVerdict) => void) | undefined;
}

const TIMEOUT_MS = 600_000;

/** `validate` for files and folders on disk. It reads no state, and a bad input costs only its own verdict. */
export async function validateBatch(
  rules: readonly Rule[],
  paths: readonly string[],
  options: ValidateFilesOptions,
): Promise<ValidateReport> {
  const game = await openKnownGame(options);
  if (options.online && !game.files) {
    throw new ModmendError("usage", "The online look-up needs the installed game. Name its folder.", {
      next: setOption("game"),
    });
  }
  const research =
    options.online && game.files ? (await import("./online.js")).researchOnline(rules, game.files, options) : undefined;
  const validator = await Validator.create(rules, game, options, { research, since: openEarlierGame(options) });
  const offer = game.files && !research ? setOption("online") : undefined;
  const inputs = await batchInputs(paths, options);
  const results: ModVerdict[][] = [];
  const queue = inputs.entries();
  let sent = 0;
  const drain = async (judge: (input: string) => Promise<ModVerdict[]>) => {
    for (const [index, input] of queue) {
      await step(options, { stage: "checking", message: `Checking ${input}`, done: index, total: inputs.length });
      results[index] = (await judge(input)).map((it) => ({ ...it, baselines: offeringOnline(it.baselines, offer) }));
      for (; results[sent]; sent++)
        for (const verdict of results[sent]?.filter(validator.lists) ?? []) options.onVerdict?.(verdict);
    }
  };
  if (options.worker && inputs.length > 1 && !research) {
    await onThreads(options.worker, inputs.length, options, (lane) =>
      drain((input) =>
        lane
          .judge(input, options.timeoutMs ?? TIMEOUT_MS)
          .catch((error) => [validator.refuse(input, describeUnlessCancelled(error, options))]),
      ),
    );
  } else {
    const each = { ...options, onProgress: inputs.length > 1 ? undefined : options.onProgress };
    await drain((input) => judgeFile(validator, input, each));
  }
  return { ...validator.report(results.flat()), ...(options.shard && { shard: options.shard }) };
}

async function onThreads(entry: URL, most: number, options: ValidateFilesOptions, work: (lane: Lane) => Promise<void>) {
  const { game, baseline, since, config, limits, gamePath, together, compile, signal } = options;
  // A thread that is ended cannot tidy up, so all of them unpack inside one folder of ours.
  const scratch = new Scratch(options.temporaryFolder);
  const settings = {
    game,
    baseline,
    since,
    config,
    limits,
    gamePath,
    together,
    compile,
    temporaryFolder: scratch.folder(),
  };
  const length = Math.max(1, Math.min(options.jobs ?? availableParallelism(), most));
  const lanes = Array.from({ length }, () => new Lane(entry, settings));
  const close = () => Promise.all(lanes.map((lane) => lane.close()));
  signal?.addEventListener("abort", close);
  try {
    const failure = (await Promise.allSettled(lanes.map(work))).find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  } finally {
    signal?.removeEventListener("abort", close);
    await close();
    scratch.remove();
  }
}
