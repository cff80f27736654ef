import { mkdirSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { fakeMachine, writeInstall, writeSteamLibrary, writeTree } from "@modmend/fixtures/steam";
import { printKv1 } from "@modmend/kv1";
import { describe, expect, test } from "vitest";
import {
  findInstalls,
  findSteamAccounts,
  locateInstall,
  openInstall,
  readGameVersion,
  readSteamAppState,
} from "../index.js";
import { exportedValue } from "../machine/registry.js";
import { intercept, SAVED_FORMS, sample, sampleText, scratch, scratchInstall, withCode } from "../test/scratch.js";

const gameIn = (library, options?) => dirname(dirname(writeInstall(writeSteamLibrary(library, options))));
const roots = (machine) => findInstalls(machine).installs.map(({ root }) => root);
const onPosix = test.skipIf(process.platform === "win32");

test("finds native, Flatpak and Snap installs, each once", () => {
  const home = scratch();
  const native = gameIn(join(home, ".local/share/Steam"), { installdir: "Project8Staging" });
  mkdirSync(join(home, ".steam"));
  symlinkSync(join(home, ".local/share/Steam"), join(home, ".steam/steam"), "junction");
  const flatpak = gameIn(join(home, ".var/app/com.valvesoftware.Steam/data/Steam"));
  const snap = gameIn(join(home, "snap/steam/common/.local/share/Steam"));
  const listed = printKv1({ libraryfolders: { 0: { path: join(home, ".steam/steam") } } });
  writeTree(home, { "snap/steam/common/.local/share/Steam/config/libraryfolders.vdf": listed });
  const { installs, problems } = findInstalls(fakeMachine(home));
  expect(installs.map(({ root, steam }) => [root, steam.kind])).toEqual([
    [native, "native"],
    [flatpak, "flatpak"],
    [snap, "snap"],
  ]);
  expect(problems).toEqual([]);
});

describe.skipIf(!hasCorpus())("samples", () => {
  onPosix.each(SAVED_FORMS)("Windows: the registry, a stale library and a non-Latin one, with %s", (_, save) => {
    const drives = scratch();
    writeTree(drives, {
      "c:/Apps/Steam/steamapps/libraryfolders.vdf": save(sampleText("steam/libraryfolders.windows.vdf")),
    });
    const root = gameIn(join(drives, "d:/Игры/new library"));
    const registry = { "HKCU\\SOFTWARE\\Valve\\Steam\\SteamPath": "c:/apps/steam" };
    const { installs, problems } = findInstalls(fakeMachine(drives, { platform: "win32", drives, registry }));
    expect(installs).toMatchObject([{ root }]);
    expect(problems).toMatchObject([{ code: "not-found", path: "E:\\Unplugged" }]);
  });

  onPosix("CrossOver, with the old library layout", () => {
    const home = scratch();
    const bottle = join(home, "Library/Application Support/CrossOver/Bottles/Steam");
    const steam = join(bottle, "drive_c/Program Files (x86)/Steam");
    writeTree(steam, { "SteamApps/libraryfolders.vdf": sample("steam/libraryfolders.old.vdf") });
    const root = gameIn(join(home, "external/SteamLibrary"));
    mkdirSync(join(bottle, "dosdevices"));
    symlinkSync(join(home, "external"), join(bottle, "dosdevices/d:"));
    expect(locateInstall(undefined, fakeMachine(home, { platform: "darwin" }))).toMatchObject({
      root,
      steam: { bottle },
    });
  });

  onPosix("a Deck's card that is out, in, and hidden by a sandbox", () => {
    const home = scratch();
    const libraries = sampleText("steam/libraryfolders.deck.vdf").replace(/"\/(run|home)/g, `"${home}/$1`);
    writeTree(home, { ".local/share/Steam/steamapps/libraryfolders.vdf": libraries });
    const locate = () => locateInstall(undefined, fakeMachine(home));
    expect(locate).toThrow(expect.objectContaining({ code: "not-found", message: expect.stringContaining("My Card") }));
    const root = gameIn(join(home, "run/media/deck/My Card"));
    expect(locate().root).toBe(root);
    intercept("statSync", (path) => {
      if (path.includes("My Card")) throw withCode("EACCES");
    });
    expect(locate).toThrow(expect.objectContaining({ code: "not-readable" }));
  });

  test.each(SAVED_FORMS)("the manifest and steam.inf with %s", (_, save) => {
    const library = scratch();
    const files = { "steam.inf": save(sampleText("steam/steam.inf").replaceAll("=", " = ")) };
    const install = openInstall(writeInstall(writeSteamLibrary(library), { files }));
    const stateOf = (name) => {
      writeTree(library, { "steamapps/appmanifest_1422450.acf": save(sampleText(`steam/appmanifest.${name}.acf`)) });
      return readSteamAppState(install);
    };
    expect(readGameVersion(install)).toEqual({ build: "7000", date: "Jan 02 2027" });
    expect(stateOf("ready")).toMatchObject({ updating: false, language: "english", buildId: "20000001" });
    expect(stateOf("updating")).toMatchObject({ updating: true, updateRequired: true, damaged: false });
  });
});

test("a damaged library list is reported, and the root library is still searched", () => {
  const home = scratch();
  const root = gameIn(join(home, ".steam/steam"));
  writeTree(home, { ".steam/steam/steamapps/libraryfolders.vdf": '"libraryfolders" {' });
  expect(findInstalls(fakeMachine(home))).toMatchObject({
    installs: [{ root }],
    problems: [{ code: "unclosed-block" }],
  });
});

test("the folder left by a library move is no install", () => {
  const home = scratch();
  writeTree(home, { ".steam/steam/steamapps/common/Deadlock/game/citadel/addons/pak01_dir.vpk": "" });
  expect(roots(fakeMachine(home))).toEqual([]);
});

test("a typed path in each of its forms gives the same install", () => {
  const { home, install, machine } = scratchInstall();
  symlinkSync(install.citadel, join(home, "shortcut"), "junction");
  const typed = [
    install.root,
    `${install.game}/`,
    ` "${install.citadel}" `,
    install.gameinfo,
    "~/Deadlock",
    "~/shortcut",
  ];
  for (const path of typed) expect(openInstall(path, machine)).toEqual(install);
  expect(readSteamAppState(install)).toBeUndefined();
});

test("names are found in any letter case", () => {
  const home = scratch();
  writeTree(home, { "Game/Citadel/GameInfo.gi": "", "Game/Citadel/STEAM.INF": "clientversion=5" });
  expect(readGameVersion(openInstall(home))?.build).toBe("5");
});

test("says what is wrong with a typed path", () => {
  const { home, install } = scratchInstall();
  rmSync(install.gameinfo);
  const cases = { "not-found": join(home, "absent"), "not-a-game": home, "gameinfo-missing": install.root };
  for (const [code, path] of Object.entries(cases))
    expect(() => openInstall(path)).toThrow(expect.objectContaining({ code }));
});

test("reads launch options from settings that are not valid UTF-8, the latest account first", () => {
  const home = scratch();
  const Steam = { Apps: { 1422450: { LaunchOptions: '+name "Игрок"' } } };
  const settings = Buffer.from(printKv1({ UserLocalConfigStore: { Software: { valve: { Steam } } } }));
  writeTree(join(home, ".steam/steam/userdata"), {
    "0/config/localconfig.vdf": "",
    "11/config/localconfig.vdf": "UserLocalConfigStore { }",
    "22/config/localconfig.vdf": Buffer.concat([settings, Buffer.from("// \xff", "latin1")]),
    "33/config/localconfig.vdf": "UserLocalConfigStore {",
  });
  for (const id of [11, 33]) utimesSync(join(home, `.steam/steam/userdata/${id}/config/localconfig.vdf`), id, id);
  expect(findSteamAccounts(fakeMachine(home)).map(({ id, launchOptions }) => [id, launchOptions])).toEqual([
    ["22", '+name "Игрок"'],
    ["33", undefined],
    ["11", ""],
  ]);
});

test("reads a key's own value from a registry export", () => {
  const exported =
    'Editor 5.00\r\n\r\n[K]\r\n"N"=dword:1\r\n"SteamPath"="D:\\\\Игры"\r\n\r\n[K\\Apps]\r\n"Name"="x"\r\n';
  expect([exportedValue(exported, "steampath"), exportedValue(exported, "Name")]).toEqual(["D:\\Игры", undefined]);
});
