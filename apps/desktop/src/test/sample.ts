import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tableMod, writeSampleInstall } from "@modmend/fixtures/demo";
import { check, firstRun } from "@modmend/toolkit/node";
import { onTestFinished } from "vitest";
import { startApp } from "../index.js";
import { testFiles } from "./built.js";

/** It sets the knight's health, as the sample's Tougher Knight does. */
export const RIVAL = tableMod("Glass Knight", { knight: { EMaxHealth: 300 } });

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "modmend игра ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The sample game on disk, with its seven mods. */
export async function sampleGame({ introduced = true } = {}) {
  const home = scratchFolder();
  const { install, options } = await writeSampleInstall(join(home, "Deadlock"), check, join(home, "state"));
  await firstRun({ ...options, finish: introduced });
  return gameAt(home, install, options);
}

export function gameAt(home, install, options) {
  const log = join(home, "started.log");
  return {
    home,
    install,
    options,
    /** The programs that the app has started. */
    started: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []),
  };
}

/** The real server on a game. It is stopped after the test. */
export async function serveGame({ home, options: { game, state } }, more = {}) {
  const launcher = { executable: join(home, "modmend") };
  writeFileSync(launcher.executable, "a program");
  const app = await startApp({ files: await testFiles(home), game, state, launcher, ...more });
  onTestFinished(app.close);
  return app;
}

/** Calls a route, and gives the last line of the response. */
export async function post(app, route, body = {}) {
  const response = await fetch(`${app.url}api/${route}`, { method: "POST", body: JSON.stringify(body) });
  const lines = (await response.text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return { status: response.status, lines, ...lines.at(-1) };
}
