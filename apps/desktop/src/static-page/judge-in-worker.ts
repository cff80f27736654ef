import type { Judge } from "../ui/validate/validator.js";
import type { WorkerReply } from "./worker.js";

/** The worker's bundle, which the build writes into the page's. */
declare const WORKER_SOURCE: string;

/** A worker made from a blob keeps the page's policy, which allows no connection, and also runs from a file on disk. */
export const judgeInWorker: Judge = (files, { signal, onProgress }) => {
  const address = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(address);
  const end = () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  };
  signal.addEventListener("abort", end);
  const report: ReturnType<Judge> = new Promise((resolve, reject) => {
    worker.onerror = () =>
      reject(new Error("The check stopped unexpectedly. The file may be too large for a browser."));
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("report" in data) resolve(data.report);
      else reject(new Error(data.error.message));
    };
    worker.postMessage(files);
  });
  return report.finally(end);
};
