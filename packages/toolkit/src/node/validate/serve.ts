import { parentPort, workerData } from "node:worker_threads";
import type { ValidateConfig } from "@modmend/plan";
import { type JudgingOptions, Validator } from "../../validate/validator.js";
import type { DownloadFileOptions } from "../download/with-download.js";
import { judgeFile } from "./judge-file.js";
import { type GameChoice, openKnownGame } from "./open-game.js";

/** The settings of a batch that can cross to another thread. */
export interface WorkerSettings
  extends GameChoice,
    Pick<DownloadFileOptions, "limits" | "gamePath" | "temporaryFolder"> {
  config?: ValidateConfig | undefined;
}

/**
 * Makes this thread a worker of `validateFiles`. Call it from the module that you pass as `worker`, with the same
 * rules and extractor: functions cannot be sent between threads.
 */
export function serveValidation(
  own: Pick<JudgingOptions, "rules"> & Pick<DownloadFileOptions, "extractor"> = {},
): void {
  const options = { ...(workerData as WorkerSettings), ...own };
  const ready = openKnownGame(options).then((game) => Validator.create(game, options));
  parentPort?.on("message", async (input: string) => {
    parentPort?.postMessage(await judgeFile(await ready, input, options));
  });
}
