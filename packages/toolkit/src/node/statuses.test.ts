import { compileFiles } from "@modmend/fixtures";
import { buildSound } from "@modmend/fixtures/assets";
import { sampleGame } from "@modmend/fixtures/demo";
import { describe, expect, test } from "vitest";
import { setUpGame } from "../test/player.js";
import { check, explain, fix, useOriginalFiles } from "./index.js";

const TABLE = "scripts/tuning.vdata";
const table = (edits) => {
  const values = Object.entries({ m_nA: 1, m_nB: 1, m_nC: 1, ...edits }).map((it) => it.join(" = "));
  return compileFiles({ [TABLE]: `{ crate = { ${values.join(" ")} } }` });
};
const titled = (title, files) => ({ ...files, "addoninfo.txt": `"AddonInfo" { addontitle "${title}" }` });

describe("a current mod beneath another", () => {
  const install = (lower) =>
    setUpGame(
      { build: "1", packed: table({}) },
      { mods: [titled("Upper", table({ m_nA: 2, m_nB: 2 })), titled("Lower", table(lower))] },
    );
  const lowerOf = async (options) => (await check(options)).mods[1];

  test.each([
    ["adds an edit", { m_nC: 3 }, "fixed"],
    ["has only an edit that the other has too", { m_nA: 2 }, "works"],
  ])("that %s can be fixed, and is then not said to be hidden", async (_, edits, status) => {
    const { options } = await install(edits);
    expect(await lowerOf(options)).toMatchObject({
      status: "fixable",
      summary: "Upper loads first and hides its changes to game settings. A fix combines them.",
    });
    await fix({ ...options, all: true });
    expect(await lowerOf(options)).toMatchObject({
      status,
      blocked: [],
      summary: expect.not.stringContaining("hides"),
    });
    expect(await explain({ ...options, query: "Lower" })).toMatchObject({ effect: "full", reasons: [] });
  });

  test("that stays hidden is not called working, and the step that explain gives ends it", async () => {
    const { options } = await install({ m_nC: 3 });
    await useOriginalFiles({ ...options, mods: ["Lower"] });
    expect(await lowerOf(options)).toMatchObject({
      status: "notCovered",
      label: "Hidden",
      summary: "Upper loads first and hides all that this mod changes.",
    });
    const { effect, next } = await explain({ ...options, query: "Lower" });
    expect([effect, next.action]).toEqual(["none", "fix"]);
    await fix({ ...options, mods: next.args.mods });
    expect((await explain({ ...options, query: "Lower" })).effect).toBe("full");
  });
});

test("a mod with no name is described, keeps that name, and is still found by its file", async () => {
  const sound = (level) => ({ "sounds/hit_indicators/crit.vsnd_c": buildSound({ level }) });
  const { install, options } = await setUpGame(sampleGame(2), { mods: [sound(1), sound(2), titled("Ping", sound(3))] });
  await install.addMod("addons/loud_crits_dir.vpk", sound(4));
  const names = async () => (await check(options)).mods.map(({ name }) => name);
  const described = ["Sound mod (hit markers)", "Sound mod (hit markers) #2", "Ping", "loud_crits_dir.vpk"];
  expect(await names()).toEqual(described);
  await install.patch(sampleGame(1));
  expect(await names()).toEqual(described);
  expect((await check({ ...options, mods: ["pak02_dir.vpk"] })).mods).toMatchObject([{ name: described[1] }]);
});
