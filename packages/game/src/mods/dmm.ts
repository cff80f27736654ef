import { join, win32 } from "node:path";
import { findPath, statOf } from "../disk/read.js";
import { appDataFolders, type Machine } from "../machine/machine.js";
import { DEFAULT_PROFILE } from "./folders.js";
import { noting } from "./notes.js";
import { asList, asObject, asText, type JsonObject, type ModRecord, parseObject, readRecordFile } from "./records.js";
import type { ScanNote } from "./types.js";

const NEWEST_VERSION = 3;
const APP_ID = "dev.stormix.deadlock-mod-manager";
const STATE_FILE = `${APP_ID}/state.json`;
/** Deadlock Mod Manager disables a file by putting the mod's id before its name. */
export const DISABLED_NAME = /^((?:snd-)?\d{4,}|local-[\da-f-]{36})_(.+\.vpk)$/i;

/** The manifest of a profile's base folder, if it has one. */
export function findManifest(folder: string): string | undefined {
  return findPath(folder, ".dmm.json") ?? findPath(folder, ".dmm.json.tmp");
}

/** Reads a manifest. `base` is its folder relative to `citadel`: `addons`, or `addons/<profile>`. */
export function readManifest(file: string, base: string, notes: ScanNote[]): ModRecord[] {
  const manifest = readRecordFile(file, notes) ?? {};
  if (Number(manifest.version) > NEWEST_VERSION) {
    const message = `${file} is from a newer Deadlock Mod Manager, so its names, groups and choices are not used.`;
    notes.push({ code: "newer-record", path: file, message });
    return [];
  }
  return Object.entries(asObject(manifest.mods)).map(([id, entry]) => toRecord(id, asObject(entry), base));
}

function toRecord(id: string, entry: JsonObject, base: string): ModRecord {
  const enabled = entry.enabled === true;
  const shard = Number(entry.shard) > 1 ? base.replace(/^addons/i, `addons${Number(entry.shard)}`) : base;
  const inFolder = (folder: string, list: unknown) => fileNames(list).map((name) => `${folder}/${name}`);
  const files = enabled ? inFolder(shard, entry.currentVpks) : inFolder(base, entry.disabledVpks);
  const choice = entry.compatibilityEnabled === true ? "fixed" : entry.compatibilityOptedOut === true && "original";
  return {
    ...unnamedMod(id, fileNames(entry.originalVpkNames)[0]),
    profile: base.split("/")[1]?.toLowerCase() ?? DEFAULT_PROFILE,
    ...(choice && { choice }),
    enabled,
    files: [...new Set(files)],
  };
}

export function unnamedMod(id: string, originalName: string | undefined) {
  const name = originalName && !/^pak\d+_/i.test(originalName) ? originalName : `Mod ${id}`;
  return { name, named: false, manager: "dmm", key: `dmm:${id}` } as const;
}

function fileNames(list: unknown): string[] {
  return asList(list).flatMap((name) => (typeof name === "string" && name ? win32.basename(name) : []));
}

/** What the manager's own settings add. Profiles are by key. */
export interface DmmState {
  modNames: Map<string, string>;
  profileNames: Map<string, string>;
  activeProfile: string | undefined;
}

export function readDmmState(machine: Machine, notes: ScanNote[]): DmmState {
  const flatpak = ["data", "config"].map((name) => join(machine.home, ".var/app", APP_ID, name));
  const find = (folder: string) => {
    const path = findPath(folder, STATE_FILE);
    return path === undefined ? [] : { path, saved: statOf(path)?.mtimeMs ?? 0 };
  };
  // Someone who has changed to the Flatpak, or from it, still has the other one's file.
  const file = [...appDataFolders(machine), ...(machine.platform === "linux" ? flatpak : [])]
    .flatMap((folder) => noting(notes, "unreadable-record", join(folder, STATE_FILE), () => find(folder)) ?? [])
    .sort((a, b) => b.saved - a.saved)[0]?.path;
  const config = readRecordFile(file, notes)?.["local-config"];
  const state = asObject(asObject(typeof config === "string" ? parseObject(config) : config).state);
  const profiles = Object.entries(typeof state.profiles === "object" ? (state.profiles ?? {}) : {}).map(
    ([id, value]) => {
      const profile = asObject(value);
      const ownId = asText(profile.id) ?? id;
      const key = profile.isDefault === true ? DEFAULT_PROFILE : (asText(profile.folderName) ?? ownId).toLowerCase();
      return { id: ownId, key, name: asText(profile.name), mods: asList(profile.mods) };
    },
  );
  const mods = [...profiles.flatMap((profile) => profile.mods), ...asList(state.localMods)].map(asObject);
  return {
    modNames: nameMap(mods.map((mod) => [`dmm:${asText(mod.remoteId)}`, asText(mod.name)])),
    profileNames: nameMap(profiles.map(({ key, name }) => [key, name])),
    activeProfile: profiles.find(({ id }) => id === asText(state.activeProfileId))?.key,
  };
}

function nameMap(pairs: [string, string | undefined][]): Map<string, string> {
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
}
