import {
  addDesktopShortcut,
  addSteamShortcut,
  findDesktopShortcuts,
  findSteamAccounts,
  hasSteamShortcut,
  type Machine,
  removeDesktopShortcuts,
  removeSteamShortcut,
  type SteamAccount,
} from "@modmend/game";
import type { InstallOptions } from "@modmend/overlay/launch/internal";
import { machineOf } from "@modmend/overlay/launch/internal";
import type { Note, ShortcutListing } from "@modmend/plan";
import type { ShortcutKind } from "@modmend/plan/internal";
import { describeError, ModmendError } from "@modmend/plan/internal";
import { findInstall } from "../../launch/find-install.js";
import type { Launcher } from "./launcher.js";
import { prepareLauncher } from "./setup.js";

/** Settings of {@link addShortcut}. */
export interface ShortcutOptions extends InstallOptions {
  kind: ShortcutKind;
  /** What it starts: the game through our launch, or modmend's window. Default: `game`. */
  opens?: "game" | "app" | undefined;
  /** The program to copy, as for `setup`. */
  launcher: Launcher;
  /** The number or name of a Steam account. Default: the one that was used last. */
  account?: string | undefined;
}

/** Adds or updates a shortcut. Steam's is refused while Steam runs, and its file is backed up. */
export async function addShortcut(options: ShortcutOptions): Promise<ShortcutListing> {
  const install = findInstall(options);
  const account = options.kind === "steam" ? findAccount(install.machine, options.account) : undefined;
  const opensApp = options.opens === "app";
  const { command } = await prepareLauncher(install, options.launcher, { task: opensApp ? "app" : "launch" });
  const shortcut = { name: opensApp ? "modmend" : "Deadlock (modmend)", command, opensApp };
  if (account) addSteamShortcut(account, shortcut, install.machine);
  else addDesktopShortcut({ ...shortcut, terminal: !opensApp }, install.machine);
  return listShortcuts(options);
}

/** Removes our shortcuts, by default of both kinds, and nobody else's. */
export async function removeShortcuts(
  options: Pick<InstallOptions, "machine"> & { kind?: ShortcutKind | undefined } = {},
): Promise<ShortcutListing> {
  const machine = machineOf(options);
  if (options.kind !== "steam") removeDesktopShortcuts(machine);
  if (options.kind !== "desktop") {
    for (const account of accountsWithOurs(machine, [])) removeSteamShortcut(account, machine);
  }
  return listShortcuts(options);
}

/** Our shortcuts, known by their marker. */
export async function listShortcuts(options: Pick<InstallOptions, "machine"> = {}): Promise<ShortcutListing> {
  const machine = machineOf(options);
  const notes: Note[] = [];
  const desktop = findDesktopShortcuts(machine).map((path) => ({ kind: "desktop" as const, path }));
  const steam = accountsWithOurs(machine, notes).map(({ config, name, id }) => ({
    kind: "steam" as const,
    path: config,
    account: name ?? id,
  }));
  return { schemaVersion: 1, shortcuts: [...desktop, ...steam], notes };
}

function accountsWithOurs(machine: Machine, notes: Note[]): SteamAccount[] {
  return findSteamAccounts(machine).filter((account) => {
    try {
      return hasSteamShortcut(account);
    } catch (error) {
      notes.push(describeError(error));
      return false;
    }
  });
}

function findAccount(machine: Machine, query: string | undefined): SteamAccount {
  const accounts = findSteamAccounts(machine);
  const found = accounts.find(({ id, name }) => [undefined, id, name].includes(query));
  if (found) return found;
  const known = accounts.map(({ id, name }) => (name ? `${name} (${id})` : id)).join(", ");
  const message = known
    ? `There is no Steam account "${query}" on this computer. It has ${known}.`
    : "No Steam account was found on this computer. Sign in to Steam once, then try again.";
  throw new ModmendError("unknown-account", message);
}
