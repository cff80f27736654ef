import { lazyFileSet, packMod } from "@modmend/fixtures";
import { zipOf } from "@modmend/fixtures/downloads";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { expect, test } from "vitest";
import { validate } from "./index.js";

const texture = buildTexture();
const material = (name) => ({
  "materials/wall.vmat_c": buildMaterial({ textures: { g_tColor: `materials/${name}.vtex` } }),
});
const stock = { ...material("stock"), "materials/stock.vtex_c": texture };
const game = { files: lazyFileSet(stock) };
const [main, textures] = [material("gold"), { "materials/gold.vtex_c": texture }];

async function verdictsOn(variants) {
  const packed = Object.entries(variants).map(async ([name, files]) => [`${name}/pak01_dir.vpk`, await packMod(files)]);
  const { mods } = await validate(zipOf(Object.fromEntries(await Promise.all(packed))), { game });
  const faults = ({ findings }) => findings.filter(({ severity }) => severity !== "info");
  return mods.map((mod) => [mod.name, ...[...faults(mod), ...mod.notes].map(({ code }) => code)].join(" "));
}

test("a mod and its textures in two VPKs supply one another", async () => {
  expect(await verdictsOn({ main, textures })).toEqual(["main needs-companion", "textures needs-companion"]);
  expect(await verdictsOn({ main, other: { "materials/tin.vtex_c": texture } })).toEqual([
    "main missing-texture",
    "other nothing-loaded",
  ]);
});

test("an add-on that replaces its main mod's file has an effect", async () => {
  expect(await verdictsOn({ extra: textures, main: { ...main, ...textures } })).toEqual([
    "extra needs-companion",
    "main",
  ]);
});

test("an alternative does not supply what a variant lacks", async () => {
  expect(await verdictsOn({ blue: { ...main, ...textures }, red: main })).toEqual(["blue", "red missing-texture"]);
});
