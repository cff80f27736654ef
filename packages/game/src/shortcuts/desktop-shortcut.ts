import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeText, encodeUtf8 } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import { listFolder, readSmallFile, realPathOf, statOf } from "../disk/read.js";
import { replaceFile, writing } from "../disk/write.js";
import { GameError } from "../game-error.js";
import { commandLine } from "../launch/quoting.js";
import { appDataFolders, type Machine, thisMachine } from "../machine/machine.js";
import { tolerate } from "../steam/problems.js";
import { MARKER, type Shortcut } from "./shortcut.js";
import { windowsLink } from "./windows-link.js";

const SHELL_FOLDERS = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Explorer\\Shell Folders";
const MAX_SHORTCUT_BYTES = 64 * 1024;

/**
 * Puts a shortcut on the desktop, and on Linux in the application menu too, and returns the files. An earlier one of
 * ours is updated. Throws a `not-ours` {@link GameError}, with nothing written, when another file has that name.
 */
export function addDesktopShortcut(shortcut: Shortcut, machine: Machine = thisMachine()): string[] {
  const { extension, bytes } = shortcutFile(shortcut, machine.platform);
  const name = shortcut.name.replace(/[^\p{L}\p{N} ()._-]/gu, "_") + extension;
  const targets = shortcutFolders(machine).map((folder) => join(folder, name));
  const foreign = targets.find((file) => statOf(file) && !isOurs(file));
  if (foreign) throw new GameError("not-ours", foreign, `${foreign} was not made by modmend. Rename it and try again.`);
  for (const file of targets) {
    const previous = readSmallFile(file);
    writing(file, () => mkdirSync(dirname(file), { recursive: true }));
    if (!previous || !equalBytes(previous, bytes)) replaceFile(file, bytes, { previous, mode: 0o755 });
  }
  return targets;
}

/** Our desktop shortcuts, known by their marker even after the player has renamed them. */
export function findDesktopShortcuts(machine: Machine = thisMachine()): string[] {
  return shortcutFolders(machine).flatMap((folder) =>
    listFolder(folder)
      .map(({ name }) => join(folder, name))
      .filter((file) => /\.(lnk|desktop|command)$/i.test(file) && tolerate([], () => isOurs(file))),
  );
}

/** Deletes our desktop shortcuts, and returns the files. */
export function removeDesktopShortcuts(machine: Machine = thisMachine()): string[] {
  const files = findDesktopShortcuts(machine);
  for (const file of files) writing(file, () => rmSync(file, { force: true }));
  return files;
}

function shortcutFile(shortcut: Shortcut, platform: string) {
  if (platform === "win32") return { extension: ".lnk", bytes: windowsLink(shortcut) };
  const script = `#!/bin/sh\n# ${MARKER}\nexec ${commandLine(shortcut.command, platform)}\n`;
  if (platform === "darwin") return { extension: ".command", bytes: encodeUtf8(script) };
  return { extension: ".desktop", bytes: encodeUtf8(desktopEntry(shortcut)) };
}

function desktopEntry({ name, command, icon, terminal = false }: Shortcut): string {
  // Exec is quoted as a shell's command is; then % is doubled, and the whole value escaped like any other.
  const exec = commandLine(command, "linux").replaceAll("%", "%%");
  const fields = { Type: "Application", Name: name, Exec: exec, Icon: icon, Terminal: terminal, Categories: "Game;" };
  const lines = Object.entries({ ...fields, "X-Modmend": MARKER })
    .filter(([, value]) => value !== undefined)
    .map(
      ([key, value]) =>
        `${key}=${String(value)
          .replaceAll("\\", "\\\\")
          .replace(/\r\n?|\n/g, "\\n")}\n`,
    );
  return `[Desktop Entry]\n${lines.join("")}`;
}

function shortcutFolders(machine: Machine): string[] {
  const usual = join(machine.home, "Desktop");
  // OneDrive moves the desktop.
  if (machine.platform === "win32") return [machine.readRegistry(SHELL_FOLDERS, "Desktop") ?? usual];
  if (machine.platform === "darwin") return [usual];
  const [data = "", config = ""] = appDataFolders(machine);
  const userDirs = decodeText(readSmallFile(join(config, "user-dirs.dirs")) ?? new Uint8Array()).text;
  const named = /^XDG_DESKTOP_DIR="(.*)"/m.exec(userDirs)?.[1]?.replace(/^\$HOME/, () => machine.home) ?? usual;
  // A desktop that is the home folder means that there is none.
  const hasDesktop = statOf(named)?.isDirectory() && realPathOf(named) !== realPathOf(machine.home);
  return [join(data, "applications"), ...(hasDesktop ? [named] : [])];
}

function isOurs(file: string): boolean {
  const bytes = (statOf(file)?.size ?? 0) <= MAX_SHORTCUT_BYTES ? readSmallFile(file) : undefined;
  // Without its zeros, the UTF-16 of a .lnk file reads like the text of the other kinds.
  return bytes !== undefined && Buffer.from(bytes).toString("latin1").replaceAll("\0", "").includes(MARKER);
}
