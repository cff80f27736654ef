import { join } from "node:path";
import { kv1Block, kv1Value } from "@modmend/kv1";
import { findPath, listFolder, statOf } from "../disk/read.js";
import type { GameInstall } from "../install.js";
import { type Machine, thisMachine } from "../machine/machine.js";
import { APP_ID, findSteamClients, type SteamClient } from "./clients.js";
import { readSteamFile, tolerate } from "./problems.js";

/** Somebody who has signed in to Steam on this machine. */
export interface SteamAccount {
  /** The account's number, which names its folder in `userdata`. */
  id: string;
  /** The name that friends see. */
  name: string | undefined;
  /** The absolute path of its `config` folder. */
  config: string;
  /** Its launch options for the game: empty when none are set, `undefined` when its settings cannot be read. */
  launchOptions: string | undefined;
  /** The Steam that it belongs to. */
  steam: SteamClient;
}

/** Every account of every Steam on the machine, the most recently used first. */
export function findSteamAccounts(machine: Machine = thisMachine()): SteamAccount[] {
  return findSteamClients(machine, [])
    .flatMap((steam) => tolerate([], () => accountsOf(steam)) ?? [])
    .sort((a, b) => b.lastUsed - a.lastUsed)
    .map(({ account }) => account);
}

/** The account that was used last in the Steam that lists an install. */
export function steamAccountOf(install: GameInstall, machine: Machine): SteamAccount | undefined {
  const accounts = findSteamAccounts(machine);
  return accounts.find(({ steam }) => steam.root === install.steam?.root) ?? accounts[0];
}

function accountsOf(steam: SteamClient) {
  const userdata = findPath(steam.root, "userdata") ?? join(steam.root, "userdata");
  return listFolder(userdata).flatMap(({ name: id }) => {
    const config = /^[1-9]\d*$/.test(id) && findPath(userdata, `${id}/config`);
    if (!config) return [];
    const store = kv1Block(readSteamFile(config, "localconfig.vdf", []), "UserLocalConfigStore");
    const launchOptions =
      store && (kv1Value(store, "Software", "Valve", "Steam", "apps", APP_ID, "LaunchOptions") ?? "");
    return {
      account: { id, name: kv1Value(store, "friends", "PersonaName"), config, launchOptions, steam },
      lastUsed: statOf(findPath(config, "localconfig.vdf") ?? config)?.mtimeMs ?? 0,
    };
  });
}
