import type { TaskOptions } from "@modmend/toolkit";
import { call, upload } from "./call.js";

/** Sends dropped files to the server, which keeps its copies until the task's signal aborts. */
export async function sendDrop(files: readonly File[], task: TaskOptions & { signal: AbortSignal }): Promise<string> {
  const drop = await upload(files, task);
  task.signal.addEventListener("abort", () => void call("discardUpload", { drop }).catch(() => {}));
  return drop;
}
