// Stands where a host's worker does, and fails in the way that an input's name asks for.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parentPort, threadId, workerData } from "node:worker_threads";

parentPort.on("message", (input) => {
  mkdirSync(join(workerData.temporaryFolder, input));
  if (input === "throws") throw new Error("out of luck");
  if (input === "exits") process.exit(1);
  if (input === "hangs") return;
  const counts = { error: 0, warning: 0, info: 0, ignored: 0 };
  parentPort.postMessage([{ input, outcome: "passed", baselines: [], counts, threadId }]);
});
