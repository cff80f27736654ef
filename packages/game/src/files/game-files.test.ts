import { renameSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { memoryFiles } from "@modmend/binary";
import { gameinfoText, writeTree } from "@modmend/fixtures/steam";
import { writeVpk } from "@modmend/vpk";
import { expect, test } from "vitest";
import { linkReplays } from "../index.js";
import { intercept, scratchInstall } from "../test/scratch.js";
import { openGameFiles, stampGameFiles } from "./game-files.js";

const pack = (content, ...paths) => writeVpk(paths.map((path) => [path, Buffer.from(content)]));
const modded = async () => {
  const mod = await pack("mod", "a/1.txt", "mod/only.txt");
  const folders = [
    "addons",
    "addons2/p",
    "addons-backups",
    "grimoire",
    "dmm_localization_default",
    "modmend",
    "my mods",
  ];
  return {
    ...Object.fromEntries(folders.map((folder) => [`${folder}/pak01_dir.vpk`, mod])),
    "gameinfo.gi": gameinfoText(["addons", "my mods"]),
    "gameinfo.gi.bak": "",
    "console.log": "",
    "replays/1.dem": "",
    "save/x": "",
  };
};

test("citadel comes before core, archives before loose files, and mods are no part of it", async () => {
  const files = {
    ...(await modded()),
    "pak01_dir.vpk": await pack("citadel archive", "a/1.txt"),
    "A/1.txt": "citadel loose",
    "A/2.TXT": "citadel loose",
    "../core/shaders_dir.vpk": await pack("core archive", "a/1.txt", "a/2.txt", "a/3.txt"),
    "../core/a/3.txt": "core loose",
    "../core/a/4.txt": "core loose",
  };
  const game = await openGameFiles(scratchInstall({ files }).install);
  const paths = ["a/1.txt", "a/2.txt", "a/3.txt", "a/4.txt"];
  expect(game.paths().toSorted()).toEqual([...paths, "steam.inf"]);
  const contents = await Promise.all(paths.map(async (path) => Buffer.from(await game.read(path)).toString()));
  expect(contents).toEqual(["citadel archive", "citadel loose", "core archive", "core loose"]);
  expect(await game.stamp("a/4.txt")).toBe(await memoryFiles({ x: Buffer.from("core loose") }).stamp("x"));
});

test("follows links, but not in circles, upwards, to nowhere or into mods", async () => {
  const { install, citadel, home } = scratchInstall({ files: { "a/1.txt": "", "addons/x/2.txt": "" } });
  writeTree(home, { "elsewhere/3.txt": "" });
  const links = {
    alias: "a",
    "a/loop": "a",
    "a/up": "../..",
    "a/mods": "addons/x",
    "a/gone": "gone",
    far: join(home, "elsewhere"),
  };
  for (const [link, target] of Object.entries(links)) {
    symlinkSync(target.startsWith(home) ? target : join(citadel, target), join(citadel, link), "junction");
  }
  expect((await openGameFiles(install)).paths("txt")).toEqual(["a/1.txt", "alias/1.txt", "far/3.txt"]);
});

test("a damaged archive and a loose file that has gone are named", async () => {
  const { install, citadel } = scratchInstall({ files: { "a/1.txt": "" } });
  const game = await openGameFiles(install);
  rmSync(join(citadel, "a/1.txt"));
  await expect(game.read("a/1.txt")).rejects.toThrow(/1\.txt: it does not exist/);
  writeTree(citadel, { "pak01_dir.vpk": "not an archive at all" });
  await expect(openGameFiles(install)).rejects.toThrow(/pak01_dir\.vpk/);
});

test("the stamp opens no archive, ignores play and mods, and sees every change to the game", async () => {
  const files = { "pak01_dir.vpk": "x", "pak01_000.vpk": "x", "a/1.txt": "1", "a/2.txt": "2" };
  const { install, citadel } = scratchInstall({ files });
  for (const name of ["a/1.txt", "a/2.txt"]) utimesSync(join(citadel, name), 1, 1);
  const stamps = [stampGameFiles(install)];
  writeTree(citadel, { ...(await modded()), "cfg/video.txt": "" });
  linkReplays(install);
  const opened = [];
  intercept("openSync", (path) => opened.push(path));
  expect(stampGameFiles(install)).toBe(stamps[0]);
  expect(opened.filter((path) => path.endsWith(".vpk"))).toEqual([]);

  for (const path of ["pak01_dir.vpk", "pak01_000.vpk", "steam.inf", "a/new.txt", "../core/pak01_dir.vpk"]) {
    writeTree(citadel, { [path]: "changed" });
    stamps.push(stampGameFiles(install));
  }
  const rename = (from, to) => renameSync(join(citadel, "a", from), join(citadel, "a", to));
  for (const [from, to] of [
    ["1.txt", "x"],
    ["2.txt", "1.txt"],
    ["x", "2.txt"],
  ])
    rename(from, to);
  expect(new Set([...stamps, stampGameFiles(install)]).size).toBe(7);
});
