import { dirname } from "node:path";
import { kv1Block, kv1Value } from "@modmend/kv1";
import type { GameInstall } from "../install.js";
import { APP_ID } from "./clients.js";
import { readSteamFile } from "./problems.js";

/** What Steam's manifest says of an install. It changes on every play, so it is no cache key. */
export interface SteamAppState {
  /** Steam is downloading, checking or replacing files, so they may be a mixture of two builds. */
  updating: boolean;
  /** An update is known, whether or not it has started. */
  updateRequired: boolean;
  /** Steam believes that files are missing or corrupt. */
  damaged: boolean;
  /** Steam's own number for the build. */
  buildId: string | undefined;
  /** The language chosen for the game, such as `english`. */
  language: string | undefined;
}

const UPDATE_REQUIRED = 2;
const [FILES_MISSING, CORRUPT] = [32, 128];
const [UPDATING, STARTED, VALIDATING, DOWNLOADING, STAGING, COMMITTING] = [
  256, 1024, 0x2_0000, 0x10_0000, 0x20_0000, 0x40_0000,
];

/** Reads the manifest of the library that holds an install. Gives `undefined` when there is no readable one. */
export function readSteamAppState(install: GameInstall): SteamAppState | undefined {
  const steamapps = dirname(dirname(install.root));
  const state = kv1Block(readSteamFile(steamapps, `appmanifest_${APP_ID}.acf`, []), "AppState");
  if (!state) return undefined;
  const has = (flags: number) => (Number(kv1Value(state, "StateFlags")) & flags) !== 0;
  return {
    updating: has(UPDATING | STARTED | VALIDATING | DOWNLOADING | STAGING | COMMITTING),
    updateRequired: has(UPDATE_REQUIRED),
    damaged: has(FILES_MISSING | CORRUPT),
    buildId: kv1Value(state, "buildid"),
    language: kv1Value(state, "UserConfig", "language")?.toLowerCase(),
  };
}
