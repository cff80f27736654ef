import { type ChildProcess, spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { type Environment, withoutSteamLibraries } from "@modmend/game";
import { hasDisplay } from "./display.js";
import { defaultBrowserCommand, findBrowser } from "./find-browser.js";

/** A window that was asked for. */
export interface AppWindow {
  /** Ends the browser, if it is one that runs only for this window. */
  close(): Promise<void>;
}

const QUIET = [
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-features=Translate",
  "--password-store=basic",
];
const EARLY_FAILURE_MS = 1_000;
const EXIT_PATIENCE_MS = 3_000;

/** Shows the address as an app window, or else in the default browser. Gives `undefined` when neither starts. */
export async function openWindow(
  url: string,
  { env: inherited, profile }: { env: Environment; profile: string },
): Promise<AppWindow | undefined> {
  // Steam's preloaded overlay and runtime libraries are reported to crash Chromium at start.
  const env = withoutSteamLibraries(inherited);
  if (!hasDisplay(env)) return undefined;
  const browser = findBrowser(env);
  const flags = [`--app=${url}`, `--user-data-dir=${profile}`, "--window-size=1280,800", ...QUIET];
  if (process.getuid?.() === 0) flags.push("--no-sandbox");
  const own = browser && (await start([browser, ...flags], env));
  if (own) return { close: () => stop(own) };
  return (await start(defaultBrowserCommand(url), env)) && { close: async () => {} };
}

function start([program, ...args]: [string, ...string[]], env: Record<string, string>) {
  const child = spawn(program, args, { env, stdio: "ignore" });
  child.unref();
  return new Promise<ChildProcess | undefined>((resolve) => {
    const timer = setTimeout(() => resolve(child), EARLY_FAILURE_MS);
    child.on("error", () => resolve(undefined));
    child.on("exit", (code) => {
      clearTimeout(timer);
      resolve(code === 0 ? child : undefined);
    });
  });
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.ref();
  const exited = new Promise((resolve) => child.once("exit", resolve));
  child.kill();
  await Promise.race([exited, pause(EXIT_PATIENCE_MS, undefined, { ref: false })]);
  child.unref();
}
