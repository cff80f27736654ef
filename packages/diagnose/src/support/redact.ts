import { userInfo } from "node:os";
import { findSteamAccounts } from "@modmend/game";
import type { Install } from "@modmend/overlay/launch/internal";

/** The fields that hold a player's, a mod's or the game's own text. */
const FREE_TEXT = /^(name|files?|mounts|message|summary|nextStep|reason|resource|text|changes|key|option)$/;
const START = String.raw`(?:\b[a-z]:[\\/]|\\\\|(?<![\w.:>*}/\\])/(?=[^\s/]+/)|~/)`;
// A folder's name may hold spaces, so a path runs to its last separator and then to the end of that word.
const ABSOLUTE_PATH = new RegExp(String.raw`${START}(?:[^\\/"<>|:\r\n]{0,255}(?<! )[\\/])*[^\s\\/"'<>|]*`, "gi");
/** It ends with the name that the player gave the profile. */
const PROFILE_FOLDER = /\bprofile_\d+_[^\s\\/]*/gi;
const ACCOUNT_ID =
  /\b7656119\d{10}\b|\[?U:\d:\d+\]?|STEAM_\d:\d:\d+|\b\d{1,3}(?:\.\d{1,3}){3}\b|[\w.+-]{1,64}@[\w-]+\.[\w.]+/gi;

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** A copy of a document without absolute paths, user names, Steam accounts or addresses. */
export function redacted<T>(document: T, install: Install): T {
  const names = personalNames(install).sort((a, b) => b.length - a.length);
  const name = new RegExp(`(?<![\\p{L}\\d])(?:${names.map(escaped).join("|") || "(?!)"})(?![\\p{L}\\d])`, "giu");
  const place = (folder: string) =>
    new RegExp(`(?:[a-z]:)?${folder.split(/[\\/]/).map(escaped).join("[\\\\/]")}`, "gi");
  const [game, state] = [place(install.root), place(install.stateRoot)];
  const clean = (text: string) =>
    text
      .replace(state, "<state>")
      .replace(game, "<game>")
      .replace(ABSOLUTE_PATH, (path) => `<path>${/[\\/]game[\\/](?:citadel|core|bin)\S*/i.exec(path)?.[0] ?? ""}`)
      .replace(PROFILE_FOLDER, "<profile>")
      .replace(ACCOUNT_ID, "<account>")
      .replace(name, "<user>");
  const walk = (value: unknown, field: string): unknown => {
    if (typeof value === "string") return FREE_TEXT.test(field) ? clean(value) : value;
    if (Array.isArray(value)) return value.map((item) => walk(item, field));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, walk(item, key)]));
  };
  return walk(document, "") as T;
}

function personalNames({ machine, root, stateRoot }: Install): string[] {
  const { USER, USERNAME, LOGNAME, COMPUTERNAME, HOSTNAME } = machine.env;
  const homes = [root, stateRoot].map((path) => /[\\/](?:Users|home)[\\/]([^\\/]+)/i.exec(path)?.[1]);
  const accounts = findSteamAccounts(machine).flatMap(({ id, name }) => [id, name]);
  const names = [
    USER,
    USERNAME,
    LOGNAME,
    COMPUTERNAME,
    HOSTNAME,
    loginName(),
    machine.home.split(/[\\/]/).at(-1),
    ...homes,
    ...accounts,
  ];
  return [...new Set(names)].filter((it): it is string => it !== undefined && it.length > 1);
}

function loginName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    // In a container, the user may have no name.
    return undefined;
  }
}
