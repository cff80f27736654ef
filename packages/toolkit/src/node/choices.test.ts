import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gameInfo } from "@modmend/fixtures";
import { tableMod } from "@modmend/fixtures/demo";
import { describe, expect, test } from "vitest";
import { prepareLaunch } from "../launch/index.js";
import { knightHealth, sampleInstall, scratchFolder, statuses } from "../test/sample.js";
import { check, fix, modDetails, recover, review, settings, status, useOriginalFiles } from "./index.js";

const stateFolder = ({ state }) => join(state, "installs", readdirSync(join(state, "installs"))[0]);
const choicesFile = (options) => join(stateFolder(options), "choices.json");
const slot = (install, number) => join(install.citadel, "addons", `pak${String(number).padStart(2, "0")}_dir.vpk`);
const modNamed = async (options, name) => (await check(options)).mods.find((mod) => mod.name === name);
const writeManifest = (install, mods) =>
  writeFileSync(join(install.citadel, "addons/.dmm.json"), JSON.stringify({ version: 3, mods }));

describe("choices", () => {
  test("follow a mod through renaming, and through its adoption by a manager", async () => {
    const { install, options } = await sampleInstall();
    await fix({ ...options, all: true });
    const { id } = await modNamed(options, "Tougher Knight");
    renameSync(slot(install, 1), slot(install, 40));
    writeManifest(install, { 900001: { enabled: true, currentVpks: ["pak40_dir.vpk"] } });
    expect(await modNamed(options, "Tougher Knight")).toMatchObject({
      id,
      status: "fixed",
      files: ["addons/pak40_dir.vpk"],
    });

    await install.addMod(40, tableMod("Tougher Knight", { knight: { EMaxHealth: 950 } }));
    expect(await modNamed(options, "Tougher Knight")).toMatchObject({ id, choice: "fixed", status: "fixable" });
  });

  test("do not pass to another mod that takes the same file name", async () => {
    const { install, options } = await sampleInstall();
    await useOriginalFiles({ ...options, mods: ["Tougher Knight"] });
    await install.addMod(1, tableMod("Other", { knight: { EMaxHealth: 1 } }));
    expect((await modNamed(options, "Other")).choice).toBe("none");
  });

  test("are kept per profile", async () => {
    const { install, options } = await sampleInstall();
    await useOriginalFiles({ ...options, mods: ["Tougher Knight"] });
    const folder = "addons/profile_1700000000000_k3x9_ranked";
    await install.addMod(`${folder}/pak01_dir.vpk`, readFileSync(slot(install, 1)));
    writeFileSync(install.gameInfo, gameInfo([`citadel/${folder}`]));
    await fix({ ...options, all: true });
    expect(await statuses(options)).toEqual({ "Tougher Knight": "fixed" });
    writeFileSync(install.gameInfo, gameInfo(["citadel/addons"]));
    expect((await statuses(options))["Tougher Knight"]).toBe("originalFiles");
  });

  test("a later opt-out in a manager overrides an automatic choice, and not the player's own", async () => {
    const { install, options } = await sampleInstall();
    await prepareLaunch(options);
    writeManifest(install, { 900001: { enabled: true, compatibilityOptedOut: true, currentVpks: ["pak01_dir.vpk"] } });
    await prepareLaunch(options);
    expect(await knightHealth(install)).toBeUndefined();
    await fix({ ...options, mods: ["Tougher Knight"] });
    expect(await knightHealth(install)).toBe(900);
  });

  test("an answer lasts through reordering, until a mod involved changes", async () => {
    const { install, options } = await sampleInstall();
    const manage = (file) => writeManifest(install, { 7: { enabled: true, currentVpks: [file] } });
    await install.addMod(20, tableMod("Frail Knight", { knight: { EMaxHealth: 123 } }));
    manage("pak20_dir.vpk");
    await fix({ ...options, all: true, yes: true });
    renameSync(slot(install, 1), slot(install, 30));
    expect((await fix(options)).outcome).toBe("applied");
    expect(await knightHealth(install)).toBe(900);
    await install.addMod(20, tableMod("Frail Knight", { knight: { EMaxHealth: 124 } }));
    expect((await review(options)).outcome).toBe("reviewRequired");
  });

  test("come along when the game moves", async () => {
    const home = scratchFolder();
    const { options } = await sampleInstall(join(home, "old"), join(home, "state"));
    await fix({ ...options, all: true });
    renameSync(join(home, "old"), join(home, "new"));
    const report = await check({ ...options, game: join(home, "new") });
    expect(report.notes).toMatchObject([{ code: "game-moved" }]);
    expect(report.mods[0]).toMatchObject({ status: "fixed", baselines: [{ state: "matched", builds: ["90002"] }] });

    cpSync(join(home, "new"), join(home, "second"), { recursive: true });
    rmSync(join(home, "state/installs"), { recursive: true });
    await fix({ ...options, game: join(home, "new"), all: true, yes: true });
    expect((await check({ ...options, game: join(home, "second") })).mods[0].choice).toBe("none");
  });
});

describe("a manager's records", () => {
  test("a partly missing mod blocks merging, by name", async () => {
    const { install, options } = await sampleInstall();
    writeManifest(install, { 1: { enabled: true, currentVpks: ["pak01_dir.vpk", "pak50_dir.vpk"] } });
    await expect(fix({ ...options, mods: ["Tougher Knight"] })).rejects.toThrow(/pak50_dir\.vpk/);
    expect((await fix({ ...options, all: true })).blocked[0].message).toContain("Tougher Knight");
    expect(await knightHealth(install)).toBeUndefined();
  });

  test("a mod whose files are all gone is left out without a question, and the player is told", async () => {
    const { install, options } = await sampleInstall();
    writeManifest(install, { 1: { enabled: true, currentVpks: ["pak50_dir.vpk"] } });
    expect(await fix({ ...options, all: true })).toMatchObject({
      outcome: "applied",
      decided: [{ kind: "missingFiles" }],
      notes: expect.arrayContaining([expect.objectContaining({ code: "mod-files-gone" })]),
    });
  });
});

describe("stored state", () => {
  test("version 1 of the choices opens, and fields that it does not know are kept", async () => {
    const { options } = await sampleInstall();
    const sample = JSON.parse(readFileSync(new URL("samples/choices-1.json", import.meta.url), "utf8"));
    writeFileSync(
      choicesFile(options),
      `\uFEFF${JSON.stringify({ ...sample, later: true }, null, "\t").replaceAll("\n", "\r\n")}`,
    );
    await settings({ ...options, autoFix: true });
    expect(JSON.parse(readFileSync(choicesFile(options), "utf8"))).toEqual({
      ...sample,
      game: options.game,
      autoFix: true,
      later: true,
    });
  });

  test("version 1 of the receipt opens", async () => {
    const { install, options } = await sampleInstall();
    const { readReceipt } = await import("@modmend/overlay/node");
    const sample = readFileSync(new URL("samples/receipt-1.json", import.meta.url), "utf8");
    await fix({ ...options, all: true });
    writeFileSync(join(install.citadel, "modmend/compatibility.json"), sample);
    expect(readReceipt(join(install.citadel, "modmend"))).toEqual(JSON.parse(sample));
  });

  test.each([
    ["state-unreadable", '{ "version": 1, "mods'],
    ["state-unreadable", '{ "version": 1, "mods": [] }'],
    ["state-newer", '{ "version": 2 }'],
  ])("%s choices are never overwritten, and can be recovered", async (code, content) => {
    const { install, options } = await sampleInstall();
    await fix({ ...options, all: true });
    await settings({ ...options, autoFix: false });
    writeFileSync(choicesFile(options), content);
    await expect(fix({ ...options, all: true })).rejects.toMatchObject({ code });
    expect((await check(options)).notes).toMatchObject([{ code }]);
    expect((await prepareLaunch(options)).outcome).toBe("failed");
    expect([await knightHealth(install), readFileSync(choicesFile(options), "utf8")]).toEqual([undefined, content]);

    const { recovered } = await recover(options);
    expect([recovered[0].restored, readFileSync(recovered[0].setAside, "utf8")]).toEqual([true, content]);
    expect((await status(options)).fixedMods).not.toEqual([]);
  });

  test("choices that somebody else changes meanwhile are not overwritten", async () => {
    const { options } = await sampleInstall();
    const theirs = readFileSync(choicesFile(options), "utf8").replace('"autoFix": true', '"autoFix": false');
    const onProgress = ({ stage }) => stage === "planning" && writeFileSync(choicesFile(options), theirs);
    await expect(fix({ ...options, all: true, onProgress })).rejects.toMatchObject({ code: "changed-meanwhile" });
    expect(readFileSync(choicesFile(options), "utf8")).toBe(theirs);
  });

  test("mods that change while the plan is made stop it from being written", async () => {
    const { install, options } = await sampleInstall();
    const onProgress = ({ stage }) => stage === "writing" && rmSync(slot(install, 1));
    await expect(fix({ ...options, all: true, onProgress })).rejects.toMatchObject({ code: "changed-meanwhile" });
    expect(await knightHealth(install)).toBeUndefined();
  });

  test("a dead process's lock is taken over, and two tasks at once take turns", async () => {
    const { options } = await sampleInstall();
    mkdirSync(join(stateFolder(options), "install.lock"));
    writeFileSync(join(stateFolder(options), "install.owner"), String(spawnSync(process.execPath, ["-e", "0"]).pid));
    await Promise.all([fix({ ...options, mods: ["Tougher Knight"] }), fix({ ...options, mods: ["Swift Archer"] })]);
    expect(await statuses(options)).toMatchObject({ "Tougher Knight": "fixed", "Swift Archer": "fixed" });
  });
});

test("a check reports its progress, and can be cancelled", async () => {
  const { options } = await sampleInstall();
  const controller = new AbortController();
  const checked = [];
  const onProgress = ({ stage, done }) => stage === "checking" && checked.push(done) === 2 && controller.abort();
  await expect(check({ ...options, onProgress, signal: controller.signal })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(checked).toEqual([0, 1]);
});

test("a mod's details give its value, today's and the result, and a report with no path of this computer", async () => {
  const { install, options } = await sampleInstall();
  const { edits, authorReport } = await modDetails({ ...options, mod: "Tougher Knight" });
  expect(edits).toMatchObject([
    { path: expect.stringContaining("EMaxHealth"), modValue: "900", gameValue: "600", result: "900" },
  ]);
  expect(authorReport).toContain("scripts/heroes.vdata_c: matched 90002");
  expect(authorReport).not.toContain(install.root);
});
