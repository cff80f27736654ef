import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { fakeMachine, writeTree } from "@modmend/fixtures/steam";
import { decodeBinaryKv1 } from "@modmend/kv1";
import { expect, test } from "vitest";
import {
  addDesktopShortcut,
  addSteamShortcut,
  hasSteamShortcut,
  removeDesktopShortcuts,
  removeSteamShortcut,
} from "../index.js";
import { sample, scratch } from "../test/scratch.js";

const shortcut = { name: "Deadlock (modmend)", command: ["C:\\Мои игры\\modmend.exe", "launch", "a b"] };
const entriesOf = (config) =>
  decodeBinaryKv1(readFileSync(join(config, "shortcuts.vdf"))).entries[0].entries.map(({ key, entries }) => ({
    key,
    ...Object.fromEntries(entries.map((entry) => [entry.key, entry.value])),
  }));

test.skipIf(!hasCorpus())("a Steam shortcut is added, updated and removed, leaving the other's bytes", () => {
  const config = scratch();
  const original = Buffer.from(sample("steam/shortcuts.vdf"));
  const machine = fakeMachine(config, { platform: "win32" });
  writeTree(config, { "shortcuts.vdf": original });
  expect([1, 2].map(() => addSteamShortcut({ config }, shortcut, machine))).toEqual([true, false]);
  expect(readFileSync(join(config, "shortcuts.vdf.modmend-backup"))).toEqual(original);
  const [theirs, ours] = entriesOf(config);
  expect(ours).toMatchObject({ key: "1", Exe: '"C:\\Мои игры\\modmend.exe"', LaunchOptions: 'launch "a b"' });

  addSteamShortcut({ config }, { ...shortcut, command: ["D:\\m.exe"] }, machine);
  expect(entriesOf(config)).toEqual([theirs, { ...ours, Exe: '"D:\\m.exe"', StartDir: '"D:\\\\"', LaunchOptions: "" }]);
  expect([1, 2].map(() => removeSteamShortcut({ config }, machine))).toEqual([true, false]);
  expect(readFileSync(join(config, "shortcuts.vdf"))).toEqual(original);
});

test.each([[[{ pid: 1, command: ["steam"] }]], [undefined]])(
  "refuses unless Steam is seen to be closed (%#)",
  (processes) => {
    const config = scratch();
    expect(() => addSteamShortcut({ config }, shortcut, fakeMachine(config, { processes }))).toThrow(/Exit Steam/);
    expect(hasSteamShortcut({ config })).toBe(false);
    addSteamShortcut({ config }, shortcut, fakeMachine(config));
    expect(hasSteamShortcut({ config })).toBe(true);
  },
);

test("a damaged list of shortcuts is left alone", () => {
  const config = scratch();
  writeTree(config, { "shortcuts.vdf": "\0shortcuts\0" });
  expect(() => addSteamShortcut({ config }, shortcut, fakeMachine(config))).toThrow(/shortcuts\.vdf.*truncated/);
  expect(readFileSync(join(config, "shortcuts.vdf"), "utf8")).toBe("\0shortcuts\0");
});

test("Linux gets a menu entry and one on its localised desktop", () => {
  const home = scratch();
  writeTree(home, { ".config/user-dirs.dirs": 'XDG_DESKTOP_DIR="$HOME/Стол"\n', "Стол/other.desktop": "" });
  const files = addDesktopShortcut({ name: "Play", command: ["/a b/100%$", "launch"] }, fakeMachine(home));
  expect(files).toEqual([join(home, ".local/share/applications/Play.desktop"), join(home, "Стол/Play.desktop")]);
  expect(readFileSync(files[1], "utf8")).toContain('\nExec="/a b/100%%\\\\$" launch\n');
});

test.each(["linux", "win32", "darwin"])("on %s only marked files are replaced or removed", (platform) => {
  const home = scratch();
  const machine = fakeMachine(home, { platform });
  addDesktopShortcut({ ...shortcut, command: ["old"] }, machine);
  const [file] = addDesktopShortcut(shortcut, machine);
  expect(readFileSync(file).includes(Buffer.from("Мои игры", platform === "win32" ? "utf16le" : "utf8"))).toBe(true);
  const renamed = file.replace("Deadlock (modmend)", "Mine");
  renameSync(file, renamed);
  writeTree("", { [file]: "theirs" });
  expect(() => addDesktopShortcut(shortcut, machine)).toThrow(expect.objectContaining({ code: "not-ours" }));
  expect(removeDesktopShortcuts(machine)).toEqual([renamed]);
  expect([existsSync(renamed), readFileSync(file, "utf8")]).toEqual([false, "theirs"]);
});
