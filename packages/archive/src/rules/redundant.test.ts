import { defineRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { codes, HEROES, NEW, reworkedGame, table, text, texture } from "../test/art.js";
import { redundant } from "./redundant.js";

const run = (mod, input = {}, before = []) =>
  testRule([...before, redundant], { mod, game: reworkedGame, audience: "author", ...input });
const TEXTURE = `${NEW}/body.vtex_c`;

test("gives the size that clutter wastes, largest file first, to authors only", async () => {
  const mod = {
    [TEXTURE]: texture(9),
    [`${NEW}/body.vtex`]: new Uint8Array(400),
    "desktop.ini": new Uint8Array(100),
    "panorama/node_modules/a/index.js": new Uint8Array(2000),
    "readme.txt": text("Not clutter."),
  };
  expect((await run(mod)).findings).toMatchObject([
    { impact: "none", message: expect.stringMatching(/^2.5 kB is wasted on 3 files .*: panorama\/node_modules/) },
  ]);
  expect(codes(await run(mod, { audience: "player" }))).toEqual([]);
});

test.each([false, true])("finds a copy of a game file (baseline file only: %s)", async (baselineOnly) => {
  const { findings } = await run({ [TEXTURE]: texture(), [HEROES]: reworkedGame[HEROES] }, { baselineOnly });
  expect(findings).toMatchObject(
    [TEXTURE, HEROES].map((resource) => ({ code: "game-copy", resource, impact: "none" })),
  );
  expect(codes(await run({ [TEXTURE]: texture(9) }, { baselineOnly }))).toEqual([]);
});

test("bundled default textures are information, and with no game copies are skipped", async () => {
  const mod = { "materials/default/default_mask_tga_1.vtex_c": texture(), [TEXTURE]: texture(9) };
  expect((await run(mod, { game: { ...mod, ...reworkedGame } })).findings).toMatchObject([
    { code: "default-textures", severity: "info" },
  ]);
  expect(await run(mod, { game: undefined })).toMatchObject({
    findings: [],
    skipped: [{ needs: "the installed game" }],
  });
});

test.each([
  ["matched", 2, "for 2 changed values. It will go stale"],
  ["matched", 0, "and changes nothing in it."],
  ["approximate", 1200, "for at most 1,200 changed values."],
])("says how little of a whole table changed when its baseline is %s", async (state, edits, words) => {
  const rebase = defineRule({
    ...redundant,
    id: "test/rebase",
    scope: "resource",
    phase: "tables",
    gather: async () => true,
    judge: () => ({ baselines: [{ state, builds: [], edits }] }),
  });
  const { findings } = await run({ [HEROES]: table({ a: 1 }), "scripts/own.vdata_c": table({}) }, {}, [rebase]);
  expect(findings).toMatchObject([{ code: "whole-file", resource: HEROES, message: expect.stringContaining(words) }]);
});
