import { readFileSync, writeFileSync } from "node:fs";
import { compileKv3 } from "@modmend/fixtures";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { writeTree } from "@modmend/fixtures/steam";
import { inspectGameinfo } from "@modmend/game";
import { readResource } from "@modmend/resource";
import { describe, expect, test } from "vitest";
import { prepareLaunch } from "../launch/index.js";
import { soundVpk, unmoddedGame } from "../test/library.js";
import { folderContent, overlayFile } from "../test/player.js";
import { knightHealth } from "../test/sample.js";
import { addMod, check, disableMod, fix, listMods, listProfiles, status, useProfile } from "./index.js";

const HEROES = "scripts/heroes.vdata_c";
const TEXT = "resource/localization/citadel_heroes/citadel_heroes_english.txt";
const PROFILE = "profile_1700000000000_k3x9_ranked";
const DMM_OVERLAY = "dmm_localization_b586cd33a1dd31d0/pak01_dir.vpk";

const sample = (path) => readCorpus("install", path);
const mounts = ({ gameInfo }) => inspectGameinfo(readFileSync(gameInfo)).mounts;
const rows = async (options) =>
  (await check(options)).mods.map(({ name, status, files }) => [name, status, files.length]);

/** The sample manifest's four mods, in the profile that the sample gameinfo.gi mounts. */
async function dmmGame({ history = true } = {}) {
  const game = await unmoddedGame({ history });
  const [table, , text] = sampleMods();
  const files = {
    [`addons/${PROFILE}/pak01_dir.vpk`]: table,
    [`addons/${PROFILE}/pak02_dir.vpk`]: await soundVpk("voice"),
    [`addons/${PROFILE}/pak03_dir.vpk`]: text,
    [`addons/${PROFILE}/local-00000000-0000-4000-8000-000000000001_测试_dir.vpk`]: await soundVpk("off"),
    [`addons2/${PROFILE}/pak01_dir.vpk`]: await soundVpk("bell"),
  };
  for (const [path, mod] of Object.entries(files)) await game.install.addMod(path, mod);
  writeTree(game.install.citadel, {
    "gameinfo.gi": sample("gameinfo/dmm-v2.gi"),
    [`addons/${PROFILE}/.dmm.json`]: sample("dmm/v3.dmm.json"),
  });
  return game;
}

const foreignTable = () =>
  compileKv3(readResource(sampleGame(2).packed[HEROES]).kv3("DATA").setIn(["hero_archer", "m_HeroID"], 99));

describe.skipIf(!hasCorpus())("beside Deadlock Mod Manager", () => {
  test("its groups, shards and choices are honoured, its overlay is neither mod nor baseline, and its files are only read", async () => {
    const { install, options, inGame } = await dmmGame();
    await install.addMod(DMM_OVERLAY, { [HEROES]: foreignTable() });
    const theirs = () =>
      ["addons", "addons2", "dmm_localization_b586cd33a1dd31d0"].map((folder) => folderContent(inGame(folder)));
    const before = theirs();
    await prepareLaunch(options);
    expect((await rows(options)).map(([name, , files]) => [name, files])).toEqual([
      ["Tougher Knight", 2],
      ["Grander Names", 1],
      ["Mod snd-900003", 1],
      ["测试_dir.vpk", 1],
    ]);
    expect((await check(options)).mods.slice(0, 2)).toMatchObject([{ choice: "fixed" }, { choice: "original" }]);
    expect(await status(options)).toMatchObject({ mount: "first", profile: PROFILE, outputs: [HEROES] });
    const table = readResource(await overlayFile(install, HEROES)).kv3("DATA");
    expect([await knightHealth(install), table.getIn(["hero_archer", "m_HeroID"]).value]).toEqual([900, 2]);
    expect(theirs()).toEqual(before);
  });

  test("with no matched baseline, a path that its overlay supplies is left to it until that overlay is unmounted", async () => {
    const { install, options } = await dmmGame({ history: false });
    await install.addMod(DMM_OVERLAY, { [HEROES]: foreignTable(), [TEXT]: sampleGame(2).loose[TEXT] });
    const report = await fix({ ...options, mods: ["Tougher Knight", "Grander Names"] });
    expect(report).toMatchObject({ review: [], outputs: [] });
    const left = report.findings.filter(({ code }) => code === "left-to-overlay");
    expect(left).toMatchObject(
      [HEROES, TEXT].map((resource) => ({ resource, message: expect.stringContaining("Deadlock Mod Manager") })),
    );
    expect((await check(options)).mods.slice(0, 2).map(({ status }) => status)).not.toContain("fixed");
    writeFileSync(install.gameInfo, readFileSync(install.gameInfo, "utf8").replace(/.*dmm_localization.*\r?\n/, ""));
    expect((await fix({ ...options, all: true, yes: true })).outputs).toContain(HEROES);
  });

  test("our block goes first again after it is demoted, and is taken out for its unmodded launch", async () => {
    const { install, options } = await dmmGame();
    await prepareLaunch(options);
    for (const [name, found, first] of [
      ["overlay-demoted", "demoted", "citadel/modmend"],
      ["overlay-first", "first", "citadel/modmend"],
      ["vanilla-launch", "orphaned", "citadel"],
    ]) {
      writeFileSync(install.gameInfo, sample(`gameinfo/dmm-v2.${name}.gi`));
      expect((await status(options)).mount, name).toBe(found);
      await prepareLaunch(options);
      expect(mounts(install)[0], name).toBe(first);
    }
  });

  test("switching profile takes out that profile's folders and both overlays", async () => {
    const { install, options } = await dmmGame();
    await install.addMod(DMM_OVERLAY, { [HEROES]: foreignTable() });
    await prepareLaunch(options);
    expect((await listProfiles(options)).profiles[1]).toMatchObject({
      name: "ranked",
      active: true,
      modCount: 4,
      manager: "Deadlock Mod Manager",
    });
    expect((await useProfile({ ...options, profile: "default" })).notes).toMatchObject([
      { code: "manager-decides-profile" },
    ]);
    expect(mounts(install)).toEqual(["citadel/addons", "citadel/addons2", "citadel", "core"]);
    await useProfile({ ...options, profile: "ranked" });
    expect(mounts(install).slice(0, 3)).toEqual([
      "citadel/modmend",
      `citadel/addons/${PROFILE}`,
      `citadel/addons2/${PROFILE}`,
    ]);
  });

  test("a contested file is a mod of its own that nobody moves, and a mod with no files is named", async () => {
    const { install, options } = await unmoddedGame();
    for (const slot of [1, 2]) await install.addMod(slot, await soundVpk(`s${slot}`));
    writeTree(install.citadel, {
      "gameinfo.gi": sample("gameinfo/dmm-legacy.gi"),
      "addons/.dmm.json": sample("dmm/contested.dmm.json"),
    });
    expect((await check(options)).notes).toContainEqual(expect.objectContaining({ code: "contested-file" }));
    await expect(disableMod({ ...options, mods: ["pak02_dir.vpk"] })).rejects.toMatchObject({
      code: "managed-elsewhere",
    });
    writeTree(install.citadel, { "addons/.dmm.json": sample("dmm/v1.dmm.json") });
    expect((await check(options)).notes).toContainEqual({
      code: "mod-files-gone",
      message: expect.stringContaining("900002_lantern.vpk"),
    });
  });
});

test.skipIf(!hasCorpus())(
  "beside Grimoire: its names and order hold, and a new mod avoids the slots that its records name",
  async () => {
    const { home, install, options, download } = await unmoddedGame({ history: true });
    const [table] = sampleMods();
    await install.addMod("addons1/pak01_dir.vpk", table);
    await install.addMod("grimoire/pak01_dir.vpk", await soundVpk("generated"));
    await install.addMod("grimoire/pak05_dir.vpk", await soundVpk("bell"));
    await install.addMod("addons/.disabled/brass_owl_dir.vpk", await soundVpk("owl"));
    writeTree(home, { ".config/grimoire/mod-metadata.json": sample("grimoire/mod-metadata.json") });
    writeFileSync(install.gameInfo, sample("gameinfo/grimoire-1.29.gi"));
    const machine = { ...options.machine, platform: "linux" };
    await addMod({ ...options, machine, input: download("Drum.vpk", await soundVpk("drum")) });
    expect(
      (await listMods({ ...options, machine })).mods.map(({ name, owner, files }) => `${name} ${owner} ${files}`),
    ).toEqual([
      "Quiet Bell manager grimoire/pak05_dir.vpk",
      "Drum library addons/pak02_dir.vpk",
      "Lantern HUD manager addons1/pak01_dir.vpk",
      "Brass Owl manager addons/.disabled/brass_owl_dir.vpk",
    ]);
    expect((await prepareLaunch({ ...options, machine })).notes.map(({ code }) => code)).toEqual(
      expect.arrayContaining(["missing-language-line", "stale-record"]),
    );
    expect([mounts(install)[0], await knightHealth(install)]).toEqual(["citadel/modmend", 900]);
  },
);
