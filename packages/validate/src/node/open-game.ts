import { readFileSync } from "node:fs";
import { locateInstall } from "@modmend/game";
import { openGame } from "@modmend/game/internal";
import type { GameHost } from "@modmend/rule/internal";
import { installedGame } from "@modmend/rule/internal";
import { openBaselineFile } from "../baseline-file.js";
import { assertOneGame } from "../validate.js";
import type { KnownGame } from "../validator.js";

/** What stands for today's game. With neither, whatever needs one is skipped: Steam is never searched. */
export interface GameChoice {
  /** The game's folder, `game` or `game/citadel`. */
  game?: string | undefined;
  /** The path of a baseline file. */
  baseline?: string | undefined;
  /** A build number, or the path of an older baseline file. Only the verdicts that differ from those of then are listed. */
  since?: string | undefined;
}

/** The game before a patch, or its build number. */
export function openEarlierGame({ since }: GameChoice): GameHost | string | undefined {
  return since === undefined || /^\d+$/.test(since) ? since : openBaselineFile(readFileSync(since), since);
}

export async function openKnownGame({ game, baseline }: GameChoice): Promise<KnownGame> {
  assertOneGame({ game, baseline });
  if (baseline !== undefined) return { evidence: "baseline", host: openBaselineFile(readFileSync(baseline), baseline) };
  if (!game) return { evidence: "none" };
  const files = await openGame(locateInstall(game));
  return { evidence: "game", host: installedGame(files.files, files.build), files };
}
