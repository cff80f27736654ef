import { findSteamAccounts, launchOptionsWith, type SteamAccount } from "@modmend/game";
import type { Note } from "@modmend/plan";
import { findPlace, type InstallOptions, type Place, usualStateRoot } from "../place.js";
import { openChoices } from "../state/choices.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";
import { type Command, installLauncher, type Launcher } from "./launcher.js";

/** Settings of {@link setup}. */
export interface SetupOptions extends InstallOptions {
  /** The program to copy. */
  launcher: Launcher;
  /** The launch options to keep. Default: those of the Steam account that was used last. */
  existing?: string | undefined;
}

/** The result of {@link setup}. */
export interface SetupReport {
  schemaVersion: 1;
  /** The line to paste into the game's launch options in Steam, in place of what is there. */
  launchOptions: string;
  /** The launch options that it keeps, or `null` when they could not be read. */
  existing: string | null;
  /** Whether Steam has that very line already. */
  alreadySet: boolean;
  /** The stable copy of the launcher. */
  launcher: string;
  notes: Note[];
}

/**
 * Copies the launcher into the state folder, and gives the launch options that make Steam run it before the game.
 * Steam's own settings are only read. After an uninstall, it turns repairs at launch on again.
 */
export async function setup(options: SetupOptions): Promise<SetupReport> {
  const place = findPlace(options);
  const { command, launcher, moved } = await prepareLauncher(place, options.launcher);
  const account = steamAccountOf(place);
  const existing = options.existing ?? account?.launchOptions;
  const line = launchOptionsWith({ wrapper: [...command, "--"], existing, platform: place.machine.platform });
  const kind = (place.install.steam ?? account?.steam)?.kind;
  const notes: Record<string, string | false> = {
    "launch-options-unread":
      existing === undefined &&
      "Your present launch options could not be read. If you have any, keep the game's own after %command%.",
    "needs-node":
      "node" in options.launcher &&
      `The line needs Node at ${options.launcher.node}. If you move or remove Node, run setup again or clear the line.`,
    "sandboxed-steam":
      (kind === "flatpak" || kind === "snap") &&
      'Your Steam runs in a sandbox, and may not reach this program. If Play does nothing, clear the line and start the game with "modmend launch".',
  };
  return {
    schemaVersion: 1,
    launchOptions: line,
    existing: existing ?? null,
    alreadySet: line === account?.launchOptions?.trim(),
    launcher,
    notes: [
      ...(moved ? [moved] : []),
      ...Object.entries(notes).flatMap(([code, message]) => (message ? { code, message } : [])),
    ],
  };
}

/** The account that was used last in the Steam that lists this install. */
export function steamAccountOf({ machine, install }: Place): SteamAccount | undefined {
  const accounts = findSteamAccounts(machine);
  return accounts.find(({ steam }) => steam.root === install.steam?.root) ?? accounts[0];
}

interface PreparedLauncher {
  command: Command;
  launcher: string;
  moved: Note | undefined;
}

/** Installs the launcher, turns launches on, and gives the command that launches this very install. */
export async function prepareLauncher(place: Place, source: Launcher): Promise<PreparedLauncher> {
  const { stateRoot, install, options } = place;
  const moved = adoptMovedState(place);
  const program = await withLock({ stateFolder: stateRoot, options }, async () => installLauncher(place, source));
  await withLock(place, async () => {
    const stored = openChoices(place);
    stored.save({ ...stored.value, game: install.root, uninstalled: undefined });
  });
  // Steam and the desktop do not have the shell's variables, so a folder from MODMEND_STATE is spelt out too.
  const state = stateRoot === usualStateRoot() && !process.env.XDG_DATA_HOME ? [] : ["--state", stateRoot];
  const game = options.game === undefined ? [] : ["--game", install.root];
  return { command: [...program, "launch", ...state, ...game], launcher: program.at(-1) ?? program[0], moved };
}
