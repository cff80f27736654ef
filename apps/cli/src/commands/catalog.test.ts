import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compileKv3, withGameFiles } from "@modmend/fixtures";
import { buildClip, buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { corpusFolder, snapshot } from "@modmend/fixtures/node";
import { describe, expect, test } from "vitest";
import { workshop } from "../test/author.js";

const KNIGHT = humanoid({ material: "materials/armour.vmat" });
const { skeleton } = KNIGHT;
const GRAPHS = Object.values(KNIGHT.graphs).map((graph) => `${graph}_c`);
const ASSETS = {
  [`${KNIGHT.name}_c`]: buildModel(KNIGHT),
  [`${skeleton}_c`]: buildSkeleton(KNIGHT),
  ...Object.fromEntries(GRAPHS.map((path) => [path, buildGraph({ skeleton, resources: ["clips/run.vnmclip"] })])),
  "clips/run.vnmclip_c": buildClip({ skeleton }),
  "materials/armour.vmat_c": buildMaterial({
    name: "materials/armour.vmat",
    textures: { g_tColor: "materials/steel.vtex" },
  }),
  "materials/steel.vtex_c": buildTexture(),
};
const HEROES = compileKv3(`{ hero_knight = { m_strModelName = resource_name:"${KNIGHT.name}" } }`);
const knightGame = (more = {}) =>
  workshop({
    build: "9001",
    packed: { ...ASSETS, "scripts/heroes.vdata_c": HEROES, "materials/unused.vtex_c": buildTexture(), ...more },
  });

test("catalog sorts a hero's files by kind, and finds a hero by a file that it uses", async () => {
  const { json, run } = await knightGame();
  expect((await json("catalog")).json.heroes).toMatchObject([
    {
      id: "hero_knight",
      skeletons: [`${skeleton}_c`],
      graphs: GRAPHS.toSorted(),
      clips: ["clips/run.vnmclip_c"],
      materials: ["materials/armour.vmat_c"],
      textures: ["materials/steel.vtex_c"],
      missing: [],
    },
  ]);
  expect((await json("catalog", "STEEL")).json).toMatchObject({ heroes: [{}], paths: ["materials/steel.vtex_c"] });
  expect((await json("catalog", "unused")).json).toMatchObject({ heroes: [], paths: ["materials/unused.vtex_c"] });
  expect((await run("catalog", "dragon")).stdout).toContain("No hero, row or path fits");
});

test("extract takes the closure, reuses equal files and never overwrites", async () => {
  const { json, at, save } = await knightGame();
  save("out/materials/steel.vtex_c", "my repaint");
  save("out/clips/run.vnmclip_c", ASSETS["clips/run.vnmclip_c"]);
  const { code, json: report } = await json("extract", "--hero", "knight", "--out", at("out"));
  expect([code, report.complete, report.refused]).toMatchObject([2, false, [{ state: "different" }]]);
  expect([...report.files, ...report.refused].map(({ path }) => path).sort()).toEqual(Object.keys(ASSETS).sort());
  expect(report.files.filter(({ reused }) => reused)).toMatchObject([{ path: "clips/run.vnmclip_c" }]);
  expect(readFileSync(at("out/materials/steel.vtex_c"), "utf8")).toBe("my repaint");
  expect(readdirSync(at("out/materials")).sort()).toEqual(["armour.vmat_c", "steel.vtex_c"]);
  const one = await json("extract", "Materials\\Armour.vmat", "--out", at("one"));
  expect([one.code, one.json.complete, one.json.files.length]).toEqual([0, true, 2]);
  expect((await json("extract", "materials/armor.vmat", "--out", at("no"))).json.error.message).toContain("armour");
});

test("extract refuses a game file whose checksum is wrong", async () => {
  const { json, at, install } = await knightGame();
  const archive = join(install.citadel, "pak01_dir.vpk");
  const bytes = readFileSync(archive);
  const texture = Buffer.from(ASSETS["materials/steel.vtex_c"]);
  bytes[bytes.indexOf(texture) + texture.length - 1] ^= 1;
  writeFileSync(archive, bytes);
  const { code, json: report } = await json("extract", "materials/steel.vtex", "--out", at("out"));
  expect([code, report.files, report.refused]).toMatchObject([2, [], [{ state: "damaged" }]]);
});

test("extract stays outside the game, even through links", async () => {
  const { json, at, install } = await knightGame();
  const before = readdirSync(install.citadel);
  symlinkSync(install.citadel, at("link"), "junction");
  for (const out of [join(install.root, "new"), at("link", "new")]) {
    expect((await json("extract", "materials", "--out", out)).json.error.code).toBe("inside-game");
  }
  mkdirSync(at("out"));
  symlinkSync(install.citadel, at("out", "materials"), "junction");
  const { files, refused } = (await json("extract", "materials", "--out", at("out"))).json;
  expect([files, refused.length, readdirSync(install.citadel)]).toEqual([[], 3, before]);
});

test("extract refuses paths that leave the folder or that Windows cannot hold", async () => {
  const odd = ["odd/../../up.txt", "odd/nul.txt", "odd/a:b.txt", "odd/dot./a.txt"];
  const { json, at } = await knightGame(
    Object.fromEntries([...odd, "odd/fine.txt"].map((it) => [it, Uint8Array.of(1)])),
  );
  const { files, refused } = (await json("extract", "odd", "--out", at("out"))).json;
  expect(refused.map(({ path, state }) => [path, state])).toEqual(odd.sort().map((path) => [path, "unsafe"]));
  expect([files.length, existsSync(at("up.txt"))]).toEqual([1, false]);
});

describe.skipIf(!hasCorpus())("real files", () => {
  const CELESTE = "models/heroes_wip/unicorn/unicorn.vmdl_c";
  const FATHOM = "models/heroes_epic/fathom";
  const real = () => corpusFolder("deadlock/loose/purple-hand-hero-draft");

  test("catalog names the real heroes, and extract follows a real model to its textures", async () => {
    const fathom = Object.keys(real()).filter((path) => path.startsWith(FATHOM));
    const packed = Object.fromEntries(fathom.map((path) => [path, real()[path]]));
    packed[CELESTE] = real()["models/heroes_epic/violet/anim_ref.vmdl_c"];
    const game = snapshot(6405, { only: /^scripts\/heroes|gc_hero_names_english/ });
    const { json, run, at } = await workshop(withGameFiles(game, { packed }));
    expect((await run("catalog")).stdout).toMatch(/hero_inferno +Infernus/);
    const [celeste, ...others] = (await json("catalog", "celeste")).json.heroes;
    expect([celeste.id, celeste.model, others]).toEqual(["hero_unicorn", CELESTE, []]);
    expect(celeste.missing).toContainEqual({ path: "models/heroes_wip/unicorn/unicorn.vnmskel_c", neededBy: CELESTE });

    const { code, json: report } = await json("extract", `${FATHOM}/fathom.vmdl`, "--out", at("out"));
    expect([code, report.runtimeReady, report.complete]).toEqual([0, false, false]);
    expect(report.files.filter(({ path }) => path.endsWith(".vtex_c")).length).toBeGreaterThan(0);
    expect(report.missing.some(({ path, neededBy }) => path.endsWith(".vtex_c") && neededBy.endsWith(".vmat_c"))).toBe(
      true,
    );
    const stored = JSON.parse(readFileSync(report.report, "utf8"));
    expect([stored.runtimeReady, stored.files.length]).toEqual([false, report.files.length]);
    for (const { path, sha256 } of stored.files) {
      const hashes = [readFileSync(at("out", path)), packed[path]].map((it) =>
        createHash("sha256").update(it).digest("hex"),
      );
      expect(hashes).toEqual([sha256, sha256]);
    }
  });
});
