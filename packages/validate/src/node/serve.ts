import { parentPort, workerData } from "node:worker_threads";
import type { DownloadFileOptions } from "@modmend/download/node";
import type { ValidateConfig } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { Validator } from "../validator.js";
import { type FolderOptions, judgeFile } from "./judge-file.js";
import { type GameChoice, openEarlierGame, openKnownGame } from "./open-game.js";

/** The settings of a batch that can cross to another thread. */
export interface WorkerSettings
  extends GameChoice,
    FolderOptions,
    Pick<DownloadFileOptions, "limits" | "gamePath" | "temporaryFolder"> {
  config?: ValidateConfig | undefined;
}

/** Judges each input that a `Lane` sends to this thread. */
export function serveBatch(rules: readonly Rule[], own: Pick<DownloadFileOptions, "extractor">): void {
  const options = { ...(workerData as WorkerSettings), ...own };
  const ready = openKnownGame(options).then((game) =>
    Validator.create(rules, game, options, { since: openEarlierGame(options) }),
  );
  parentPort?.on("message", async (input: string) => {
    parentPort?.postMessage(await judgeFile(await ready, input, options));
  });
}
