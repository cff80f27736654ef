import type { Environment } from "@modmend/game";

/** Whether Steam started this process on a screen that somebody could be looking at. It loads nothing else. */
export function startedBySteamOnScreen(env: Environment, platform: string = process.platform): boolean {
  const bySteam =
    env.SteamAppId || env.SteamGameId || env.STEAM_COMPAT_APP_ID || env.LD_PRELOAD?.includes("gameoverlayrenderer");
  return Boolean(bySteam) && hasDisplay(env, platform);
}

export function hasDisplay(env: Environment, platform: string = process.platform): boolean {
  return platform === "win32" || platform === "darwin" || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}
