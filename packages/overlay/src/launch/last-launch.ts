import { sha256Hex } from "@modmend/binary";
import type { Gameinfo } from "@modmend/game";
import { readSteamAppState, stampGameFiles } from "@modmend/game";
import { dumpFolder } from "@modmend/game/internal";
import type { Receipt } from "@modmend/plan";
import type { Reads } from "./cache.js";
import type { Install } from "./install.js";
import { scanInstall } from "./install.js";
import { readLaunchFailure } from "./launch-failure.js";
import { overlayChecksum } from "./overlay-hash.js";
import { cachedGameinfo, historyReads, overlayReads, statReads, storedReads } from "./stats.js";

/** What a launch left mounted. While its reads hold, the next one needs no rule and opens no archive. */
export interface LastLaunch {
  overlay: Receipt["overlay"] | null;
  unanswered: number;
  /** How many mods could be fixed, with automatic fixing off. */
  waiting: number;
}

/** The stamps of the game's files and of the mods. */
interface Stamps {
  game: string;
  mods: string;
}

/** The last launch, if nothing that it rests on has changed and the overlay still has its checksum. */
export function lastLaunch(install: Install): LastLaunch | undefined {
  const last = install.cache.get<LastLaunch & { checksum: number | null }>("launch", readsNow(install));
  return last?.overlay && overlayChecksum(install.overlayFolder, last.overlay.size) !== last.checksum
    ? undefined
    : last;
}

/** Keeps a launch, for the game and the mods that it was planned for. */
export function rememberLaunch(install: Install, planned: Stamps, launch: LastLaunch): void {
  const reads = launchReads(install, planned, cachedGameinfo(install));
  const checksum = launch.overlay && (overlayChecksum(install.overlayFolder, launch.overlay.size) ?? null);
  install.cache.hold("launch", reads, { ...launch, checksum });
}

/** A digest that changes when the game, the mods, their mounts or the stored state do, or a crash leaves a dump. */
export function installStamp(install: Install): string {
  return sha256Hex(
    JSON.stringify([
      readsNow(install),
      statReads(dumpFolder(install)),
      readSteamAppState(install)?.updating,
      readLaunchFailure(install),
    ]),
  );
}

function readsNow(install: Install): Reads {
  const gameinfo = cachedGameinfo(install);
  const game = stampGameFiles(install, gameinfo.mounts);
  const mods = scanInstall(install, { names: false, gameinfo }).stamp;
  return { ...launchReads(install, { game, mods }, gameinfo), ...historyReads(install) };
}

function launchReads(install: Install, { game, mods }: Stamps, gameinfo: Gameinfo): Reads {
  const files = { ...storedReads(install), ...overlayReads(install) };
  return { "game:": game, "mods:": mods, "gameinfo:": JSON.stringify(gameinfo), ...files };
}
