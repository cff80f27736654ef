import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withGameFiles } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { sampleGame as sampleBuild, tableMod } from "@modmend/fixtures/demo";
import { describe, expect, test } from "vitest";
import { workshop } from "../test/author.js";
import { modmend } from "../test/run.js";
import { sampleGame, scratchFolder } from "../test/sample.js";

const overlayOf = (install) => join(install.citadel, "modmend", "pak01_dir.vpk");
const heroesIn = async (install) =>
  (await modmend(["dump", overlayOf(install), "scripts/heroes.vdata_c", "--block", "DATA"])).stdout;
const statuses = (report) => Object.fromEntries(report.mods.map(({ name, status }) => [name, status]));

async function conflictingGame() {
  const game = await sampleGame();
  await game.install.addMod(20, tableMod("Frail Knight", { knight: { EMaxHealth: 123 } }));
  return game;
}

test("the demo repairs what can be repaired, and says what cannot", async () => {
  const { code, json } = await modmend(["demo", "--json"]);
  expect(code).toBe(0);
  const repairable = ["Tougher Knight", "Swift Archer", "Grander Names", "HUD Clock", "Clockwork Knight"];
  const others = { "Paper Archer": "needsUpdate", "Soft Footsteps": "works" };
  expect(statuses(json.before)).toEqual({
    ...Object.fromEntries(repairable.map((name) => [name, "fixable"])),
    ...others,
  });
  expect(statuses(json.after)).toEqual({ ...Object.fromEntries(repairable.map((name) => [name, "fixed"])), ...others });
});

test("the demo keeps its game only in a folder that holds nothing else", async () => {
  const folder = scratchFolder();
  expect((await modmend(["demo", "--keep", folder])).code).toBe(0);
  expect((await modmend(["status", "--game", folder, "--state", join(folder, "state"), "--json"])).json.mount).toBe(
    "first",
  );
  expect(await modmend(["demo", "--keep", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is not empty"),
  });
});

test("edits to different fields both take effect, on today's table", async () => {
  const { install, run } = await sampleGame();
  expect((await run("fix", "Tougher Knight", "addons/pak02_dir.vpk")).code).toBe(0);
  const heroes = await heroesIn(install);
  for (const text of ["EMaxHealth = 900", "EMaxMoveSpeed = 11", "hero_alchemist", "EStamina = 4"])
    expect(heroes).toContain(text);
  expect(heroes).not.toContain("EStamina = 3");
});

test("edits to the same field wait for an answer, which is then remembered", async () => {
  const { install, run } = await conflictingGame();
  const gameinfo = readFileSync(install.gameInfo);
  const asked = await run("fix", "--all", "--json");
  expect(asked).toMatchObject({ code: 3, json: { outcome: "reviewRequired", review: [{ kind: "conflict" }] } });
  expect([existsSync(join(install.citadel, "modmend")), readFileSync(install.gameInfo)]).toEqual([false, gameinfo]);
  expect((await run("review", "--json")).json).toMatchObject({
    fingerprint: asked.json.fingerprint,
    review: asked.json.review,
  });

  const [{ key, group, options }] = asked.json.review;
  expect((await run("review")).stdout).toContain(group);
  expect(
    (await run("fix", "--all", "--choose", `${key}=${options[1].id}`, "--fingerprint", asked.json.fingerprint)).code,
  ).toBe(0);
  expect(await heroesIn(install)).toContain("EMaxHealth = 123");
  expect(await run("review", "--json")).toMatchObject({ code: 0, json: { outcome: "ready", review: [] } });
  await run("fix", "--all", "--choose", `${group}=vanilla`);
  expect(await heroesIn(install)).toContain("EMaxHealth = 600");
});

test("--yes lets the mod that loads first win", async () => {
  const { install, run } = await conflictingGame();
  expect((await run("fix", "--all", "--yes")).code).toBe(0);
  expect(await heroesIn(install)).toContain("EMaxHealth = 900");
});

test("stale, repeated and unknown choices fail before anything is written", async () => {
  const { install, run } = await conflictingGame();
  const {
    review: [{ key }],
    fingerprint,
  } = (await run("review", "--all", "--json")).json;
  await install.addMod(21, { "sounds/new.txt": "new" });
  for (const [flags, code] of [
    [["--yes", "--fingerprint", fingerprint], "stale-review"],
    [["--choose", `${key}=vanilla`, "--choose", `${key}=vanilla`], "invalid-choice"],
    [["--choose", `${key}=nobody`], "invalid-choice"],
    [["--yes", "--choose", "nothing=vanilla"], "invalid-choice"],
  ]) {
    expect(await run("fix", "--all", "--json", ...flags)).toMatchObject({ code: 2, json: { error: { code } } });
  }
  expect(readdirSync(install.citadel)).not.toContain("modmend");
  expect((await run("check", "--json")).json.mods.filter(({ choice }) => choice !== "none")).toEqual([]);
});

test("original files cost another mod its repair only when they load first", async () => {
  const { install, run } = await sampleGame();
  await run("fix", "--all");
  expect((await run("original", "swift archer")).code).toBe(0);
  expect(await heroesIn(install)).toContain("EMaxHealth = 900");
  const statuses = async () => (await run("check", "--json")).json.mods.slice(0, 2);
  expect(await statuses()).toMatchObject([{ status: "fixed" }, { status: "originalFiles" }]);

  await run("fix", "swift archer");
  await run("original", "tougher knight");
  expect((await run("fix", "--all", "--json")).json.outputs).not.toContain("scripts/heroes.vdata_c");
  expect((await statuses())[1]).toMatchObject({
    status: "fixable",
    nextStep: expect.stringContaining("Tougher Knight"),
  });
});

test("a lower mod that differs in one value leaves the overlay in place at the next launch", async () => {
  const { install, run } = await sampleGame();
  await run("fix", "--all");
  await install.addMod(20, tableMod("Glass Knight", { knight: { EMaxHealth: 123 } }));
  for (const autoFix of ["off", "on"]) {
    await run("settings", "--auto-fix", autoFix);
    await run("launch", "--", process.execPath, "-e", "");
    expect(await heroesIn(install)).toContain("EMaxHealth = 900");
  }
  expect((await run("fix", "--all")).code).toBe(3);
});

test("a review shows each problem that is left under its mod, and in detail under its file", async () => {
  const { run } = await sampleGame();
  expect((await run("review", "Swift Archer")).stdout).not.toContain("Problems are left");
  expect((await run("review", "Paper Archer")).stdout).toContain("in Paper Archer:\n  - It may crash the game.");
  const { stdout } = await run("review", "Clockwork Knight", "Paper Archer", "--details");
  expect(stdout).toMatch(/Problems are left in Paper Archer:\n {2}models\/.*\.vmdl_c\n {4}- \w/);
});

test("a mod's name cannot drive the terminal, and NO_COLOR is respected", async () => {
  const { install, options } = await sampleGame();
  await install.addMod(9, { "addoninfo.txt": '"AddonInfo" { addontitle "Evil\x1b[2Jname" }', "a.txt": "a" });
  const show = (env) => modmend(["check", "--game", options.game, "--state", options.state], { isTTY: true, env });
  expect((await show({})).stdout).toContain("\x1b[33mCan be fixed");
  const { stdout } = await show({ NO_COLOR: "1" });
  expect(stdout).toContain("Evil\\u001b[2Jname");
  expect(stdout).not.toContain("\x1b");
});

test.each([
  [["fix"], /Name the mods to fix, or add --all/],
  [["fix", "Tuogher Knight"], /Did you mean "Tougher Knight"/],
  [["check", "--game", "/no/such/folder"], /does not exist/],
  [["dump", "/no/such/file"], /does not exist/],
  [["chekc"], /Did you mean check/],
])("%j exits 2 with a remedy and no stack trace", async (args, message) => {
  const { code, stderr } = await (await sampleGame()).run(...args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe.skipIf(!hasCorpus())("gameinfo.gi as managers and guides leave it", () => {
  const sample = (name) => readFileSync(corpusPath("install/gameinfo", name));

  test.each([
    ["hand-guide.gi", "addons"],
    ["awkward.gi", "addons"],
    ["dmm-legacy.gi", "addons"],
    ["grimoire-later.gi", "addons1"],
    ["dmm-v2.gi", "addons2/profile_1700000000000_k3x9_ranked"],
  ])("%s is mounted first, and restored byte for byte", async (name, folder) => {
    const { install, run } = await sampleGame();
    writeFileSync(install.gameInfo, sample(name));
    await install.addMod(`${folder}/pak30_dir.vpk`, tableMod("Sturdy Archer", { archer: { EMaxHealth: 700 } }));
    await run("fix", "--all");
    expect((await run("status", "--json")).json.mount).toBe("first");
    await run("uninstall");
    expect(readFileSync(install.gameInfo)).toEqual(sample(name));
  });

  test("a cut-off file is refused with its line, and left alone", async () => {
    const { install, run } = await sampleGame();
    writeFileSync(install.gameInfo, sample("truncated.gi"));
    expect(await run("fix", "--all")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/gameinfo\.gi line \d+/),
    });
    expect(readFileSync(install.gameInfo)).toEqual(sample("truncated.gi"));
  });
});

test("a fix that changes nothing for a mod says why, and not what the other mods got", async () => {
  const { run } = await sampleGame();
  await run("fix", "--all");
  expect((await run("fix", "Soft Footsteps", "--json")).json).toMatchObject({ outcome: "nothingToFix", repairs: [] });
  expect((await run("fix", "Soft Footsteps")).stdout).toMatch(
    /^Note: Nothing was changed for Soft Footsteps\. Its sound/,
  );
  const { stdout } = await run("fix", "HUD Clock");
  expect(stdout).toContain("Nothing was changed for HUD Clock. Its repair was in place already.");
  expect(stdout).not.toMatch(/Mounted|Knight/);
});

test("after a patch, launch and status name the build, what was repaired and what needs the player", async () => {
  const { install, run } = await conflictingGame();
  const play = async () => (await run("launch", "--", process.execPath, "-e", "")).stderr;
  expect(await play()).not.toContain("was updated");
  await install.patch(withGameFiles(sampleBuild(2), { build: "90004" }));
  await install.addMod(9, tableMod("Frail Archer", { archer: { EMaxHealth: 5 } }));
  expect((await run("status", "--json")).json.patch.summary).toMatch(/build 90004\..* repairs .*Frail Archer/);

  const told = await play();
  expect(told).toMatch(/Deadlock was updated to build 90004\. Repaired for it: Tougher Knight, .*Frail Archer/);
  expect(told).toMatch(/There is a question about Tougher Knight and .*run "modmend review"/);
  expect(told).toContain("Look for a newer version of Paper Archer");
  expect((await run("status")).stdout).toContain("Deadlock was updated to build 90004. Repaired for it:");
  await run("settings", "--auto-fix", "off");
  expect(await play()).not.toContain("was updated");
});

test("a launch names a repaired mod when no other is left to choose for, and a review then has nothing to mount", async () => {
  const { install, run } = await workshop(sampleBuild(1));
  await install.addMod(1, tableMod("Frail Archer", { archer: { EMaxHealth: 5 } }));
  const play = async () => (await run("launch", "--", process.execPath, "-e", "")).stderr;
  await run("fix", "Frail Archer");
  await install.patch(sampleBuild(2));
  expect((await run("review")).stdout).toContain("to mount 1 repaired file");
  expect(await play()).toContain("Repaired for it: Frail Archer.");
  expect((await run("review")).stdout).toMatch(/^Repaired .*These repairs are in place/s);
});

test("after an update resets gameinfo.gi, a fix mounts the mods again, but not while a question is open", async () => {
  const { install, run } = await sampleGame();
  await run("fix", "--all");
  await install.patch(withGameFiles(sampleBuild(2), { build: "90004" }), { restoreGameInfo: true });
  await install.addMod(20, tableMod("Frail Knight", { knight: { EMaxHealth: 123 } }));
  const stock = readFileSync(install.gameInfo);
  const { code, json: asked } = await run("fix", "--all", "--json");
  expect([code, readFileSync(install.gameInfo)]).toEqual([3, stock]);
  expect((await run("review", "--json")).json).toMatchObject({ fingerprint: asked.fingerprint, review: asked.review });

  const { json } = await run("fix", "--all", "--yes", "--fingerprint", asked.fingerprint, "--json");
  expect(json).toMatchObject({ outcome: "applied", notes: [{ code: "mods-mounted" }] });
  expect((await run("status", "--json")).json).toMatchObject({ mount: "first", build: "90004" });
  expect((await run("check", "--json")).json.mods.filter(({ enabled }) => !enabled)).toEqual([]);
  expect(await heroesIn(install)).toContain("EMaxHealth = 900");
});
