import { sha256Hex } from "@modmend/binary";
import { readSteamAppState, stampGameFiles } from "@modmend/game";
import type { CheckReport } from "@modmend/plan";
import type { Reads } from "./cache.js";
import type { Install } from "./install.js";
import { scanInstall } from "./install.js";
import { cachedGameinfo, historyReads, overlayReads, storedReads } from "./stats.js";

/** The last report of `check` on every mod, if nothing that it was made from has changed. */
export function lastCheck(install: Install): CheckReport | undefined {
  if (install.options.online !== undefined) return undefined;
  return install.cache.get("check", { ...checkReads(install), ...storedReads(install), ...historyReads(install) });
}

/** Keeps a report. `before` was taken before the check, so that it cannot vouch for a change made meanwhile. */
export function rememberCheck(install: Install, before: Reads, report: CheckReport): void {
  install.cache.hold("check", { ...before, ...storedReads(install) }, report);
}

/** What a check only reads. It may also write the ids of new mods, and history. */
export function checkReads(install: Install): Reads {
  const gameinfo = cachedGameinfo(install);
  const mods = [gameinfo, readSteamAppState(install), scanInstall(install, { names: true, gameinfo })];
  return {
    "game:": stampGameFiles(install, gameinfo.mounts),
    "mods:": sha256Hex(JSON.stringify(mods)),
    ...overlayReads(install),
  };
}
