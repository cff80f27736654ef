import { launchOptionsWith } from "@modmend/game";
import { findGrimoire, steamAccountOf } from "@modmend/game/internal";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import { usualStateRoot } from "@modmend/overlay/launch/internal";
import { adoptMovedState, openChoices, withLock } from "@modmend/overlay/node/internal";
import type { Note, SetupReport } from "@modmend/plan";
import { action } from "@modmend/plan/internal";
import { findInstall } from "../../launch/find-install.js";
import { type Command, installLauncher, type Launcher, WINDOWLESS } from "./launcher.js";

export const GRIMOIRE_LINE =
  "Grimoire overwrites Steam's launch options with its own setting, so put the line in Grimoire's launch options too.";

export const usesGrimoire = (install: Install) => findGrimoire(install, install.machine, []) !== undefined;

/** Settings of {@link setup}. */
export interface SetupOptions extends InstallOptions {
  /** The program to copy. */
  launcher: Launcher;
  /** The launch options to keep. Default: those of the Steam account that was used last. */
  existing?: string | undefined;
}

/**
 * Copies the launcher into the state folder, and gives the launch options that make Steam run it before the game.
 * Steam's own settings are only read. After an uninstall, it turns repairs at launch on again.
 */
export async function setup(options: SetupOptions): Promise<SetupReport> {
  const install = findInstall(options);
  const { command, launcher, moved } = await prepareLauncher(install, options.launcher, {
    task: "launch",
    steamLine: true,
  });
  const account = steamAccountOf(install, install.machine);
  const existing = options.existing ?? account?.launchOptions;
  const guard = { files: "node" in options.launcher ? 2 : 1, windowless: launcher.endsWith(WINDOWLESS) } as const;
  const line = launchOptionsWith({ wrapper: [...command, "--"], existing, platform: install.machine.platform, guard });
  const kind = (install.steam ?? account?.steam)?.kind;
  const notes: Record<string, string | false> = {
    "launch-options-unread":
      existing === undefined &&
      "Your present launch options could not be read. If you have any, keep them at the end of the line.",
    "needs-node":
      "node" in options.launcher &&
      `The line needs Node at ${options.launcher.node}. If you move or remove Node, Play starts the game without repairs until you set Steam up again.`,
    "grimoire-launch-options": usesGrimoire(install) && GRIMOIRE_LINE,
    "sandboxed-steam":
      (kind === "flatpak" || kind === "snap") &&
      "Your Steam runs in a sandbox, and may not reach this program. If Play does nothing, clear the line and start the game from modmend.",
  };
  return {
    schemaVersion: 1,
    launchOptions: line,
    existing: existing ?? null,
    alreadySet: line === account?.launchOptions?.trim(),
    launcher,
    notes: [
      ...moved,
      ...Object.entries(notes).flatMap(([code, message]) =>
        message ? { code, message, ...(code === "sandboxed-steam" && { next: action("launch") }) } : [],
      ),
    ],
  };
}

interface PreparedLauncher {
  command: Command;
  launcher: string;
  moved: Note[];
}

/** Installs the launcher, turns launches on, and gives the command for a task on this very install. */
export async function prepareLauncher(
  install: Install,
  source: Launcher,
  { task, ...chosen }: { task: "launch" | "app"; steamLine?: true },
): Promise<PreparedLauncher> {
  const { stateRoot, options } = install;
  const moved = adoptMovedState(install);
  const program = await withLock({ stateFolder: stateRoot, options }, async () => installLauncher(install, source));
  await withLock(install, async () => {
    const stored = openChoices(install);
    stored.save({ ...stored.value, ...chosen, game: install.root, uninstalled: undefined });
  });
  // Steam and the desktop do not have the shell's variables, so a folder from MODMEND_STATE is spelt out too.
  const state = stateRoot === usualStateRoot() && !process.env.XDG_DATA_HOME ? [] : ["--state", stateRoot];
  const game = options.game === undefined ? [] : ["--game", install.root];
  return { command: [...program, task, ...state, ...game], launcher: program.at(-1) ?? program[0], moved };
}
