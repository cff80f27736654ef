import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { compileFiles, packMod } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { tuningTable } from "@modmend/fixtures/tables";
import { receiptSchema } from "@modmend/plan";
import { describe, expect, test } from "vitest";
import { workshop } from "../test/author.js";

const TABLE = "scripts/tuning.vdata";
const table = (speed, colour) => compileFiles({ [TABLE]: tuningTable(speed, colour) });

async function staleMod() {
  const shop = await workshop({ build: "9001", packed: table(2, "red") });
  return { ...shop, input: shop.save("mod_dir.vpk", await packMod(table(1, "blue"))) };
}

test("an uncertain baseline exits 3 and writes nothing", async () => {
  const { run, at, input } = await staleMod();
  const { code, stdout } = await run("export", input, "--out", at("out/a.vpk"), "--source", at("out/source"));
  expect([code, existsSync(at("out"))]).toEqual([3, false]);
  expect(stdout).toContain("--base");
});

test("it never writes over its input, into the game, or over a stranger's file", async () => {
  const { json, at, save, input, install } = await staleMod();
  const before = readFileSync(input);
  const attempt = async (out, ...more) => (await json("export", input, "--yes", "--out", out, ...more)).json;
  symlinkSync(install.citadel, at("link"), "junction");
  expect((await attempt(input, "--force")).error.code).toBe("overwrites-input");
  expect((await attempt(at("mod_000.vpk"))).error.code).toBe("overwrites-input");
  expect((await attempt(join(install.citadel, "pak01_dir.vpk"), "--force")).error.code).toBe("inside-game");
  expect((await attempt(at("link", "pak02_dir.vpk"))).error.code).toBe("inside-game");
  expect((await attempt(save("other.vpk", "mine"))).error.code).toBe("in-the-way");
  expect([readFileSync(input), readFileSync(at("other.vpk"), "utf8")]).toEqual([before, "mine"]);

  const first = await attempt(at("out/a.vpk"));
  expect((await attempt(at("out/a.vpk"))).archive).toEqual(first.archive);
  expect(readdirSync(at("out")).sort()).toEqual(["a.receipt.json", "a.vpk"]);
  expect((await attempt(join(install.citadel, "addons", "pak01_dir.vpk"))).outcome).toBe("exported");
});

test("--source leaves an author's own text alone unless forced", async () => {
  const { json, at, save, input } = await staleMod();
  const own = save(`work/${TABLE}`, "my work");
  const args = ["export", input, "--source", at("work"), "--choose", `baseline:${TABLE}_c:mod=pick:colour`];
  expect((await json(...args, "--out", at("a.vpk"))).json.error.code).toBe("in-the-way");
  expect([readFileSync(own, "utf8"), existsSync(at("a.vpk"))]).toEqual(["my work", false]);
  expect((await json(...args, "--force")).code).toBe(0);
  expect(readFileSync(own, "utf8")).toMatch(/colour = "blue"[\s\S]*s0 = 2/);
});

test.each([
  {
    what: "layout masked",
    game: { "panorama/layout/tip.xml": '<root><Panel><Label id="A"/></Panel></root>' },
    mod: { "panorama/layout/tip.vxml_c": new Uint8Array(40) },
    option: "mask",
    rule: "hud/mask",
  },
  {
    what: "hero omitted",
    game: {
      "scripts/heroes.vdata":
        '{ hero_a = { _class = "CitadelHeroData_t" m_mapBoundAbilities = { ESlot_Signature_1 = "dash" } } }',
      "scripts/abilities.vdata": '{ dash = { _class = "dash" } }',
    },
    mod: {
      "scripts/heroes.vdata": `{ hero_a = { _class = "CitadelHeroData_t" m_mapBoundAbilities = { ESlot_Signature_1 = "dash" } }
        hero_b = { _class = "CitadelHeroData_t" m_mapBoundAbilities = { ESlot_Signature_1 = "nowhere" } } }`,
    },
    option: "omit",
    rule: "vdata/omit-hero",
  },
])("no $what unasked, even with --yes", async ({ game, mod, option, rule }) => {
  const { json, at, save } = await workshop({ build: "9001", packed: compileFiles(game) });
  const args = ["export", save("mod.vpk", await packMod(compileFiles(mod))), "--out", at("a.vpk"), "--yes"];
  const asked = await json(...args);
  expect([asked.code, existsSync(at("a.vpk"))]).toEqual([3, false]);
  expect(asked.json.review).toMatchObject([{ kind: "mask", default: "keep", explicit: true }]);
  const rulesWith = async (answer) => {
    const { repairs, remaining } = (await json(...args, "--choose", `${asked.json.review[0].key}=${answer}`)).json;
    return [repairs, remaining.repairs].map((list) => list.some((it) => it.rule === rule));
  };
  expect(await rulesWith("keep")).toEqual([false, true]);
  expect(await rulesWith(option)).toEqual([true, false]);
});

describe.skipIf(!hasCorpus())("real mods", () => {
  test("a sheet that its author keeps stale gets no edit list, and one brought up to date does", async () => {
    const sheet = "panorama/styles/hud_health.vcss_c";
    const { json, at } = await workshop(snapshot(6405, { only: /styles\/hud_health\./ }));
    const args = ["export", corpusPath("deadlock/loose/hantu-hud", sheet), "--out", at("a.vpk"), "--choose"];
    const listsWith = async (answer) => (await json(...args, `baseline:${sheet}:mod=${answer}`)).json.archive.editLists;
    expect([await listsWith("keep"), await listsWith("replay")]).toEqual([[], [sheet]]);
  });

  test("an exported table validates with nothing to repair, beside its receipt", async () => {
    const { json, run, at } = await workshop(snapshot(6405, { only: /generic_data/ }));
    const input = corpusPath("deadlock/mods/outline-colours/pak05_dir.vpk");
    const repairsOf = async (file) => (await json("validate", file)).json.mods[0].repairs;
    expect(await repairsOf(input)).toHaveLength(1);
    const { code, stdout } = await run("export", input, "--out", at("pak05_dir.vpk"));
    expect([code, stdout]).toEqual([0, expect.stringContaining("Test it in the game")]);
    expect(await repairsOf(at("pak05_dir.vpk"))).toEqual([]);
    const text = readFileSync(at("pak05_dir.receipt.json"), "utf8");
    expect(receiptSchema.parse(JSON.parse(text))).toMatchObject({
      overlay: { size: readFileSync(at("pak05_dir.vpk")).length },
      plan: { build: "6405", repairs: [{ rule: "vdata/rebase" }] },
    });
    expect(text).not.toContain("outline-colours");
  });
});
