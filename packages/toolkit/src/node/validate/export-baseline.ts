import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { fileSource } from "@modmend/binary/node";
import { readSteamAppState } from "@modmend/game";
import { writeFileSync } from "atomically";
import { ModmendError } from "../../modmend-error.js";
import { createBaseline, isBaseline } from "../../validate/baseline-file.js";
import { findPlace, type InstallOptions } from "../place.js";
import { steamUpdating } from "../steam-updating.js";
import { gameFilesOf } from "./open-game.js";

/** Settings of {@link exportBaseline}. Its `rules` default to `authorRules`. */
export interface ExportBaselineOptions extends InstallOptions {
  /** The file to write. Only an earlier baseline file is replaced. */
  out: string;
}

/** What {@link exportBaseline} wrote. */
export interface BaselineReport {
  schemaVersion: 1;
  file: string;
  build: string | null;
  /** How many of the game's paths it lists. */
  paths: number;
  size: number;
  sha256: string;
}

/** Writes a baseline file of the installed game, so that `validate` can run where there is no game. */
export async function exportBaseline(options: ExportBaselineOptions): Promise<BaselineReport> {
  const { install } = findPlace(options);
  const file = resolve(options.out);
  if (!(await mayReplace(file))) {
    throw new ModmendError("in-the-way", `${file} exists and is not a baseline file. Choose another name.`);
  }
  if (readSteamAppState(install)?.updating) throw steamUpdating();
  const game = await gameFilesOf(install);
  const bytes = await createBaseline(game, options);
  writeFileSync(file, bytes);
  const paths = game.files.paths().length;
  return { schemaVersion: 1, file, build: game.build ?? null, paths, size: bytes.length, sha256: sha256Hex(bytes) };
}

async function mayReplace(file: string): Promise<boolean> {
  if (!existsSync(file)) return true;
  const source = fileSource(file);
  return source.size === 0 || isBaseline(await source.read(0, Math.min(source.size, 64)));
}
