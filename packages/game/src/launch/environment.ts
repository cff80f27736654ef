import type { Environment } from "../machine/machine.js";

const STEAM_OVERLAY = /gameoverlayrenderer/;
const STEAM_RUNTIME = /steam-runtime|pinned_libs|ubuntu12_(32|64)|SteamLinuxRuntime|steamapps\/common/;

/**
 * The environment as it was before Steam added its overlay and runtime libraries, which crash browsers. It is for
 * programs of our own that a launch starts; the game must get the environment unchanged.
 */
export function withoutSteamLibraries(env: Environment): Record<string, string> {
  const without = (list: string | undefined, pattern: RegExp) =>
    list
      ?.split(":")
      .filter((entry) => entry !== "" && !pattern.test(entry))
      .join(":") || undefined;
  const cleaned = {
    ...env,
    LD_PRELOAD: without(env.LD_PRELOAD, STEAM_OVERLAY),
    DYLD_INSERT_LIBRARIES: without(env.DYLD_INSERT_LIBRARIES, STEAM_OVERLAY),
    LD_LIBRARY_PATH: without(env.SYSTEM_LD_LIBRARY_PATH ?? env.LD_LIBRARY_PATH, STEAM_RUNTIME),
    ...(env.SYSTEM_PATH && { PATH: env.SYSTEM_PATH }),
  };
  return Object.fromEntries(
    Object.entries(cleaned).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}
