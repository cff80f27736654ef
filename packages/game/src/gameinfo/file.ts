import { equalBytes } from "@modmend/binary/internal";
import { readSmallFile } from "../disk/read.js";
import { replaceFile } from "../disk/write.js";
import { GameError } from "../game-error.js";
import type { GameInstall } from "../install.js";
import { type Edition, editionOf } from "./edition.js";
import { type Gameinfo, inspectGameinfo } from "./inspect.js";
import type { GameinfoOptions } from "./search-paths.js";
import { unmountTrial } from "./trial-mount.js";

/** Reads an install's `gameinfo.gi`. Throws a `FormatError` with the line when it is damaged. */
export function readGameinfo(install: GameInstall): Gameinfo {
  return inspectGameinfo(gameinfoBytes(install), { file: install.gameinfo });
}

/** Which build's file an install's `gameinfo.gi` is. */
export function readEdition(install: GameInstall): Edition {
  return editionOf(gameinfoBytes(install), { file: install.gameinfo });
}

/**
 * Applies an edit such as {@link mountOverlay} to an install's `gameinfo.gi`, and tells whether anything changed.
 * The edit sees the player's own mounts, so it ends a trial. The result must parse, and is written whole,
 * or not at all.
 */
export function updateGameinfo(
  install: GameInstall,
  edit: (bytes: Uint8Array, options: GameinfoOptions) => Uint8Array,
): boolean {
  const options = { file: install.gameinfo };
  const previous = gameinfoBytes(install);
  const next = edit(unmountTrial(previous, options), options);
  if (equalBytes(previous, next)) return false;
  inspectGameinfo(next, options);
  replaceFile(install.gameinfo, next, { previous });
  return true;
}

/** What `gameinfo.gi` would say after an edit. Nothing is written. */
export function gameinfoAfter(install: GameInstall, edit: Parameters<typeof updateGameinfo>[1]): Gameinfo {
  const options = { file: install.gameinfo };
  return inspectGameinfo(edit(unmountTrial(gameinfoBytes(install), options), options), options);
}

function gameinfoBytes({ gameinfo }: GameInstall): Uint8Array {
  const bytes = readSmallFile(gameinfo);
  if (bytes) return bytes;
  throw new GameError("gameinfo-missing", gameinfo, `${gameinfo} is missing. Verify the game's files in Steam.`);
}
