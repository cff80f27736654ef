import { FormatError } from "@modmend/binary";
import type { GameFiles } from "@modmend/binary/internal";
import { ModmendError } from "@modmend/plan/internal";
import type { GameInstall } from "../install.js";
import { readGameVersion } from "../install.js";
import { openGameFiles } from "./game-files.js";

/** The unmodded game with its build. A damaged or newer archive is the game's fault, and the error says so. */
export async function openGame(install: GameInstall): Promise<GameFiles> {
  try {
    return { files: await openGameFiles(install), build: readGameVersion(install)?.build };
  } catch (cause) {
    if (!(cause instanceof FormatError)) throw cause;
    const newer = cause.code.startsWith("unsupported-");
    const remedy = newer ? "modmend needs an update" : "Verify the game's files in Steam";
    const message = `The game's own ${cause.file} cannot be read: ${cause.reason}. ${remedy}; no mod is at fault.`;
    throw new ModmendError(newer ? "needs-update" : "game-damaged", message, { cause });
  }
}
