import { decodeText } from "@modmend/binary";

// The layout of GameTracking-Deadlock, the public repository of the game's decompiled files.

/** The game's folders, in the order in which it searches them. */
export const GAME_FOLDERS = ["game/citadel", "game/core"];

export const STEAM_INF = "game/citadel/steam.inf";

/** From the game's first weeks of open play. The repository has nothing older, and no mod is taken to be older. */
export const FIRST_BUILD = "5044";

const KEPT = /\.(?:vdata|vsndevts|vsndstck|xml|css|txt)$/;

export function buildOf(steamInf: Uint8Array): string | undefined {
  return /^\s*ClientVersion\s*=\s*(\d+)/im.exec(decodeText(steamInf).text)?.[1];
}

/** Where the repository may have a file, given its source path. Only the text is loose in the game. */
export function placesOf(source: string): string[] {
  if (!KEPT.test(source)) return [];
  return GAME_FOLDERS.map((folder) => `${folder}/${source.startsWith("resource/") ? "" : "pak01_dir/"}${source}`);
}
