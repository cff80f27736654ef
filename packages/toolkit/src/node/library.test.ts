import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { sampleGame } from "@modmend/fixtures/demo";
import { zipOf } from "@modmend/fixtures/downloads";
import { inspectGameinfo } from "@modmend/game";
import { describe, expect, test } from "vitest";
import { prepareLaunch } from "../launch/index.js";
import { arrangement, knightVpk, soundVpk, splitVpk, unmoddedGame } from "../test/library.js";
import { folderContent } from "../test/player.js";
import { knightHealth } from "../test/sample.js";
import {
  addMod,
  changeStamp,
  check,
  disableMod,
  enableMod,
  fix,
  inspectDownload,
  listMods,
  listProfiles,
  mountMods,
  orderMods,
  recover,
  removeMod,
  restoreMod,
  status,
  useOriginalFiles,
  useProfile,
  verifyMods,
} from "./index.js";

const mounts = (install) => inspectGameinfo(readFileSync(install.gameInfo)).mounts;
const codes = ({ notes }) => notes.map(({ code }) => code);
const libraryFile = ({ state }) => join(state, "installs", readdirSync(join(state, "installs"))[0], "library.json");
const manage = ({ inGame }, files, version = 3) =>
  writeFileSync(
    inGame("addons/.dmm.json"),
    JSON.stringify({ version, mods: { 900001: { enabled: true, currentVpks: files } } }),
  );

async function withSounds(...names) {
  const game = await unmoddedGame();
  for (const name of names)
    await addMod({ ...game.options, input: game.download(`${name}.vpk`, await soundVpk(name)) });
  return game;
}

describe("adding", () => {
  test("copies a VPK into a slot that loads, mounts it with the lines the game needs, and names it", async () => {
    const { install, options, download, inGame } = await unmoddedGame();
    const bytes = await soundVpk("bell");
    const report = await addMod({ ...options, input: download("Тихий колокол.vpk", bytes) });
    expect(report).toMatchObject({
      outcome: "added",
      mods: [{ name: "Тихий колокол", owner: "library", enabled: true }],
    });
    expect(new Uint8Array(readFileSync(inGame("addons/pak01_dir.vpk")))).toEqual(bytes);
    expect(inspectGameinfo(readFileSync(install.gameInfo))).toMatchObject({
      mounts: ["citadel/addons", "citadel", "core"],
      missingLines: [],
    });
    expect(readdirSync(inGame("addons"))).toEqual(["pak01_dir.vpk", "replays"]);
    expect((await check(options)).mods).toMatchObject(report.affected);
  });

  test("shows alternatives and installs nothing until one is chosen", async () => {
    const { install, options, download } = await unmoddedGame();
    const zip = {
      "Red/pak01_dir.vpk": await soundVpk("red", "cape"),
      "Blue/pak01_dir.vpk": await soundVpk("blue", "cape"),
    };
    const input = download(
      "cape.zip",
      zipOf({ ...zip, "Voice/pak02_dir.vpk": await soundVpk("voice"), "setup.exe": "MZ" }),
    );
    expect(await inspectDownload({ input })).toMatchObject({
      needsChoice: true,
      variants: [{ label: "Blue", alternatives: ["Red"] }, {}, {}],
    });
    const before = folderContent(install.citadel);
    expect((await addMod({ ...options, input })).outcome).toBe("choiceRequired");
    await expect(addMod({ ...options, input, variants: ["Green"] })).rejects.toThrow(/"Blue", "Red", "Voice"/);
    expect(folderContent(install.citadel)).toEqual(before);
    expect(codes(await addMod({ ...options, input, variants: ["red", "Voice"] }))).toContain("programs-left-out");
    expect(await arrangement(options)).toEqual(["cape (Red) addons/pak01_dir.vpk addons/pak02_dir.vpk"]);

    const installed = folderContent(install.citadel);
    await expect(addMod({ ...options, input, variants: ["Blue", "Voice"] })).rejects.toMatchObject({
      code: "partial-overlap",
    });
    await expect(addMod({ ...options, input, variants: ["Voice"] })).rejects.toMatchObject({ code: "partial-overlap" });
    expect(folderContent(install.citadel)).toEqual(installed);
  });

  test("packs loose files, and keeps a split VPK's data file with it through every move", async () => {
    const { options, download, inGame } = await unmoddedGame();
    await addMod({ ...options, input: dirname(dirname(download("Loose/sounds/a.vsnd_c", "sound"))) });
    await addMod({ ...options, input: download("split.zip", zipOf(splitVpk("horn"))) });
    await orderMods({ ...options, mods: ["split"] });
    await disableMod({ ...options, mods: ["split"] });
    expect(readdirSync(inGame("addons/.disabled"))).toEqual(["slot01-split_000.vpk", "slot01-split_dir.vpk"]);
    await enableMod({ ...options, mods: ["split"] });
    expect((await verifyMods(options)).mods.map(({ files }) => files)).toEqual([
      ["pak01_dir", "pak01_000"].map((name) => ({ path: `addons/${name}.vpk`, state: "intact" })),
      [{ path: "addons/pak02_dir.vpk", state: "intact" }],
    ]);
  });

  test("refuses a VPK that is cut short, and leaves nothing behind", async () => {
    const { options, download, inGame } = await withSounds("bell");
    const before = folderContent(inGame("."));
    const input = download("cut.vpk", (await soundVpk("drum")).subarray(0, -60));
    await expect(addMod({ ...options, input })).rejects.toThrow(/cut\.vpk/);
    expect(folderContent(inGame("."))).toEqual(before);
  });

  test("an exact duplicate changes owner, keeps its id and choice, and is not ours to delete", async () => {
    const { install, options, download, inGame } = await withSounds("bell");
    await install.addMod(40, await soundVpk("drum"));
    await useOriginalFiles({ ...options, mods: ["pak40_dir.vpk"] });
    const [, { id }] = (await listMods(options)).mods;
    const input = download("drum.vpk", await soundVpk("drum"));
    expect((await addMod({ ...options, input })).outcome).toBe("adopted");
    expect((await addMod({ ...options, input, name: "Big Drum" })).mods).toHaveLength(2);
    expect((await check(options)).mods[1]).toMatchObject({
      id,
      name: "Big Drum",
      choice: "original",
      files: ["addons/pak40_dir.vpk"],
    });
    expect(await removeMod({ ...options, mod: id, yes: true })).toMatchObject({
      deletes: [],
      setsAside: ["addons/pak40_dir.vpk"],
    });
    expect(existsSync(inGame("addons/pak40_dir.vpk"))).toBe(false);
    expect((await restoreMod({ ...options, mod: "big drum" })).outcome).toBe("putBack");
    expect(new Uint8Array(readFileSync(inGame("addons/pak40_dir.vpk")))).toEqual(await soundVpk("drum"));
  });

  test("goes on in a second folder when 99 slots are taken", async () => {
    const { install, options, download } = await unmoddedGame();
    for (let slot = 1; slot <= 99; slot++) await install.addMod(slot, await soundVpk(`s${slot}`));
    await mountMods(options);
    await addMod({ ...options, input: download("late.vpk", await soundVpk("late")) });
    expect((await listMods(options)).mods[99]).toMatchObject({ enabled: true, files: ["addons2/pak01_dir.vpk"] });
    expect(mounts(install).slice(0, 3)).toEqual(["citadel/addons", "citadel/addons2", "citadel"]);
  });
});

describe("replacing", () => {
  const version = async ({ download }, text) => download(`${text}.vpk`, await soundVpk(text, "bell"));

  test("a new version keeps the mod's id, choice and slot, where a plain add makes another mod", async () => {
    const game = await withSounds("bell", "horn");
    const { options, inGame } = game;
    await useOriginalFiles({ ...options, mods: ["bell"] });
    const [before] = (await check(options)).mods;
    const old = readFileSync(inGame("addons/pak01_dir.vpk"));
    const report = await addMod({ ...options, input: await version(game, "louder"), replace: "bell" });
    expect(report).toMatchObject({ outcome: "replaced", affected: [{ id: before.id, name: "bell" }] });
    expect(new Uint8Array(readFileSync(inGame("addons/pak01_dir.vpk")))).toEqual(await soundVpk("louder", "bell"));
    expect(readFileSync(inGame(/kept as (.*)\.$/.exec(report.notes[0].message)[1]))).toEqual(old);

    await addMod({ ...options, input: await version(game, "bell"), name: "first version" });
    expect((await check(options)).mods).toMatchObject([
      { id: before.id, choice: "original" },
      { name: "horn" },
      { name: "first version", choice: "none" },
    ]);
    expect((await verifyMods(options)).mods.map(({ intact }) => intact)).toEqual([true, true, true]);
  });

  test("a mod that is off stays off when it is updated or added again, and keeps its slot for later", async () => {
    const game = await withSounds("horn", "bell");
    const { options, install, download } = game;
    await install.addMod(7, await soundVpk("drum"));
    await disableMod({ ...options, mods: ["horn", "bell", "pak07_dir.vpk"] });
    for (const added of [
      { input: await version(game, "louder"), replace: "bell" },
      { input: download("horn.vpk", await soundVpk("horn")) },
      { input: download("drum.vpk", await soundVpk("drum")) },
    ]) {
      const report = await addMod({ ...options, ...added });
      expect(report.mods.map(({ enabled }) => enabled)).toEqual([false, false, false]);
      expect(codes(report)).toContain("still-off");
    }
    await enableMod({ ...options, mods: ["bell"] });
    expect((await arrangement(options))[0]).toBe("bell addons/pak02_dir.vpk");
  });

  test("one installed mod cannot take the place of another", async () => {
    const { options, install, download } = await withSounds("horn", "bell");
    await install.addMod(7, await soundVpk("drum"));
    const before = await arrangement(options);
    for (const name of ["horn", "drum"]) {
      const input = download("new.vpk", await soundVpk(name));
      await expect(addMod({ ...options, input, replace: "bell" })).rejects.toMatchObject({ code: "already-installed" });
    }
    expect(await arrangement(options)).toEqual(before);
  });

  test("may share a VPK with the version before, and never takes a manager's mod", async () => {
    const game = await unmoddedGame();
    const { options, download } = game;
    const pack = async (name) =>
      download(
        `${name}.zip`,
        zipOf({ "voice.vpk": await soundVpk("voice"), "skin.vpk": await soundVpk(name, "skin") }),
      );
    await addMod({ ...options, input: await pack("old") });
    const input = await pack("new");
    await expect(addMod({ ...options, input })).rejects.toMatchObject({ code: "partial-overlap" });
    const before = await arrangement(options);
    await addMod({ ...options, input, replace: "old" });
    expect([await arrangement(options), (await verifyMods(options)).intact]).toEqual([before, true]);

    manage(game, ["pak01_dir.vpk", "pak02_dir.vpk"]);
    await expect(addMod({ ...options, input: await version(game, "x"), replace: "pak01" })).rejects.toMatchObject({
      code: "managed-elsewhere",
    });
  });
});

describe("arranging", () => {
  test("a disabled mod gets its slot back, and a hand-installed one is moved like any other", async () => {
    const { install, options, download } = await withSounds("bell", "drum");
    await install.addMod("addons/flute.vpk", await soundVpk("flute"));
    await disableMod({ ...options, mods: ["bell"] });
    expect((await disableMod({ ...options, mods: ["bell"] })).outcome).toBe("unchanged");
    await expect(orderMods({ ...options, mods: ["bell"] })).rejects.toMatchObject({ code: "mod-not-loaded" });
    await addMod({ ...options, input: download("gong.vpk", await soundVpk("gong")) });
    const [{ id }] = (await enableMod({ ...options, mods: ["flute.vpk", "bell"] })).affected;
    expect((await arrangement(options)).map((line) => line.split(" ")[0])).toEqual([
      "bell",
      "drum",
      "gong",
      "flute.vpk",
    ]);
    await disableMod({ ...options, mods: ["addons/pak04_dir.vpk"] });
    await enableMod({ ...options, mods: ["addons/pak04_dir.vpk"] });
    await orderMods({ ...options, mods: [id, "gong"] });
    expect(await arrangement(options)).toEqual([
      "flute.vpk addons/pak01_dir.vpk",
      "gong addons/pak02_dir.vpk",
      "bell addons/pak03_dir.vpk",
      "drum addons/pak04_dir.vpk",
    ]);
    expect((await verifyMods(options)).intact).toBe(true);
  });

  test("the overlay follows each change, and choices outlast it", async () => {
    const { install, options, download } = await unmoddedGame({ history: true });
    await addMod({ ...options, input: download("a.vpk", await knightVpk("Tougher Knight", 900)) });
    await fix({ ...options, all: true });
    const stamp = await changeStamp(options);
    expect(await changeStamp(options)).toBe(stamp);
    await disableMod({ ...options, mods: ["Tougher Knight"] });
    expect(await changeStamp(options)).not.toBe(stamp);
    expect([await knightHealth(install), mounts(install)[0]]).toEqual([undefined, "citadel/addons"]);
    await enableMod({ ...options, mods: ["Tougher Knight"] });
    expect([await knightHealth(install), (await status(options)).mount]).toEqual([900, "first"]);
    await removeMod({ ...options, mod: "Tougher Knight", yes: true });
    expect([await knightHealth(install), mounts(install)[0]]).toEqual([undefined, "citadel/addons"]);
  });

  test("another manager's files are never moved, nor are those of a manager too new to read", async () => {
    const game = await withSounds("bell", "drum", "gong");
    const { install, options, download, inGame } = game;
    manage(game, ["pak01_dir.vpk"]);
    const refusal = { code: "managed-elsewhere" };
    for (const task of [enableMod, disableMod, orderMods])
      await expect(task({ ...options, mods: ["dmm:900001"] })).rejects.toMatchObject(refusal);
    await expect(removeMod({ ...options, mod: "pak01_dir.vpk", yes: true })).rejects.toMatchObject(refusal);
    await expect(addMod({ ...options, input: download("bell.vpk", await soundVpk("bell")) })).rejects.toMatchObject(
      refusal,
    );
    expect(codes(await orderMods({ ...options, mods: ["gong"] }))).toEqual(["managed-mods-first"]);
    expect(await arrangement(options)).toEqual([
      "Mod 900001 addons/pak01_dir.vpk",
      "gong addons/pak02_dir.vpk",
      "drum addons/pak03_dir.vpk",
    ]);
    manage(game, ["pak01_dir.vpk"], 99);
    await expect(disableMod({ ...options, mods: ["pak01_dir.vpk"] })).rejects.toMatchObject(refusal);
    expect(new Uint8Array(readFileSync(inGame("addons/pak01_dir.vpk")))).toEqual(await soundVpk("bell"));
    expect(mounts(install)[0]).toBe("citadel/addons");
  });

  test("nothing is moved while the game runs", async () => {
    const { options } = await withSounds("bell");
    const machine = { ...options.machine, listProcesses: () => [{ pid: 4_000_000, command: ["deadlock.exe"] }] };
    await expect(disableMod({ ...options, machine, mods: ["bell"] })).rejects.toMatchObject({ code: "game-running" });
    expect((await verifyMods({ ...options, machine })).intact).toBe(true);
  });
});

describe("verifying, restoring and removing", () => {
  const flipLastByte = (file) => {
    const bytes = readFileSync(file);
    bytes[bytes.length - 1] ^= 1;
    writeFileSync(file, bytes);
  };

  test.each([
    ["one changed byte", "changed", flipLastByte],
    ["an addition", "changed", (file) => appendFileSync(file, "more")],
    ["a web page in its place", "changed", (file) => writeFileSync(file, "<html>")],
    ["another mod in its place", "changed", async (file) => writeFileSync(file, await soundVpk("other"))],
    ["deletion", "missing", rmSync],
  ])("%s is found, is not deleted, and is mended with the old file kept", async (_, state, damage) => {
    const { options, inGame } = await withSounds("bell", "drum");
    const file = inGame("addons/pak01_dir.vpk");
    await damage(file);
    const damaged = existsSync(file) ? [readFileSync(file)] : [];
    expect((await verifyMods({ ...options, mods: ["bell", "drum"] })).mods).toMatchObject([
      { files: [{ state }] },
      { intact: true },
    ]);
    expect((await removeMod({ ...options, mod: "bell" })).deletes).toEqual([]);
    const { kept } = await restoreMod({ ...options, mod: "bell" });
    expect(kept.map((path) => readFileSync(inGame(path)))).toEqual(damaged);
    expect((await verifyMods(options)).intact).toBe(true);
    expect(await arrangement(options)).toEqual(["bell addons/pak01_dir.vpk", "drum addons/pak02_dir.vpk"]);
  });

  test("restoring takes only the original download, from wherever it is now", async () => {
    const { home, options, download, inGame } = await withSounds("bell");
    rmSync(inGame("addons/pak01_dir.vpk"));
    renameSync(join(home, "Downloads/bell.vpk"), join(home, "moved.vpk"));
    await expect(restoreMod({ ...options, mod: "bell" })).rejects.toMatchObject({ code: "download-missing" });
    const input = download("bell.vpk", await soundVpk("ring", "bell"));
    await expect(restoreMod({ ...options, mod: "bell", input })).rejects.toMatchObject({ code: "wrong-download" });
    expect((await restoreMod({ ...options, mod: "bell", input: join(home, "moved.vpk") })).outcome).toBe("restored");
  });

  test("verifying can be cancelled", async () => {
    const { options } = await withSounds("bell", "drum");
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ stage, message }) => stage === "verifying" && seen.push(message) && controller.abort();
    await expect(verifyMods({ ...options, signal: controller.signal, onProgress })).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(seen).toEqual(["Verifying bell"]);
  });

  test("removal waits for approval, follows a rename by hand, and refuses a review that is out of date", async () => {
    const { options, inGame } = await withSounds("bell", "drum");
    const { outcome, fingerprint, deletes } = await removeMod({ ...options, mod: "bell" });
    expect([outcome, deletes]).toEqual(["reviewRequired", ["addons/pak01_dir.vpk"]]);
    renameSync(inGame("addons/pak01_dir.vpk"), inGame("addons/pak50_dir.vpk"));
    renameSync(inGame("addons/pak02_dir.vpk"), inGame("addons/pak01_dir.vpk"));
    await expect(removeMod({ ...options, mod: "bell", yes: true, fingerprint })).rejects.toMatchObject({
      code: "stale-review",
    });
    await removeMod({ ...options, mod: "bell", yes: true });
    expect(await arrangement(options)).toEqual(["drum addons/pak01_dir.vpk"]);
  });
});

describe("after Steam resets gameinfo.gi", () => {
  test("a launch mounts the library again, unless a manager's mods share its folder", async () => {
    const game = await withSounds("bell");
    const { install, options } = game;
    await prepareLaunch(options);
    await install.patch(sampleGame(2), { restoreGameInfo: true });
    expect(codes(await prepareLaunch(options))).toEqual(["library-mounted"]);
    expect(mounts(install)[0]).toBe("citadel/addons");

    await install.addMod(2, await soundVpk("drum"));
    manage(game, ["pak02_dir.vpk"]);
    await install.patch(sampleGame(2), { restoreGameInfo: true });
    expect(codes(await prepareLaunch(options))).toEqual(["mods-not-mounted"]);
    expect(mounts(install)).toEqual(["citadel", "core"]);
    expect((await mountMods(options)).affected).toHaveLength(2);
  });

  test("profiles have their own mods and choices, and the one in use is mounted again", async () => {
    const { install, options, download } = await unmoddedGame({ history: true });
    const input = download("a.vpk", await knightVpk("Tougher Knight", 900));
    await addMod({ ...options, input });
    await fix({ ...options, all: true });
    await expect(useProfile({ ...options, profile: "Турнир" })).rejects.toMatchObject({ code: "unknown-profile" });
    const { profile, mods } = await useProfile({ ...options, profile: "Турнир", create: true });
    expect([mods, await knightHealth(install)]).toEqual([[], undefined]);
    await addMod({ ...options, input });
    await useOriginalFiles({ ...options, mods: ["Tougher Knight"] });
    await install.patch(sampleGame(2), { restoreGameInfo: true });
    await prepareLaunch(options);
    expect(mounts(install)).toEqual([`citadel/addons/${profile}`, "citadel", "core"]);
    expect((await listProfiles(options)).profiles).toMatchObject([
      { name: "Default", active: false, modCount: 1 },
      { name: "Турнир", active: true, modCount: 1 },
    ]);
    await useProfile({ ...options, profile: "default" });
    expect([mounts(install).slice(0, 3), await knightHealth(install)]).toEqual([
      ["citadel/modmend", "citadel/addons", "citadel"],
      900,
    ]);
  });
});

describe("library.json", () => {
  test("version 1 opens, and its interrupted operation is finished without overwriting a file that took the slot", async () => {
    const { install, options, inGame } = await withSounds("bell");
    cpSync(new URL("samples/library-1.json", import.meta.url), libraryFile(options));
    await install.addMod("addons/.modmend-staging/new-1b9d6bcd-bbfd_dir.vpk", await soundVpk("drum"));
    await install.addMod(2, await soundVpk("gong"));
    expect(codes(await status(options))).toContain("library-interrupted");
    expect(codes(await recover(options))).toEqual(["library-finished", "slot-taken"]);
    await enableMod({ ...options, mods: ["Big Drum"] });
    expect(await arrangement(options)).toEqual([
      "Quiet Bell addons/pak01_dir.vpk",
      "Sound mod addons/pak02_dir.vpk",
      "Big Drum addons/pak03_dir.vpk",
    ]);
    expect((await verifyMods(options)).intact).toBe(true);
    expect(existsSync(inGame("addons/.modmend-staging"))).toBe(false);
  });

  test.each([
    ["state-unreadable", () => "{"],
    ["state-unreadable", (text) => text.replace("addons/pak01_dir.vpk", "pak01_dir.vpk")],
    ["state-newer", (text) => text.replace('"version": 1', '"version": 2')],
  ])("%s: it is not overwritten, a check still works, and recovery loses no mod", async (code, damage) => {
    const { options } = await withSounds("bell");
    const text = damage(readFileSync(libraryFile(options), "utf8"));
    writeFileSync(libraryFile(options), text);
    await expect(disableMod({ ...options, mods: ["pak01_dir.vpk"] })).rejects.toMatchObject({ code });
    expect(codes(await check(options))).toContain(code);
    expect(readFileSync(libraryFile(options), "utf8")).toBe(text);
    expect((await recover(options)).recovered).toMatchObject([{ restored: true }]);
    expect(await arrangement(options)).toEqual(["bell addons/pak01_dir.vpk"]);
  });

  test("a mod that was on its way when the file was lost is kept", async () => {
    const { install, options } = await withSounds("bell");
    await install.addMod("addons/.modmend-staging/moving-1_dir.vpk", await soundVpk("drum"));
    expect(codes(await mountMods(options))).toEqual(["mod-rescued"]);
    expect((await listMods(options)).mods[1]).toMatchObject({
      enabled: false,
      files: ["addons/.disabled/kept-1_dir.vpk"],
    });
  });
});
