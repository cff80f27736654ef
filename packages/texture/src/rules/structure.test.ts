import { encodeUtf8 } from "@modmend/binary";
import { buildTexture } from "@modmend/fixtures/assets";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { corpusAssets } from "@modmend/fixtures/node";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { textureStructure } from "./structure.js";

const PATH = "materials/wall.vtex_c";
const run = (mod, original = buildTexture(), input = {}) =>
  testRule(textureStructure, { mod: { [PATH]: mod }, game: { [PATH]: original }, ...input });
const cube = buildTexture({ flags: 0x10, pixels: new Uint8Array(24) });
const sheet = buildTexture({ records: { 2: new Uint8Array(8) } });
const png = buildTexture({ format: 16, pixels: Uint8Array.of(0x89, 0x50, 0x4e, 0x47) });

test.skipIf(!hasCorpus())("every real texture passes, and none does without its last byte", async () => {
  const files = Object.fromEntries((await corpusAssets("vtex_c")).map(({ name, bytes }) => [name, bytes]));
  expect(await testRule(textureStructure, { mod: files, game: files })).toMatchObject({
    findings: [],
    checked: [{ covers: true }],
  });
  for (const [name, bytes] of Object.entries(files).filter(([name]) => !/violet_card|sentinel|WEBP/.test(name))) {
    expect((await run(bytes.subarray(0, -1), bytes)).findings, name).toMatchObject([{ code: "pixels-cut-off" }]);
  }
});

test.each([
  ["a renamed image", encodeUtf8("\x89PNG and so on"), undefined, "unreadable", "defect"],
  ["a mip too few", buildTexture({ width: 2, mips: 2 }), undefined, "pixels-cut-off", "defect"],
  ["pixels that are called PNG", buildTexture({ format: 16 }), undefined, "not-an-image", "defect"],
  ["an unknown format", buildTexture({ format: 99 }), undefined, "unknown-format", "defect"],
  ["a flat picture for a cube map", buildTexture(), cube, "wrong-shape", "defect"],
  ["one picture for a sheet", buildTexture(), sheet, "sheet-lost", "symptom"],
  ["a PNG file on a wall", png, undefined, "image-outside-interface", "symptom"],
])("reports %s, with a game or a baseline file", async (_, mod, original, code, impact) => {
  for (const baselineOnly of [false, true]) {
    expect((await run(mod, original, { baselineOnly })).findings).toMatchObject([{ code, impact, resource: PATH }]);
  }
});

test.each([
  ["another size and format", buildTexture({ width: 8, height: 4, format: 20, pixels: new Uint8Array(32) }), undefined],
  ["padding after the pixels", buildTexture({ pixels: new Uint8Array(9) }), undefined],
  ["a new format that the game's own is in too", buildTexture({ format: 99 }), buildTexture({ format: 99 })],
  ["a texture whose original cannot be read", cube, new Uint8Array()],
])("passes %s", async (_, mod, original) => {
  expect(await run(mod, original)).toMatchObject({ findings: [], skipped: [], checked: [{ covers: true }] });
});

test("a fault in a texture that nothing loads is only information", async () => {
  expect((await run(new Uint8Array(9), undefined, { game: {} })).findings).toMatchObject([{ severity: "info" }]);
});

test("the compiler's default textures do not make a mod checked", async () => {
  const mod = { "materials/default/default_mask_tga_1.vtex_c": buildTexture() };
  expect((await testRule(textureStructure, { mod, game: mod })).checked).toEqual([]);
});
