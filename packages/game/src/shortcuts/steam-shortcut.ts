import { join, posix, win32 } from "node:path";
import { crc32, encodeUtf8, FormatError } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import type { BinaryKv1Document } from "@modmend/kv1";
import { decodeBinaryKv1, encodeBinaryKv1 } from "@modmend/kv1";
import type { BinaryKv1Entry } from "@modmend/kv1/internal";
import { findPath, readSmallFile } from "../disk/read.js";
import { replaceFile } from "../disk/write.js";
import { GameError } from "../game-error.js";
import { quoteWord } from "../launch/quoting.js";
import { type Machine, thisMachine } from "../machine/machine.js";
import { isSteamRunning } from "../machine/running.js";
import type { SteamAccount } from "../steam/accounts.js";
import { MARKER, type Shortcut } from "./shortcut.js";

type Entries = readonly BinaryKv1Entry[];
type Account = Pick<SteamAccount, "config">;

// Steam drops fields that it does not know, and shows tags to the player. This one it keeps and does not use.
const MARKER_FIELD = "DevkitGameID";

/**
 * Adds our entry to an account's non-Steam games, or updates it and keeps what the player set on it. Every other entry
 * keeps its bytes, and the previous file is saved as `shortcuts.vdf.modmend-backup`. Tells whether anything changed.
 *
 * Throws a `steam-running` {@link GameError} unless Steam is seen to be closed, since it rewrites the file on exit.
 */
export function addSteamShortcut(account: Account, shortcut: Shortcut, machine: Machine = thisMachine()): boolean {
  const fields = ownFields(shortcut, machine.platform);
  return rewrite(account, machine, (list) => {
    const present = list.find((entry) => markerIn(entry) === markerFor(shortcut));
    if (present?.kind === "block")
      return list.with(list.indexOf(present), { ...present, entries: merge(present.entries, fields) });
    const key = String(list.reduce((next, entry) => Math.max(next, Number(entry.key) + 1 || 0), list.length));
    return [...list, { kind: "block", key, entries: newEntry(fields, shortcut, machine.platform) }];
  });
}

/** Takes our entries out again, under the same conditions as {@link addSteamShortcut}. Tells whether there was one. */
export function removeSteamShortcut(account: Account, machine: Machine = thisMachine()): boolean {
  // Steam stops reading at a gap in the numbers.
  const renumbered = (list: Entries) => list.map((entry, index) => ({ ...entry, key: String(index) }));
  return (
    hasSteamShortcut(account) && rewrite(account, machine, (list) => renumbered(list.filter((entry) => !isOurs(entry))))
  );
}

/** Tells whether an account has our entry. Throws a `FormatError` when its file is damaged. */
export function hasSteamShortcut(account: Account): boolean {
  return readShortcuts(account).root.entries.some(isOurs);
}

function readShortcuts({ config }: Account) {
  const file = findPath(config, "shortcuts.vdf") ?? join(config, "shortcuts.vdf");
  const previous = readSmallFile(file);
  const empty: BinaryKv1Document = { entries: [{ kind: "block", key: "shortcuts", entries: [] }] };
  const document = previous?.length ? decodeBinaryKv1(previous, { file }) : empty;
  const root = field(document.entries, "shortcuts");
  if (root?.kind !== "block") throw new FormatError("not-shortcuts", { file, reason: "it holds no list of shortcuts" });
  return { file, previous, document, root };
}

function rewrite(account: Account, machine: Machine, change: (list: Entries) => Entries): boolean {
  const { file, previous, document, root } = readShortcuts(account);
  const entries = document.entries.with(document.entries.indexOf(root), { ...root, entries: change(root.entries) });
  const bytes = encodeBinaryKv1({ ...document, entries });
  if (previous && equalBytes(previous, bytes)) return false;
  const running = isSteamRunning(machine);
  if (running !== false) {
    const state = running ? "Steam is running" : "Running programs cannot be seen from here, so Steam may be running";
    throw new GameError("steam-running", file, `${state}, and would undo the change. Exit Steam and try again.`);
  }
  const backup = `${file}.modmend-backup`;
  if (previous) replaceFile(backup, previous, { previous: readSmallFile(backup) });
  replaceFile(file, bytes, { previous });
  return true;
}

function ownFields({ command: [program, ...args], icon }: Shortcut, platform: string): Entries {
  const quoted = (path: string) => quoteWord(path, platform, { always: true });
  return [
    text("Exe", quoted(program)),
    text("StartDir", quoted((platform === "win32" ? win32 : posix).dirname(program))),
    ...(icon ? [text("icon", icon)] : []),
    text("LaunchOptions", args.map((word) => quoteWord(word, platform)).join(" ")),
  ];
}

// Artwork and controller layouts hang on the id, so it is worked out once and never updated.
function newEntry(fields: Entries, shortcut: Shortcut, platform: string): Entries {
  const { name, command } = shortcut;
  const id = crc32(encodeUtf8(quoteWord(command[0], platform, { always: true }) + name)) | 0x8000_0000;
  return [
    { kind: "int32", key: "appid", value: id },
    text("AppName", name),
    ...fields,
    { kind: "int32", key: "AllowDesktopConfig", value: 1 },
    { kind: "int32", key: "AllowOverlay", value: 1 },
    text(MARKER_FIELD, markerFor(shortcut)),
    { kind: "block", key: "tags", entries: [] },
  ];
}

function merge(present: Entries, fields: Entries): Entries {
  const updated = present.map((entry) => ({ ...(field(fields, entry.key) ?? entry), key: entry.key }));
  return [...updated, ...fields.filter(({ key }) => !field(present, key))];
}

function markerFor({ opensApp }: Shortcut): string {
  return opensApp ? `${MARKER}-app` : MARKER;
}

function markerIn(entry: BinaryKv1Entry): string | undefined {
  const marker = entry.kind === "block" ? field(entry.entries, MARKER_FIELD) : undefined;
  return marker?.kind === "string" ? marker.value : undefined;
}

function isOurs(entry: BinaryKv1Entry): boolean {
  return markerIn(entry)?.startsWith(MARKER) ?? false;
}

function field(entries: Entries, key: string): BinaryKv1Entry | undefined {
  return entries.find((entry) => entry.key.toLowerCase() === key.toLowerCase());
}

function text(key: string, value: string): BinaryKv1Entry {
  return { kind: "string", key, value };
}
