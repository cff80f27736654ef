import type { Note } from "@modmend/plan";
import type { Progress, TaskOptions } from "@modmend/toolkit";
import type { InputOf, RouteName } from "../../api/requests.js";
import type { ResultOf } from "../../api/results.js";

/** A failure that the server described. */
class CallError extends Error {
  readonly code: string;

  constructor({ code, message }: Note) {
    super(message);
    this.code = code;
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof CallError ? error.code : undefined;
}

const GONE = { code: "disconnected", message: "modmend is no longer running. Close this window and start it again." };

/** Calls one route. Aborting the signal cancels the task on the server. */
export function call<Name extends RouteName>(name: Name, input: InputOf<Name>, task: TaskOptions = {}) {
  return post<ResultOf<Name>>(name, JSON.stringify(input), task);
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
    throw new CallError(signal?.aborted ? { code: "cancelled", message: "Cancelled." } : GONE);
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
