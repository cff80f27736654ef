import type { Note } from "@modmend/plan";
import type { Progress, TaskOptions } from "@modmend/toolkit";
import type { InputOf, RouteName } from "../../api/requests.js";
import type { ResultOf } from "../../api/results.js";
import { withoutCodes } from "../wording.js";

/** A failure that the server described. */
class CallError extends Error {
  readonly code: string;
  readonly next: Note["next"];

  constructor({ code, message, next }: Note) {
    super(withoutCodes(message));
    this.code = code;
    this.next = next;
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof CallError ? error.code : undefined;
}

export function nextOf(error: unknown): Note["next"] {
  return error instanceof CallError ? error.next : undefined;
}

/** Unlike `signal`, `stop` waits to hear how the task ended, since it may have been too late. */
export interface CallOptions extends TaskOptions {
  stop?: AbortSignal;
}

const STOPPED = { code: "cancelled", message: "Cancelled." };
const GONE = { code: "disconnected", message: "modmend is no longer running. Close this window and start it again." };

/** Calls one route. Aborting the signal cancels the task on the server. */
export async function call<Name extends RouteName>(name: Name, input: InputOf<Name>, options: CallOptions = {}) {
  const result = await callRaw(name, input, options);
  return withoutCodes(result);
}

/** The same with the result as the toolkit gave it, to be saved and not shown. */
export async function callRaw<Name extends RouteName>(name: Name, input: InputOf<Name>, options: CallOptions = {}) {
  const { stop } = options;
  if (stop?.aborted) throw new CallError(STOPPED);
  const task = crypto.randomUUID();
  const tell = () => void post("stopTask", JSON.stringify({ task }), {}).catch(() => {});
  stop?.addEventListener("abort", tell);
  try {
    return await post<ResultOf<Name>>(stop ? `${name}?task=${task}` : name, JSON.stringify(input), options);
  } finally {
    stop?.removeEventListener("abort", tell);
  }
}

/** Sends copies of dropped files, and gives the name of their drop. */
export async function upload(files: readonly File[], task: TaskOptions): Promise<string> {
  const drop = crypto.randomUUID();
  for (const [done, file] of files.entries()) {
    task.onProgress?.({ stage: "reading", message: `Reading ${file.name}`, done, total: files.length });
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error(`${file.name} cannot be read. If it is a folder, zip it first.`);
      });
    await post(`upload?${new URLSearchParams({ drop, name: file.name })}`, file, task);
  }
  return drop;
}

async function post<Result>(route: string, body: BodyInit, { signal, onProgress }: TaskOptions): Promise<Result> {
  let last: { progress?: Progress; error?: Note; result?: Result } = {};
  try {
    for await (const line of linesOf(await fetch(`api/${route}`, { method: "POST", body, signal }))) {
      last = JSON.parse(line);
      if (last.progress) onProgress?.(last.progress);
    }
  } catch {
    throw new CallError(signal?.aborted ? STOPPED : GONE);
  }
  if (last.result === undefined) throw new CallError(last.error ?? GONE);
  return last.result;
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    const [first, ...others] = piece.value.split("\n");
    const lines = [unfinished + first, ...others];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
