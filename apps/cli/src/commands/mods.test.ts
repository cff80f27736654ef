import { appendFileSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packMod } from "@modmend/fixtures";
import { sampleGame } from "@modmend/fixtures/demo";
import { rarOf, zipOf } from "@modmend/fixtures/downloads";
import { writeInstall } from "@modmend/fixtures/node";
import { expect, test } from "vitest";
import { modmend } from "../test/run.js";
import { scratchFolder } from "../test/sample.js";
import { sevenZipOf } from "../test/seven-zip.js";

const cape = (colour) => packMod({ "materials/cape.vmat_c": colour });

async function player() {
  const folder = scratchFolder();
  const install = await writeInstall(sampleGame(2), { folder, mounts: [] });
  const download = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };
  const mods = (...args) => modmend(["--game", folder, "--state", join(folder, "state"), "mods", ...args]);
  return { download, mods, firstSlot: join(install.citadel, "addons/pak01_dir.vpk") };
}

test.each([
  ["zip", zipOf],
  ["7z", sevenZipOf],
  ["rar", rarOf],
])("a %s with variants asks by exit code, and is then added, verified and restored", async (extension, pack) => {
  const { download, mods, firstSlot } = await player();
  const files = { "Red/pak01_dir.vpk": await cape("red"), "Blue/pak01_dir.vpk": await cape("blue") };
  const input = download(`Cape.${extension}`, await pack(files));
  expect(await mods("add", input)).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/Blue +1 file, \d+ bytes; an alternative to Red/),
  });
  expect((await mods("add", input, "--variant", "Red")).stdout).toContain("Added Cape (Red) as addons/pak01_dir.vpk.");
  appendFileSync(firstSlot, "damage");
  expect((await mods("verify")).stdout).toContain("Cape (Red): addons/pak01_dir.vpk has changed.");
  expect([(await mods("verify")).code, (await mods("verify", "--strict")).code]).toEqual([0, 4]);
  expect((await mods("restore", "Cape (Red)", "--json")).json).toMatchObject({
    outcome: "restored",
    kept: [expect.any(String)],
  });
  expect((await mods("verify", "--json")).json.intact).toBe(true);
});

test("several downloads become a mod each, in one JSON document", async () => {
  const { download, mods } = await player();
  const inputs = [download("Red.vpk", await cape("red")), download("Blue.vpk", await cape("blue"))];
  expect((await mods("add", ...inputs, "--name", "Both")).code).toBe(2);
  expect((await mods("add", ...inputs, "--json")).json.affected).toMatchObject([{ name: "Red" }, { name: "Blue" }]);
});

test("many downloads keep their order, a repeated one is added once, and a bad one costs no other its place", async () => {
  const { download, mods } = await player();
  const [red, blue, green, pink] = await Promise.all(
    ["Red", "Blue", "Green", "Pink"].map(async (name) => download(`${name}.vpk`, await cape(name))),
  );
  const result = await mods("add", red, blue, red, green, download("Bad.zip", "PK\x03\x04"), pink);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("Bad.zip") });
  expect(result.stdout.match(/^Added \w+|^\w+ was installed/gm)).toEqual([
    "Added Red",
    "Added Blue",
    "Red was installed",
    "Added Green",
    "Added Pink",
  ]);
  expect((await mods("list", "--json")).json.mods).toMatchObject(
    ["Red", "Blue", "Green", "Pink"].map((name, index) => ({ name, files: [`addons/pak0${index + 1}_dir.vpk`] })),
  );
});

test("--yes takes the first of two alternatives", async () => {
  const { download, mods } = await player();
  const files = { "Blue/pak01_dir.vpk": await cape("blue"), "Red/pak01_dir.vpk": await cape("red") };
  const { stdout } = await mods("add", download("Cape.zip", await zipOf(files)), "--yes");
  expect(stdout).toContain("Added Cape (Blue) as addons/pak01_dir.vpk.");
});

test("mods are listed and arranged, a name stays text, and removal needs --yes", async () => {
  const { download, mods, firstSlot } = await player();
  await mods("add", download("a.vpk", await cape("red")), "--name", "Red\u001b[2J");
  await mods("add", download("Blue.vpk", await cape("blue")));
  expect((await mods("order", "Blue")).stdout).toMatch(/1 +Blue +modmend +addons\/pak01_dir.vpk\n2 +Red\\u001b\[2J/);
  expect((await mods("disable", "Blue")).stdout).toBe("Disabled Blue.\n");
  expect((await mods("list")).stdout).toMatch(/off +Blue/);
  expect((await mods("enable", "Blue")).stdout).toBe("Enabled Blue.\n");
  expect((await mods("order", "PAK01", "--json")).json.affected).toMatchObject([{ name: "Blue" }]);
  expect(await mods("enable", "Bleu")).toMatchObject({ code: 2, stderr: expect.stringContaining('"Bleu"') });
  expect(await mods("remove", "Blue")).toMatchObject({ code: 3, stdout: expect.stringContaining("To be deleted:") });
  expect(existsSync(firstSlot)).toBe(true);
  expect((await mods("remove", "Blue", "--yes")).code).toBe(0);
  expect(existsSync(firstSlot)).toBe(false);
  expect((await mods("profile", "Ranked", "--create")).code).toBe(0);
  expect((await mods("profile")).stdout).toMatch(/Default +1 mod\nin use +Ranked +0 mods/);
});

test("a mod and a profile are renamed, and a deleted profile's mods can be put back", async () => {
  const { download, mods } = await player();
  const profiles = async () => (await mods("profile", "--json")).json.profiles.map(({ name }) => name);
  await mods("profile", "Casual", "--create");
  await mods("add", download("Red.vpk", await cape("red")));
  expect((await mods("rename", "Red", "Crimson")).stdout).toContain("Crimson");
  expect(await mods("rename", "Red", "Rose")).toMatchObject({ code: 2, stderr: expect.stringContaining('"Red"') });
  expect((await mods("rename", "Crimson", " ")).code).toBe(2);

  expect((await mods("profile", "Casual", "--rename", "Default")).code).toBe(2);
  expect((await mods("profile", "Casual", "--rename", "Ranked")).stdout).toContain("Ranked");
  expect(await profiles()).toEqual(["Default", "Ranked"]);
  expect(await mods("profile", "--delete")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Name the profile"),
  });
  expect((await mods("profile", "Default", "--delete")).code).toBe(2);
  expect((await mods("profile", "Ranked", "--delete")).code).toBe(0);
  expect([await profiles(), (await mods("list", "--json")).json.mods]).toEqual([["Default"], []]);
  expect((await mods("restore", "Crimson", "--json")).json.mods).toMatchObject([{ name: "Crimson", enabled: true }]);
});
