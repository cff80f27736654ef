import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeSampleInstall } from "@modmend/fixtures/demo";
import { check } from "@modmend/toolkit/node";
import { onTestFinished } from "vitest";
import { modmend } from "./run.js";

/** A folder that is deleted after the test. Its name has a space and non-Latin letters. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "modmend игра "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The demo's game, and a way to run commands on it. */
export async function sampleGame() {
  const { install, options } = await writeSampleInstall(scratchFolder(), check);
  return { install, options, run: (...args) => modmend(["--game", options.game, "--state", options.state, ...args]) };
}
