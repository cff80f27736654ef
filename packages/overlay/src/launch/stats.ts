import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Gameinfo } from "@modmend/game";
import { readGameinfo } from "@modmend/game";
import { stampFile } from "@modmend/game/internal";
import type { Reads } from "./cache.js";
import { CHOICES_FILE, HISTORY_FOLDER, LIBRARY_FILE } from "./file-names.js";
import type { Install } from "./install.js";
import { OVERLAY_FILE, RECEIPT_FILE } from "./overlay-hash.js";

/** A read for each of some files, which any change to it shows in. */
export function statReads(...paths: string[]): Reads {
  return Object.fromEntries(paths.map((path) => [`stat:${path}`, stampFile(path)]));
}

/** The overlay and its receipt. */
export function overlayReads({ overlayFolder }: Install): Reads {
  return statReads(join(overlayFolder, OVERLAY_FILE), join(overlayFolder, RECEIPT_FILE));
}

/** The player's choices and the library's record. */
export function storedReads({ stateFolder }: Install): Reads {
  return statReads(join(stateFolder, CHOICES_FILE), join(stateFolder, LIBRARY_FILE));
}

/** The history, in two look-ups. Series are replaced by renaming, so their folder's stamp changes with any of them. */
export function historyReads({ stateFolder }: Install): Reads {
  return statReads(...["series", "bindings.json"].map((name) => join(stateFolder, HISTORY_FOLDER, name)));
}

/** What `gameinfo.gi` mounts. Parsing it would be a tenth of an unchanged launch. */
export function cachedGameinfo(install: Install): Gameinfo {
  const reads = statReads(install.gameinfo);
  const known = install.cache.get<Gameinfo>("gameinfo", reads);
  if (known) return known;
  const gameinfo = readGameinfo(install);
  // A state folder that exists is taken to be this install's own, and would keep a moved game from getting its old one.
  if (existsSync(install.stateFolder)) install.cache.set("gameinfo", reads, gameinfo);
  return gameinfo;
}
