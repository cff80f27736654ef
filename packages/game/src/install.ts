import { basename, dirname, join, resolve } from "node:path";
import { decodeText } from "@modmend/binary";
import { findPath, readSmallFile, realPathOf, statOf } from "./disk/read.js";
import { GameError } from "./game-error.js";
import { type Machine, thisMachine } from "./machine/machine.js";
import type { SteamClient } from "./steam/clients.js";

/** One copy of the game. Plain data; every path is absolute. */
export interface GameInstall {
  /** The real path of the `Deadlock` folder, which identifies the install however it was reached. */
  readonly root: string;
  /** `game`, to which the paths in `gameinfo.gi` are relative. */
  readonly game: string;
  /** `game/citadel`. */
  readonly citadel: string;
  /** `game/citadel/gameinfo.gi`. */
  readonly gameinfo: string;
  /** The Steam that lists it, when it was found through one. */
  readonly steam?: SteamClient;
}

/**
 * Opens the install at a typed path: the game's folder, `game` or `game/citadel`. Pasted quotes and a leading `~` are
 * understood. Throws a {@link GameError}: `not-found`, `not-readable`, `gameinfo-missing` or `not-a-game`.
 */
export function openInstall(typedPath: string, machine: Pick<Machine, "home"> = thisMachine()): GameInstall {
  const unquoted = typedPath.trim().replace(/^["']|["']$/g, "");
  const path = statOf(typedPath) ? resolve(typedPath) : resolve(unquoted.replace(/^~(?=$|[\\/])/, () => machine.home));
  const real = realPathOf(path);
  if (real === undefined) throw new GameError("not-found", path, `${path} does not exist. ${HOW_TO_FIND}`);
  const citadel = findCitadel(path) ?? findCitadel(real);
  if (!citadel) throw new GameError("not-a-game", path, `${path} is not Deadlock's folder. ${HOW_TO_FIND}`);
  const gameinfo = findPath(citadel, "gameinfo.gi");
  if (!gameinfo) {
    const remedy = "If the game has moved, give its new folder; otherwise verify its files in Steam.";
    throw new GameError("gameinfo-missing", citadel, `${citadel} has no gameinfo.gi. ${remedy}`);
  }
  const root = realPathOf(dirname(dirname(citadel))) ?? dirname(dirname(citadel));
  const game = join(root, basename(dirname(citadel)));
  const realCitadel = join(game, basename(citadel));
  return { root, game, citadel: realCitadel, gameinfo: join(realCitadel, basename(gameinfo)) };
}

const HOW_TO_FIND = "In Steam, right-click Deadlock and choose Manage, then Browse local files.";

function findCitadel(path: string): string | undefined {
  const folder = basename(path).toLowerCase() === "gameinfo.gi" ? dirname(path) : path;
  const below = findPath(folder, "game/citadel") ?? findPath(folder, "citadel");
  return below ?? (basename(folder).toLowerCase() === "citadel" ? folder : undefined);
}

/** What `steam.inf` says of a build. */
export interface GameVersion {
  /** `ClientVersion`, the number that people quote. It is not Steam's build id. */
  build: string;
  /** The day it was made, such as `Mar 22 2026`. */
  date: string | undefined;
}

/** The installed build, or `undefined` when `steam.inf` is absent or names none. */
export function readGameVersion(install: GameInstall): GameVersion | undefined {
  const bytes = readSmallFile(findPath(install.citadel, "steam.inf"));
  const fields = new Map<string, string>();
  for (const line of bytes ? decodeText(bytes).text.split(/[\r\n]+/) : []) {
    const [key = "", value = ""] = line.split("=");
    fields.set(key.trim().toLowerCase(), value.trim());
  }
  const build = fields.get("clientversion");
  return build ? { build, date: fields.get("versiondate") } : undefined;
}
