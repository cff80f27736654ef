import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { fileSource, streamAtomically } from "@modmend/binary/node";
import type { GameInstall } from "@modmend/game";
import { openGame } from "@modmend/game/internal";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { assertNotUpdating } from "@modmend/overlay/node/internal";
import type { BaselineReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { createBaselineFile, isBaselineFile } from "../baseline-file.js";

/** Settings of `exportBaseline`. Its `rules` default to `authorRules`. */
export interface ExportBaselineOptions extends InstallOptions {
  /** The file to write. Only an earlier baseline file is replaced. */
  out: string;
}

/** Writes a baseline file of the installed game, so that `validate` can run where there is no game. */
export async function writeBaselineFile(
  rules: readonly Rule[],
  install: GameInstall,
  options: ExportBaselineOptions,
): Promise<BaselineReport> {
  const file = resolve(options.out);
  if (!(await mayReplace(file))) {
    throw new ModmendError("in-the-way", `${file} exists and is not a baseline file. Choose another name.`);
  }
  assertNotUpdating(install);
  const game = await openGame(install);
  const bytes = await createBaselineFile(rules, game, options);
  await streamAtomically(file, [bytes], { createFolder: true });
  const paths = game.files.paths().length;
  return { schemaVersion: 1, file, build: game.build ?? null, paths, size: bytes.length, sha256: sha256Hex(bytes) };
}

async function mayReplace(file: string): Promise<boolean> {
  if (!existsSync(file)) return true;
  const source = fileSource(file);
  return source.size === 0 || isBaselineFile(await source.read(0, Math.min(source.size, 64)));
}
