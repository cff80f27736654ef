import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeSampleInstall } from "@modmend/fixtures/demo";
import { onTestFinished } from "vitest";
import { check } from "../node/index.js";
import { overlayFile, tableJson } from "./player.js";

/** A folder that is deleted after the test. Its name has a space and non-Latin letters. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "modmend 游戏 ")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The demo's game, just patched, with its mods in slots 1 to 7. */
export function sampleInstall(folder = scratchFolder(), state = undefined) {
  return writeSampleInstall(folder, check, state);
}

export const statuses = async (options) =>
  Object.fromEntries((await check(options)).mods.map(({ name, status }) => [name, status]));

/** The knight's health in the overlay's hero table, or `undefined` when the overlay has no such table. */
export async function knightHealth(install) {
  const table = await overlayFile(install, "scripts/heroes.vdata_c");
  return table && tableJson(table).hero_knight.m_mapStartingStats.EMaxHealth;
}
