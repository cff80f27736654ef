import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { removeQuietly, temporaryFolder } from "@modmend/binary/node/internal";
import type { Environment } from "@modmend/game";
import type { Launcher } from "@modmend/toolkit/node";
import { type AppWindow, openWindow } from "../window/open-window.js";
import type { Workplace } from "../worker/messages.js";
import type { AppFiles } from "./app-files.js";
import { newSecret } from "./guard.js";
import type { LaunchPrompt } from "./launch-prompt.js";
import { Presence } from "./presence.js";
import { respond, type Site } from "./respond.js";
import { Stoppers } from "./stoppers.js";
import { TaskPool } from "./task-pool.js";

/** Settings of {@link startApp}. */
export interface AppOptions {
  files: AppFiles;
  /** The game's folder. Default: the one chosen before, or found through Steam. */
  game?: string | undefined;
  /** The folder for choices, history and caches. */
  state?: string | undefined;
  /** Looks up old game files on GitHub, whatever the setting says. */
  online?: boolean | undefined;
  /** Runs on the sample game, in a temporary folder. Nothing outside it is changed or started. */
  demo?: boolean | undefined;
  /** What Steam and shortcuts run to start modmend. */
  launcher?: Launcher | undefined;
  /** How long the server outlives its last window, so that a page can reload. Default: 3,000. */
  lingerMs?: number | undefined;
}

/** A running app. */
export interface App {
  /** The window's address. It holds this run's secret. */
  readonly url: string;
  /** Settles once the server has stopped and its work has been finished or cancelled. */
  readonly closed: Promise<void>;
  /** Opens the window, and gives whether any browser could be started. */
  open(env?: Environment): Promise<boolean>;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
const FIRST_WINDOW_MS = 300_000;

/** Serves the app on loopback until its last window has closed. */
export async function startApp(options: AppOptions): Promise<App> {
  return (await serve(options)).app;
}

export async function serve(options: AppOptions, prompt?: LaunchPrompt): Promise<{ app: App; presence: Presence }> {
  const scratch = temporaryFolder();
  const pool = new TaskPool(() => options.files.startWorker());
  const server = createServer({ requestTimeout: 0 }, (request, response) => respond(request, response, site));
  await once(server.listen(0, LOOPBACK), "listening");

  let window: AppWindow | undefined;
  const asked = new AbortController();
  const closed = once(asked.signal, "abort").then(async () => {
    server.close();
    await pool.close();
    server.closeAllConnections();
    await window?.close();
    removeQuietly(scratch);
  });
  const close = () => {
    asked.abort();
    return closed;
  };
  const site: Site = {
    host: `${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    secret: newSecret(),
    ticket: newSecret(),
    files: options.files,
    pool,
    presence: new Presence(options.lingerMs ?? 3_000, close),
    stoppers: new Stoppers(),
    workplace: workplaceFor(options, scratch),
    prompt,
  };
  const open = async (env: Environment = process.env) => {
    window = await openWindow(`http://${site.host}/${site.ticket}/`, { env, profile: join(scratch, "browser") });
    if (asked.signal.aborted) await window?.close();
    if (!site.presence.seen) site.presence.giveUpAfter(FIRST_WINDOW_MS);
    return window !== undefined;
  };
  const failure = options.demo ? await writeDemo(site) : undefined;
  if (failure) {
    await close();
    throw Object.assign(new Error(failure.message), { name: "ModmendError", code: failure.code });
  }
  return { app: { url: `http://${site.host}/${site.secret}/`, closed, open, close }, presence: site.presence };
}

function workplaceFor({ game, state, online, demo, launcher }: AppOptions, scratch: string): Workplace {
  const uploads = join(scratch, "dropped");
  if (!demo) return { game, state, online, launcher, uploads, demo: undefined };
  const sample = join(scratch, "Sample game");
  // The sample game has no history on GitHub.
  return { game: sample, state: join(sample, "state"), online: false, launcher, uploads, demo: sample };
}

async function writeDemo({ pool, workplace }: Site): Promise<{ code: string; message: string } | undefined> {
  let last = "{}";
  const onLine = (line: string) => {
    last = line;
  };
  const { signal } = new AbortController();
  await pool.run({ job: { name: "writeDemo", input: {}, workplace }, writes: true, signal, onLine });
  return JSON.parse(last).error;
}
