import { readFileSync } from "node:fs";
import type { GameInstall } from "@modmend/game";
import { locateInstall, readGameVersion } from "@modmend/game";
import { installedGame } from "@modmend/rule/engine";
import { type GameFiles, openBaseline } from "../../validate/baseline-file.js";
import { assertOneGame } from "../../validate/validate.js";
import type { KnownGame } from "../../validate/validator.js";
import { openGame } from "../analysis/surroundings.js";

/** What stands for today's game. With neither, whatever needs one is skipped: Steam is never searched. */
export interface GameChoice {
  /** The game's folder, `game` or `game/citadel`. */
  game?: string | undefined;
  /** The path of a baseline file. */
  baseline?: string | undefined;
}

export async function gameFilesOf(install: GameInstall): Promise<GameFiles> {
  return { files: await openGame({ install }), build: readGameVersion(install)?.build };
}

export async function openKnownGame({ game, baseline }: GameChoice): Promise<KnownGame> {
  assertOneGame({ game, baseline });
  if (baseline !== undefined) return { evidence: "baseline", host: openBaseline(readFileSync(baseline), baseline) };
  if (!game) return { evidence: "none" };
  const { files, build } = await gameFilesOf(locateInstall(game));
  return { evidence: "game", host: installedGame(files, build) };
}
