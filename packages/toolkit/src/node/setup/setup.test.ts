import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { fakeMachine, writeInstall, writeSteamLibrary, writeTree } from "@modmend/fixtures/steam";
import { printKv1 } from "@modmend/kv1";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../test/sample.js";
import {
  addShortcut,
  findGames,
  listMods,
  listShortcuts,
  recover,
  removeShortcuts,
  setup,
  status,
  uninstall,
} from "../index.js";

function writeLaunchOptions(config, LaunchOptions) {
  const store = { Software: { Valve: { Steam: { apps: { 1422450: { LaunchOptions } } } } } };
  writeTree(config, { "localconfig.vdf": printKv1({ UserLocalConfigStore: store }) });
}

function steamMachine(launchOptions = "") {
  const home = scratchFolder();
  const steam = join(home, ".local/share/Steam");
  const game = writeSteamLibrary(steam);
  writeInstall(game, { build: "6405" });
  const config = join(steam, "userdata/42/config");
  writeLaunchOptions(config, launchOptions);
  return { home, game, config, options: { state: join(home, "state"), machine: fakeMachine(home) } };
}

/** A built program in two files, which prints its version and arguments. */
function builtProgram(home, version) {
  writeTree(join(home, "dist"), {
    "modmend.js":
      'const { version } = require("./chunks/a.js"); console.log(JSON.stringify([version, ...process.argv.slice(2)]));',
    "chunks/a.js": `exports.version = ${version};`,
  });
  return { node: process.execPath, script: join(home, "dist/modmend.js") };
}

const runLine = (line, command) => spawnSync(line.replace("%command%", command), { shell: true, encoding: "utf8" });

describe.skipIf(process.platform === "win32")("the line for Steam", () => {
  test("keeps the player's options, and runs the copy after the original is gone", async () => {
    const { home, options } = steamMachine("DXVK_HUD=fps %command% -novid");
    const launcher = builtProgram(home, 1);
    const { launchOptions, alreadySet } = await setup({ ...options, launcher });
    expect([alreadySet, launchOptions]).toEqual([
      false,
      expect.stringMatching(/^DXVK_HUD=fps ".*" launch --state ".*" -- %command% -novid$/),
    ]);
    expect((await setup({ ...options, launcher, existing: launchOptions })).launchOptions).toBe(launchOptions);
    rmSync(join(home, "dist"), { recursive: true });
    expect(JSON.parse(runLine(launchOptions, "game.exe").stdout)).toEqual([
      1,
      "launch",
      "--state",
      options.state,
      "--",
      "game.exe",
      "-novid",
    ]);
  });

  test("stays the same through updates, which keep the version before, and starts the game when the copy is lost", async () => {
    const { home, game, options } = steamMachine();
    const reports = [];
    for (const version of [1, 2, 3])
      reports.push(await setup({ ...options, game, launcher: builtProgram(home, version) }));
    const [{ launchOptions, launcher }] = reports;
    expect(reports[2].launchOptions).toBe(launchOptions);
    expect(JSON.parse(runLine(launchOptions, "game.exe").stdout)).toEqual([
      3,
      "launch",
      "--state",
      options.state,
      "--game",
      game,
      "--",
      "game.exe",
    ]);
    const versions = readdirSync(dirname(launcher)).filter((name) => name.startsWith("v-"));
    expect(versions).toHaveLength(2);
    for (const name of versions) rmSync(join(dirname(launcher), name), { recursive: true });
    expect(runLine(launchOptions, "sh -c 'exit 7'")).toMatchObject({
      status: 7,
      stderr: expect.stringContaining("modmend setup"),
    });
  });
});

describe.skipIf(process.platform === "win32")("Play", () => {
  const game = "sh -c 'echo \"$1\"; exit 7' game 'a b'";
  const codes = async (options) => (await status(options)).notes.map(({ code }) => code);

  test.each([
    ["the state folder is deleted", ({ options }) => rmSync(options.state, { recursive: true })],
    ["Node has moved", ({ node }) => rmSync(node)],
  ])("starts the game when %s, and status asks for a setup", async (_, lose) => {
    const { home, options, config } = steamMachine();
    const node = join(home, "my node");
    symlinkSync(process.execPath, node);
    const { launchOptions } = await setup({ ...options, launcher: { ...builtProgram(home, 1), node } });
    writeLaunchOptions(config, launchOptions);
    expect([runLine(launchOptions, game).stdout, await codes(options)]).toEqual([
      expect.stringContaining("launch"),
      [],
    ]);
    lose({ options, node });
    expect(runLine(launchOptions, game)).toMatchObject({ status: 7, stdout: "a b\n", stderr: "" });
    expect(await codes(options)).toEqual(["launch-line-broken"]);
  });

  test("starts the game when a single executable is deleted", async () => {
    const { home, options } = steamMachine();
    writeTree(home, { modmend: "#!/bin/sh\necho wrapped" });
    const { launchOptions } = await setup({ ...options, launcher: { executable: join(home, "modmend") } });
    expect(runLine(launchOptions, game).stdout).toBe("wrapped\n");
    rmSync(options.state, { recursive: true });
    expect(runLine(launchOptions, game)).toMatchObject({ status: 7, stdout: "a b\n" });
  });

  test("still runs through the line of release 0.1, which status asks to swap", async () => {
    const { home, options, config } = steamMachine();
    const launcher = builtProgram(home, 1);
    const first = await setup({ ...options, launcher });
    const old = `"${process.execPath}" "${first.launcher}" launch --state "${options.state}" -- %command% -novid`;
    writeLaunchOptions(config, old);
    expect(runLine(old, "game.exe").stdout).toContain("game.exe");
    expect((await status(options)).notes).toMatchObject([{ code: "launch-line-old", next: { action: "setup" } }]);
    expect((await setup({ ...options, launcher })).launchOptions).toBe(`${first.launchOptions} -novid`);
  });

  test("without the line is noticed once it was set up, and Grimoire's users are told where it goes", async () => {
    const { home, options, config } = steamMachine("-novid");
    expect(await codes(options)).toEqual([]);
    writeTree(home, { ".config/grimoire/settings.json": "{}" });
    const { launchOptions, notes } = await setup({ ...options, launcher: builtProgram(home, 1) });
    expect(notes.map(({ code }) => code)).toContain("grimoire-launch-options");
    writeLaunchOptions(config, launchOptions);
    expect(await codes(options)).toEqual([]);
    writeLaunchOptions(config, "-novid");
    expect((await status(options)).notes).toMatchObject([
      { code: "launch-line-gone", message: expect.stringContaining("Grimoire"), next: { action: "setup" } },
    ]);
    await uninstall(options);
    expect(await codes(options)).toEqual([]);
  });
});

test("on Windows, the executable without a console is the one that is copied", async () => {
  const { home, game, options } = steamMachine();
  const windows = {
    ...options,
    game,
    machine: fakeMachine(home, { platform: "win32" }),
    launcher: { executable: join(home, "modmend.exe") },
  };
  writeTree(home, { "modmend.exe": "console" });
  expect(readFileSync((await setup(windows)).launcher, "utf8")).toBe("console");
  for (const content of ["quiet", "quiet, newer"]) {
    writeTree(home, { "modmend-launch.exe": content });
    const { launcher, launchOptions } = await setup(windows);
    expect([readFileSync(launcher, "utf8"), launchOptions]).toEqual([
      content,
      expect.stringMatching(/modmend-launch\.exe" launch /),
    ]);
  }
});

test("an uninstall says what can be deleted, and gives the player's own options back", async () => {
  const { home, options, config } = steamMachine("DXVK_HUD=fps %command% -novid");
  expect((await uninstall(options)).notes).toEqual([]);
  const { launchOptions } = await setup({ ...options, launcher: builtProgram(home, 1) });
  writeLaunchOptions(config, launchOptions);
  expect((await uninstall(options)).notes).toEqual([
    { code: "launcher-kept", message: expect.stringMatching(/You can take.*: DXVK_HUD=fps %command% -novid$/) },
  ]);
});

test("setup says that the game has moved", async () => {
  const { home, game, options } = steamMachine();
  const launcher = builtProgram(home, 1);
  const codes = async (at) => (await setup({ ...options, game: at, launcher })).notes.map(({ code }) => code);
  expect(await codes(game)).not.toContain("game-moved");
  renameSync(game, join(home, "moved"));
  expect(await codes(join(home, "moved"))).toContain("game-moved");
});

test("setup turns launches on again after an uninstall", async () => {
  const { home, options } = steamMachine();
  await uninstall(options);
  const [key] = readdirSync(join(options.state, "installs"));
  const uninstalled = () =>
    JSON.parse(readFileSync(join(options.state, "installs", key, "choices.json"), "utf8")).uninstalled;
  expect(uninstalled()).toBe(true);
  await setup({ ...options, launcher: builtProgram(home, 1) });
  expect(uninstalled()).toBeUndefined();
});

test.skipIf(!hasCorpus())(
  "shortcuts leave others' entries alone, wait for Steam to exit, and go with an uninstall",
  async () => {
    const { home, config, options } = steamMachine();
    const file = join(config, "shortcuts.vdf");
    const original = readFileSync(corpusPath("install/steam/shortcuts.vdf"));
    writeFileSync(file, original);
    const launcher = builtProgram(home, 1);
    const steamRuns = { ...options, machine: fakeMachine(home, { processes: [{ pid: 7, command: ["steam"] }] }) };
    await expect(addShortcut({ ...steamRuns, launcher, kind: "steam" })).rejects.toMatchObject({
      code: "steam-running",
    });
    await addShortcut({ ...options, launcher, kind: "steam" });
    const { shortcuts } = await addShortcut({ ...options, launcher, kind: "desktop" });
    expect(shortcuts).toMatchObject([{ kind: "desktop" }, { kind: "steam", account: "42" }]);
    expect(readFileSync(shortcuts[0].path, "utf8")).toMatch(/Exec=.*modmend\.cjs" launch --state/);
    expect(readFileSync(`${file}.modmend-backup`)).toEqual(original);

    expect((await uninstall(steamRuns)).notes).toMatchObject([{ code: "shortcut-kept" }, { code: "launcher-kept" }]);
    expect([existsSync(shortcuts[0].path), (await listShortcuts(options)).shortcuts.length]).toEqual([false, 1]);
    await removeShortcuts(options);
    expect(readFileSync(file)).toEqual(original);
  },
);

describe("finding the game", () => {
  test("a remembered path is every task's default, until it is forgotten or the game leaves it", async () => {
    const { home, game, options } = steamMachine();
    const other = join(home, "Другая игра");
    const citadel = writeInstall(other, { files: { "addons/pak01_dir.vpk": "mod" } });
    await expect(findGames({ ...options, remember: home })).rejects.toMatchObject({ code: "not-a-game" });
    expect((await findGames({ ...options, remember: citadel })).games).toEqual([
      { path: other, build: "1", source: "remembered", selected: true },
      { path: game, build: "6405", source: "steam", selected: false },
    ]);
    expect((await listMods(options)).mods).toHaveLength(1);
    rmSync(other, { recursive: true });
    expect(await findGames(options)).toMatchObject({
      games: [{ path: game, selected: true }],
      problems: [{ code: "not-found" }],
    });
    expect((await listMods(options)).mods).toEqual([]);
    expect((await findGames({ ...options, remember: null })).problems).toEqual([]);
  });

  test("version 1 of the settings opens, and a newer one is kept until it is recovered", async () => {
    const { game, options } = steamMachine();
    const file = join(options.state, "settings.json");
    cpSync(new URL("samples/settings-1.json", import.meta.url), file);
    expect((await findGames(options)).problems).toMatchObject([
      { code: "not-found", message: expect.stringContaining("Games") },
    ]);
    writeFileSync(file, '{ "version": 2 }');
    await expect(findGames({ ...options, remember: game })).rejects.toMatchObject({ code: "state-newer" });
    expect((await recover(options)).recovered).toMatchObject([{ file }]);
  });
});
