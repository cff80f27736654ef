import { posix } from "node:path";
import { findPath } from "../disk/read.js";
import { type GameInstall, openInstall } from "../install.js";
import { appDataFolders, type Machine } from "../machine/machine.js";
import { DEFAULT_PROFILE } from "./folders.js";
import { noting } from "./notes.js";
import { asObject, asText, type ModRecord, readRecordFile } from "./records.js";
import type { ModArchive, ScanNote } from "./types.js";

/** Grimoire keeps the first four slots of its own folder for what it generates. */
export const GENERATED_SLOT = /^grimoire\/pak0[1-4]_dir\.vpk$/i;

const DATA_FILES = ["mod-metadata.json", "settings.json", "vanilla-stash.json"];

/** Grimoire's data folder, unless it manages another install. */
export function findGrimoire(install: GameInstall, machine: Machine, notes: ScanNote[]): string | undefined {
  const folder = appDataFolders(machine)
    .map((parent) => noting([], "unreadable-record", parent, () => findPath(parent, "grimoire")))
    .find(
      (path) => path && DATA_FILES.some((name) => noting(notes, "unreadable-record", path, () => findPath(path, name))),
    );
  const managed = folder && asText(readIn(folder, "settings.json", notes)?.deadlockPath);
  const other = managed && noting([], "unreadable-record", managed, () => openInstall(managed, machine));
  return other && other.root.toLowerCase() !== install.root.toLowerCase() ? undefined : folder;
}

/** Tells, for a file in `.disabled`, whether Grimoire only moved it there for an unmodded launch. */
export function readParked(folder: string | undefined, notes: ScanNote[]): (name: string) => boolean {
  const stash = folder && readIn(folder, "vanilla-stash.json", notes);
  if (!stash) return () => false;
  // The stash's layout is not documented, so any mention counts. One that names nothing parks whatever has a slot's name.
  const text = JSON.stringify(stash).toLowerCase();
  return (name) => (text.includes(".vpk") ? text.includes(`${name.toLowerCase()}"`) : /^pak\d\d_dir/i.test(name));
}

/** Grimoire's records for the archives that exist. It keys them by file name, so one with no file is just stale. */
export function readGrimoireRecords(folder: string, archives: readonly ModArchive[], notes: ScanNote[]): ModRecord[] {
  const present = new Set(archives.map(({ path }) => path.toLowerCase()));
  const groups = new Map<string, ModRecord>();
  for (const [fileKey, value] of Object.entries(readIn(folder, "mod-metadata.json", notes) ?? {})) {
    if (fileKey.startsWith("locker:") || GENERATED_SLOT.test(fileKey)) continue;
    const entry = asObject(value);
    const name = asText(entry.modName);
    const places = /[\\/]/.test(fileKey)
      ? [fileKey.replaceAll("\\", "/")]
      : [`addons/${fileKey}`, `addons/.disabled/${fileKey}`];
    const file = places.find((path) => present.has(path.toLowerCase()));
    if (file === undefined) {
      const message = `Grimoire lists ${name ?? "a mod"} as ${fileKey}, but there is no such file.`;
      notes.push({ code: "stale-record", path: places[0] ?? fileKey, message });
      continue;
    }
    const pageAndFile =
      asText(entry.gameBananaId) &&
      [entry.gameBananaId, entry.gameBananaFileId].flatMap((id) => asText(id) ?? []).join(":");
    const id = asText(entry.localGroupId) ?? pageAndFile;
    const record = groups.get(id ?? file) ?? {
      name: name ?? posix.basename(file),
      named: name !== undefined,
      manager: "grimoire",
      ...(id && { key: `grimoire:${id}` }),
      profile: DEFAULT_PROFILE,
      enabled: false,
      files: [],
    };
    groups.set(id ?? file, { ...record, files: [...record.files, file] });
  }
  return [...groups.values()];
}

function readIn(folder: string, name: string, notes: ScanNote[]) {
  return readRecordFile(
    noting(notes, "unreadable-record", folder, () => findPath(folder, name)),
    notes,
  );
}
