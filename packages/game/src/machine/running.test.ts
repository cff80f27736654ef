import { fakeMachine, writeTree } from "@modmend/fixtures/steam";
import { expect, test } from "vitest";
import { isGameRunning, thisMachine } from "../index.js";
import { scratchInstall } from "../test/scratch.js";
import { parsePs, parseTasklist } from "./process-list.js";
import { isSteamRunning } from "./running.js";

const EXE = "/games/My Library/Deadlock/game/bin/win64/deadlock.exe";
const running = (...commands) => fakeMachine("", { processes: commands.map((command, pid) => ({ pid, command })) });

test.each([
  [true, ["Z:\\My Games\\bin\\win64\\Deadlock.exe", "-steam"]],
  [true, ["Z:\\My Games\\project8.exe -steam -path a/b"]],
  [true, ["/proton/wine64-preloader", "/proton/wine64", EXE]],
  [false, ["/steam/reaper", "SteamLaunch", "--", EXE]],
  [false, ["c:\\windows\\system32\\steam.exe", EXE]],
  [false, ["modmend", "launch", "--", EXE]],
  [false, ["/usr/bin/not-deadlock.exe"]],
  [false, []],
])("the game is running: %s, for %j", (expected, command) => {
  expect(isGameRunning({ game: "" }, running(command))).toBe(expected);
});

test("we and our ancestors are not the game", () => {
  const processes = [
    { pid: 1000, parent: 5, command: [EXE] },
    { pid: 5, parent: 1000, command: [EXE] },
  ];
  expect(isGameRunning({ game: "" }, fakeMachine("", { processes }))).toBe(false);
  expect(isGameRunning({ game: "" }, fakeMachine("", { processes, pid: 7 }))).toBe(true);
  expect(isGameRunning({ game: "" }, fakeMachine("", { processes: undefined }))).toBeUndefined();
});

test("on Windows, processes are listed only when the program is not plainly idle", () => {
  const { install } = scratchInstall();
  const processes = parseTasklist(
    '"Steam.exe","4","Console","1","9 K"\r\n"deadlock.exe","8","Console","1","1,2 K"\r\n',
  );
  const machine = fakeMachine("", { platform: "win32", processes });
  expect([isGameRunning(install, machine), isSteamRunning(machine)]).toEqual([true, true]);
  writeTree(install.game, { "bin/win64/deadlock.exe": "" });
  expect(isGameRunning(install, machine)).toBe(false);
});

test("Steam is known by its program, not by a mention", () => {
  expect(isSteamRunning(running(["/home/a/.steam/ubuntu12_32/steam", "-silent"]))).toBe(true);
  expect(isSteamRunning(running(["vim", "steam"], ["/usr/bin/steamos-manager"]))).toBe(false);
  expect(isSteamRunning(fakeMachine("", { processes: parsePs("  12   1 /Apps/My Steam/steam_osx\n") }))).toBe(true);
});

test("this machine lists this process", () => {
  const own = thisMachine()
    .listProcesses()
    .find(({ pid }) => pid === process.pid);
  expect(own.parent).toBe(process.platform === "win32" ? undefined : process.ppid);
});
