import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { removeQuietly } from "@modmend/binary/node/internal";
import { describeError } from "@modmend/toolkit/launch";
import type * as z from "zod";
import type { AppInfo } from "../api/app-info.js";
import { droppedFileSchema, isTaskName, REQUESTS, TASKS, type TaskName } from "../api/requests.js";
import type { Workplace } from "../worker/messages.js";
import type { AppFiles } from "./app-files.js";
import { assertOwnOrigin, isSecret, SAFETY_HEADERS } from "./guard.js";
import type { LaunchPrompt } from "./launch-prompt.js";
import type { Presence } from "./presence.js";
import { accept, readJson } from "./read-request.js";
import { Refusal } from "./refusal.js";
import type { Stoppers } from "./stoppers.js";
import { errorLine, type TaskPool } from "./task-pool.js";
import { receiveUpload } from "./uploads.js";

/** Everything that a request can reach. */
export interface Site {
  host: string;
  secret: string;
  /** Stands in for the secret on the browser's command line, which other users can read, until a window is open. */
  ticket: string;
  files: AppFiles;
  pool: TaskPool;
  presence: Presence;
  stoppers: Stoppers;
  workplace: Workplace;
  prompt: LaunchPrompt | undefined;
}

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};
const LINES = { "content-type": "application/x-ndjson; charset=utf-8" };

export async function respond(request: IncomingMessage, response: ServerResponse, site: Site): Promise<void> {
  for (const [name, value] of Object.entries(SAFETY_HEADERS)) response.setHeader(name, value);
  try {
    await route(request, response, site);
  } catch (error) {
    const { code, message } = error instanceof Refusal ? error : describeError(error);
    if (!response.headersSent) response.writeHead(error instanceof Refusal ? error.status : 500, LINES);
    response.end(`${errorLine(code, message)}\n`);
  }
}

async function route(request: IncomingMessage, response: ServerResponse, site: Site): Promise<void> {
  assertOwnOrigin(request, site.host);
  const [, key = "", path = "", query] = /^\/([^/?]*)([^?]*)\??(.*)$/.exec(request.url ?? "") ?? [];
  const admitted = isSecret(key, site.secret);
  if ((admitted && path === "") || (!site.presence.seen && isSecret(key, site.ticket))) {
    return void response.writeHead(303, { location: `/${site.secret}/` }).end();
  }
  if (!admitted)
    throw new Refusal(403, "wrong-secret", "This address is out of date. Close this window and start modmend again.");

  const name = /^\/api\/(.*)$/.exec(path)?.[1];
  const method = name === undefined || name === "presence" ? "GET" : "POST";
  if (request.method !== method) throw new Refusal(405, "wrong-method", `This address takes only ${method}.`);
  if (path === "/" && !site.prompt) site.pool.warmUp();
  if (name === undefined) return sendPage(response, site.files, path.slice(1) || "index.html");
  if (name === "presence") return site.presence.hold(response);
  const fields = new URLSearchParams(query);
  if (isTaskName(name)) return runTask({ name, id: fields.get("task") ?? randomUUID() }, request, response, site);
  const result = await answer(name, request, fields, site);
  response.writeHead(200, LINES).end(`${JSON.stringify({ result: result ?? null })}\n`);
}

function sendPage(response: ServerResponse, files: AppFiles, name: string): void {
  const type = CONTENT_TYPES[extname(name)];
  const bytes = type && /^[\w.-]+$/.test(name) ? files.page(name) : undefined;
  if (!type || !bytes) throw new Refusal(404, "not-found", "There is no such page.");
  response.writeHead(200, { "content-type": type }).end(bytes);
}

async function runTask(
  { name, id }: { name: TaskName; id: string },
  request: IncomingMessage,
  response: ServerResponse,
  site: Site,
): Promise<void> {
  const { schema, writes } = TASKS[name];
  const input = await readJson(request, schema as z.ZodType);
  const caller = site.stoppers.of(id);
  response.on("close", () => caller.abort());
  response.writeHead(200, LINES).flushHeaders();
  const choosesGame = name === "findGames" && input instanceof Object && "remember" in input && !site.workplace.demo;
  const onLine = (line: string) => {
    // A folder that the player has chosen replaces the one that the app was started with.
    if (choosesGame && "result" in JSON.parse(line)) site.workplace.game = undefined;
    response.write(`${line}\n`);
  };
  await site.pool.run({ job: { name, input, workplace: site.workplace }, writes, signal: caller.signal, onLine });
  site.stoppers.forget(id);
  response.end();
}

/** The routes that are about this run, and need no worker. */
async function answer(name: string, request: IncomingMessage, query: URLSearchParams, site: Site): Promise<unknown> {
  const { workplace, prompt } = site;
  if (name === "upload") {
    return receiveUpload(request, workplace.uploads, accept(Object.fromEntries(query), droppedFileSchema));
  }
  if (name === "discardUpload") {
    return removeQuietly(join(workplace.uploads, (await readJson(request, REQUESTS.discardUpload)).drop));
  }
  if (name === "stopTask") return site.stoppers.of((await readJson(request, REQUESTS.stopTask)).task).abort();
  if (name === "info") {
    await readJson(request, REQUESTS.info);
    return { schemaVersion: 1, demo: workplace.demo !== undefined, launch: prompt?.state() ?? null } satisfies AppInfo;
  }
  if (name === "answerLaunch" && prompt) return prompt.receive(await readJson(request, REQUESTS.answerLaunch));
  throw new Refusal(404, "not-found", "There is no such route.");
}
