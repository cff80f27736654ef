import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { fakeMachine } from "@modmend/fixtures/steam";
import { expect, test } from "vitest";
import {
  findConsoleLog,
  launchOptionsWith,
  launchOptionsWithout,
  parseLogClues,
  readLogTail,
  startThroughSteam,
  withoutSteamLibraries,
} from "../index.js";
import { SAVED_FORMS, sampleText, scratchInstall } from "../test/scratch.js";
import { wrapperIn } from "./launch-options.js";

const wrapper = ["/usr/bin/node", "/my data/modmend/launcher.js", "launch", "--"];
const OURS = '"/usr/bin/node" "/my data/modmend/launcher.js" launch --';

test.each([
  ["", `${OURS} %command%`],
  ["-novid +exec modmend", `${OURS} %command% -novid +exec modmend`],
  ['A="b c" gamescope -f -- %command% -dx11', `A="b c" gamescope -f -- ${OURS} %command% -dx11`],
])("keeps the options %j", (existing, line) => {
  expect(launchOptionsWith({ wrapper, existing, platform: "linux" })).toBe(line);
  expect(launchOptionsWith({ wrapper, existing: line, platform: "linux" })).toBe(line);
  expect(launchOptionsWithout(line)).toBe(existing);
});

test.each([
  ["linux", 'A="b c" gamescope -- %command% -dx11'],
  ["win32", "-novid +exec modmend"],
  ["win32", '"C:\\Tools\\other.exe" %command% -dx11'],
])("on %s, a guarded line keeps %j, and can be fed in again", (platform, existing) => {
  const parts = { wrapper, platform, guard: { files: 2 } };
  const line = launchOptionsWith({ ...parts, existing });
  expect([line.match(/%command%/g).length, line.endsWith(existing.replace(/.*%command%/, ""))]).toEqual([1, true]);
  expect([launchOptionsWith({ ...parts, existing: line }), launchOptionsWithout(line)]).toEqual([line, existing]);
  expect(wrapperIn(line)).toEqual({ files: wrapper.slice(0, 2), guarded: true });
});

test("replaces an earlier wrapper, quoting for Windows", () => {
  const existing =
    '"C:\\Program Files\\nodejs\\node.exe" "C:\\Old\\modmend.js" launch --state "D:\\s" -- %command% -novid';
  const line = launchOptionsWith({
    wrapper: ["C:\\Игры $&\\modmend.exe", "launch", "D:\\", "--"],
    existing,
    platform: "win32",
  });
  expect(line).toBe('"C:\\Игры $&\\modmend.exe" launch "D:\\\\" -- %command% -novid');
});

test.skipIf(process.platform === "win32")("a shell gets every word back as it was", () => {
  const word = "Игры 'a' \"b\" $HOME `c` \\ & !";
  const line = launchOptionsWith({ wrapper: ["printf", "%s|", word], platform: "linux" });
  expect(execFileSync("sh", ["-c", line.replace("%command%", "game")], { encoding: "utf8" })).toBe(`${word}|game|`);
});

test("drops Steam's libraries and keeps the player's", () => {
  const env = { A: "b", PATH: "/steam-runtime/bin", LD_PRELOAD: ":/s/gameoverlayrenderer.so:/lib/mine.so" };
  expect(withoutSteamLibraries({ ...env, SYSTEM_PATH: "/bin", LD_LIBRARY_PATH: "/s/steam-runtime/lib" })).toEqual({
    A: "b",
    PATH: "/bin",
    SYSTEM_PATH: "/bin",
    LD_PRELOAD: "/lib/mine.so",
  });
});

test.each([
  ["linux", undefined, ["steam"]],
  ["linux", { kind: "flatpak" }, ["flatpak", "run", "com.valvesoftware.Steam"]],
  ["linux", { kind: "snap" }, ["snap", "run", "steam"]],
  ["win32", { kind: "native", root: "S" }, [join("S", "steam.exe"), "--"]],
  ["win32", undefined, [expect.stringContaining("rundll32"), "url.dll,FileProtocolHandler"]],
  [
    "darwin",
    { kind: "crossover", bottle: "/b/Games" },
    [expect.stringContaining("CrossOver"), "--bottle", "Games", "start"],
  ],
])("starts the game on %s through %j", async (platform, steam, command) => {
  const machine = fakeMachine("", { platform });
  await startThroughSteam({ steam }, { machine });
  expect(machine.started).toEqual([[...command, "steam://rungameid/1422450"]]);
});

test("tries the system's link opener, then says that Steam cannot be reached", async () => {
  const tried = [];
  const start = async (...call) => Promise.reject(tried.push(call.slice(0, 2).flat()));
  const started = startThroughSteam({}, { machine: fakeMachine("", { start }), args: ["-a", "b c"] });
  await expect(started).rejects.toMatchObject({ code: "steam-not-started" });
  expect(tried[1]).toEqual(["xdg-open", "steam://run/1422450//-a%20%22b%20c%22"]);
});

test.skipIf(!hasCorpus()).each(SAVED_FORMS)("reads only the tail of a log saved with %s", async (_, save) => {
  const old = `Unable to read default keybinding configuration\n${`${"x".repeat(999)}\n`.repeat(1100)}`;
  const { install } = scratchInstall({ files: { "Console.log": save(old + sampleText("console-sample.txt")) } });
  expect(await readLogTail(findConsoleLog(install))).toMatchObject({
    partial: true,
    clues: [
      { kind: "missing-panel", path: "panorama/layout/sample_bar.vxml_c", detail: "SampleMeter" },
      { kind: "broken-layout", path: "panorama/layout/sample_hud.vxml_c" },
      { kind: "missing-resource", path: "materials/sample/lantern.vtex_c", detail: "sample reason" },
      { kind: "stale-table", path: "scripts/heroes.vdata_c", detail: "hero_sample" },
      { kind: "bad-kv3-type", detail: "27" },
    ],
  });
});

test.each([
  ["Encountered nonexistent resource models\\a\\B.vmdl!", { kind: "missing-resource", path: "models/a/b.vmdl_c" }],
  ['Error loading resource "a/b.vsnd_c" (Invalid header version', { kind: "damaged-resource", path: "a/b.vsnd_c" }],
  ["VPK directory for 'D:\\Bob's\\citadel\\addons\\pak03.vpk' corrupt", { path: "addons/pak03_dir.vpk" }],
  ["Unknown version 7 for vpk", { kind: "damaged-archive", detail: "7" }],
  ["unable to load layout file ‘panorama/layout/a.vxml’", { path: "panorama/layout/a.vxml_c" }],
  ["Unable to read default keybinding configuration", { kind: "missing-mod-write" }],
  ["Application unable to load gameinfo.gi file", { kind: "broken-gameinfo" }],
])("recognises %s, once", (line, clue) => {
  expect(parseLogClues(`${line}\nunrelated\n${line}`)).toMatchObject([{ ...clue, line: 3 }]);
});

test("a terminal's colour codes are no part of a path", () => {
  expect(parseLogClues("\x1b[31mIncorrect sampling rate in sounds/a.vsnd\x1b[0m")).toMatchObject([
    { path: "sounds/a.vsnd_c" },
  ]);
});
