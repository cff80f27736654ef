import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { gameinfoText, writeInstall, writeTree } from "@modmend/fixtures/steam";
import { describe, expect, test } from "vitest";
import { freeSlots, linkReplays, mountOverlay, openLayer, scanMods, updateGameinfo } from "../index.js";
import { intercept, SAVED_FORMS, sample, sampleText, scratchInstall, withCode } from "../test/scratch.js";

const PROFILE = "profile_1700000000000_k3x9_ranked";
const LOCAL = "local-00000000-0000-4000-8000-000000000001";
const DMM_STATE = ".local/share/dev.stormix.deadlock-mod-manager/state.json";

/** The archives are not VPKs, so a scan that opened one would fail. */
function modded(archives, { mounts = ["addons"], files = {}, inHome = {} } = {}) {
  const game = scratchInstall({
    mounts,
    files: { ...Object.fromEntries(archives.map((path) => [path, "x"])), ...files },
  });
  writeTree(game.home, inHome);
  return { ...game, scan: (options?) => scanMods(game.install, { machine: game.machine, ...options }) };
}
const states = ({ archives }) =>
  Object.fromEntries(archives.map((each) => [each.path, each.position ?? each.notLoaded]));
const groups = (mods) => mods.map(({ name, key, archives }) => [name, key, ...archives.map(({ path }) => path)]);

test("folder order first, then the lowest number, and a reason for all that does not load", () => {
  const expected = {
    "addons2/pak50_dir.vpk": 0,
    "Addons/PAK02_DIR.VPK": 1,
    "Addons/pak47_dir.vpk": 2,
    "my mods/pak01_dir.vpk": 3,
    "low/pak01_dir.vpk": "below-game",
    "Addons/pak00_dir.vpk": "name",
    "Addons/pak1_dir.vpk": "name",
    "Addons/pak100_dir.vpk": "name",
    "Addons/Cool Skin_001.vpk": "name",
    "Addons/pak03_dir.vpk.disabled": "disabled",
    "Addons/.disabled/owl_dir.vpk": "disabled",
    "Addons/unpacked/red/pak01_dir.vpk": "not-mounted",
    "addons3/pak01_dir.vpk": "not-mounted",
  };
  const ignored = ["Addons/.dmm-reorder/", "Addons/temp_reorder/", "addons-backups/", "modmend/", ""].map(
    (folder) => `${folder}pak01_dir.vpk`,
  );
  const gameinfo = gameinfoText(["modmend", "addons2", "addons", "absent", "my mods", "addons"]);
  const { scan, citadel } = modded(
    [...Object.keys(expected), ...ignored, "Addons/pak47_000.vpk", "Addons/pak09_000.vpk"],
    {
      files: { "gameinfo.gi": gameinfo.replace(/Game\s+core/, "Game citadel/low Game core") },
    },
  );
  symlinkSync(citadel, join(citadel, "addons2/loop"), "junction");
  const found = scan();
  expect(states(found)).toEqual(expected);
  expect(found.mods.map(({ enabled }) => enabled).lastIndexOf(true)).toBe(3);
  expect(found.archives[2]).toMatchObject({ size: 2, chunks: [join(citadel, "Addons/pak47_000.vpk")] });
  expect(found.notes).toMatchObject([{ code: "lone-chunk", path: "Addons/pak09_000.vpk" }]);
});

test("other tools' folders are layers, never mods", async () => {
  const mounts = ["deadworks_mods", "shiv_repair", "addons/server_7", "grimoire", "addons"];
  const archives = [...mounts.slice(1), "dmm_localization_default", "addons/server_8"].map(
    (each) => `${each}/pak01_dir.vpk`,
  );
  const found = modded([...archives, "deadworks_mods/Scripts/x.txt", "grimoire/pak05_dir.vpk"], { mounts }).scan();
  expect(found.layers.map(({ kind, tool, position }) => [kind, tool, position])).toEqual([
    ["deadworks", "Deadworks", 0],
    ["overlay", "Shiv", 1],
    ["server", "Deadlock Mod Manager", 3],
    ["overlay", "Grimoire", 5],
  ]);
  expect(states(found)).toEqual({ "grimoire/pak05_dir.vpk": 7, "addons/pak01_dir.vpk": 8 });
  expect((await openLayer(found.layers[0])).paths()).toEqual(["scripts/x.txt"]);
});

test("the stamp ignores our overlay and names, and sees files, mounts, layers and choices", () => {
  const manifest = (entry) =>
    JSON.stringify({ mods: { 1: { enabled: true, currentVpks: ["pak01_dir.vpk"], ...entry } } });
  const { scan, install, citadel } = modded(["addons/pak01_dir.vpk"], {
    mounts: ["deadworks_mods", "addons"],
    files: { "addons/.dmm.json": manifest({}) },
  });
  const stamps = [scan().stamp];
  linkReplays(install);
  updateGameinfo(install, mountOverlay);
  expect(scan({ names: false }).stamp).toBe(stamps[0]);
  const changes = {
    "addons/pak01_dir.vpk": "new",
    "addons/pak01_000.vpk": "",
    "addons/.dmm.json": manifest({ compatibilityOptedOut: true }),
    "deadworks_mods/a/b": "",
    "gameinfo.gi": gameinfoText(["deadworks_mods"]),
  };
  for (const change of Object.entries(changes)) {
    writeTree(citadel, Object.fromEntries([change]));
    stamps.push(scan().stamp);
  }
  expect(new Set(stamps).size).toBe(6);
});

test("an unreadable folder is noted, and the other mods are found", () => {
  const files = { "addons/.dmm.json": '{"mods":{"1":{"enabled":true,"shard":2,"currentVpks":["pak01_dir.vpk"]}}}' };
  const { scan } = modded(["addons/pak01_dir.vpk", "addons2/pak01_dir.vpk"], { mounts: ["addons", "addons2"], files });
  intercept("readdirSync", (path) => {
    if (path.endsWith("addons2")) throw withCode("EACCES");
  });
  expect(scan()).toMatchObject({
    archives: [{ path: "addons/pak01_dir.vpk" }],
    missingMods: [],
    notes: [{ code: "unreadable-folder" }],
  });
});

test("a free slot is one with no file, chunk, disabled file or record", () => {
  const files = { "addons/.dmm.json": '{"mods":{"1":{"enabled":true,"currentVpks":["pak04_dir.vpk"]}}}' };
  const full = Array.from({ length: 99 }, (_, index) => `addons2/pak${String(index + 1).padStart(2, "0")}_dir.vpk`);
  const taken = ["PAK01_dir.vpk", "pak02_000.vpk", "pak03_dir.vpk.disabled", "pak06_dir.vpk"].map(
    (name) => `addons/${name}`,
  );
  const { install } = modded([...taken, ...full], { files });
  const slots = ["addons", "addons2", "addons3"].map((folder) => freeSlots(install, folder)[0]);
  expect(slots).toEqual(["pak05_dir.vpk", undefined, "pak01_dir.vpk"]);
});

describe.skipIf(!hasCorpus())("Deadlock Mod Manager", () => {
  const base = `addons/${PROFILE}`;
  const v3Files = [1, 2, 3].map((slot) => `${base}/pak0${slot}_dir.vpk`);
  const state = {
    localMods: [{ remoteId: "900001", name: "Clockwork Knight" }],
    profiles: { p1: { name: "Ranked play", folderName: PROFILE } },
    activeProfileId: "p1",
  };
  const ranked = (gameinfo, save = (text) => text) =>
    modded([...v3Files, `addons2/${PROFILE}/pak01_dir.vpk`, `${base}/${LOCAL}_测试_dir.vpk`, "addons/pak01_dir.vpk"], {
      files: {
        "gameinfo.gi": sample(`gameinfo/${gameinfo}`),
        [`${base}/.dmm.json`]: save(sampleText("dmm/v3.dmm.json")),
        "dmm_localization_b586cd33a1dd31d0/pak01_dir.vpk": "",
      },
      inHome: { [DMM_STATE]: save(JSON.stringify({ "local-config": JSON.stringify({ state }) })) },
    }).scan();
  const withManifest = (manifest, names, file = ".dmm.json") =>
    modded(
      names.map((name) => `addons/${name}`),
      { files: { [`addons/${file}`]: manifest } },
    ).scan();

  test.each(SAVED_FORMS)("a profile with two shards, names and choices, saved with %s", (_, save) => {
    const found = ranked("dmm-v2.gi", save);
    expect(groups(found.mods)).toEqual([
      ["Clockwork Knight", "dmm:900001", v3Files[0], v3Files[1]],
      ["lantern.vpk", "dmm:900002", v3Files[2]],
      ["Mod snd-900003", "dmm:snd-900003", `addons2/${PROFILE}/pak01_dir.vpk`],
      ["测试_dir.vpk", `dmm:${LOCAL}`, `${base}/${LOCAL}_测试_dir.vpk`],
    ]);
    expect(found.mods.map(({ choice, enabled }) => choice ?? enabled)).toEqual(["fixed", "original", true, false]);
    expect(found).toMatchObject({
      profile: PROFILE,
      profiles: [{ key: "default" }, { name: "Ranked play", folders: [base, `addons2/${PROFILE}`] }],
      otherMods: [{ profile: "default", enabled: false }],
      layers: [{ kind: "overlay", position: 0 }],
      missingMods: [],
      notes: [],
    });
  });

  test("after an unmodded launch the profile stays active, and nothing is enabled", () => {
    const found = ranked("dmm-v2.vanilla-launch.gi");
    expect(found).toMatchObject({ profile: PROFILE, layers: [] });
    expect(new Set(Object.values(states(found)))).toEqual(new Set(["not-mounted", "disabled"]));
  });

  test("version 1, from the temporary file", () => {
    const found = withManifest(sample("dmm/v1.dmm.json"), ["pak01_dir.vpk", "900002_lantern.vpk"], ".dmm.json.tmp");
    expect(found.mods).toMatchObject([
      { key: "dmm:900001", enabled: true, named: false },
      { key: "dmm:900002", archives: [{ notLoaded: "disabled" }] },
    ]);
  });

  test("names the files that are missing, and believes the disk about what is disabled", () => {
    const found = withManifest(sample("dmm/v3.dmm.json"), ["pak01_dir.vpk", "900002_lantern.vpk"]);
    expect(found.mods).toMatchObject([
      { key: "dmm:900001", missing: ["addons/pak02_dir.vpk"] },
      { key: "dmm:900002", missing: [], enabled: false, choice: "original" },
    ]);
    expect(found.missingMods).toMatchObject([
      { enabled: false },
      { enabled: true, missing: ["addons2/pak01_dir.vpk"] },
    ]);
    expect(found.notes).toMatchObject([{ code: "stale-record" }]);
  });

  test("a contested file belongs to neither claimant", () => {
    const found = withManifest(sample("dmm/contested.dmm.json"), ["pak01_dir.vpk", "pak02_dir.vpk"]);
    expect(groups(found.mods)).toEqual([
      ["a.vpk", "dmm:900001", "addons/pak01_dir.vpk"],
      ["pak02_dir.vpk", undefined, "addons/pak02_dir.vpk"],
    ]);
    expect(found).toMatchObject({ missingMods: [], notes: [{ code: "contested-file" }] });
  });

  test.each([
    ["newer-record", () => sample("dmm/future.dmm.json")],
    ["unreadable-record", () => sample("dmm/v3.dmm.json").subarray(0, 99)],
    ["unreadable-record", () => "[]"],
  ])("%s yields to the disk", (code, manifest) => {
    const found = withManifest(manifest(), ["pak01_dir.vpk"]);
    expect(groups(found.mods)).toEqual([["pak01_dir.vpk", undefined, "addons/pak01_dir.vpk"]]);
    expect(found.notes).toMatchObject([{ code }]);
  });
});

describe.skipIf(!hasCorpus())("Grimoire", () => {
  const files = [
    "grimoire/pak05_dir.vpk",
    "addons/pak01_dir.vpk",
    "addons1/pak01_dir.vpk",
    "addons/.disabled/brass_owl_dir.vpk",
  ];
  const grimoire = (archives, data = {}) => {
    const game = modded(archives, { files: { "gameinfo.gi": sample("gameinfo/grimoire-later.gi") } });
    writeTree(game.home, { ".local/share/grimoire/unrelated.log": "" });
    writeTree(join(game.home, ".config/grimoire"), {
      "mod-metadata.json": sample("grimoire/mod-metadata.json"),
      ...data,
    });
    return game;
  };

  test("names priority, base, overflow and disabled mods", () => {
    const found = grimoire(files).scan();
    expect(groups(found.mods)).toEqual([
      ["Quiet Bell", undefined, files[0]],
      ["Clockwork Knight", "grimoire:900001:9000011", files[1]],
      ["Lantern HUD", "grimoire:900002", files[2]],
      ["Brass Owl", undefined, files[3]],
    ]);
    expect(found).toMatchObject({ notes: [], layers: [] });
  });

  test("tells parked from disabled, and notes stale records", () => {
    const stash = { "vanilla-stash.json": '{"mods":[{"fileName":"pak01_dir.vpk"}]}' };
    const found = grimoire(["addons/.disabled/pak01_dir.vpk", files[3]], stash).scan();
    expect(found.mods.map(({ name, archives }) => [name, archives[0].notLoaded])).toEqual([
      ["Brass Owl", "disabled"],
      ["Clockwork Knight", "parked"],
    ]);
    expect(found).toMatchObject({ missingMods: [], notes: [{ code: "stale-record" }, { code: "stale-record" }] });
  });

  test("records kept for another install are not used", () => {
    const { home, scan } = grimoire(files);
    const deadlockPath = writeInstall(join(home, "other"));
    writeTree(home, { ".config/grimoire/settings.json": JSON.stringify({ deadlockPath }) });
    expect(scan().mods.map(({ named }) => named)).toEqual([false, false, false, false]);
  });
});
