import { runRule } from "@modmend/rule";
import { expect, test } from "vitest";
import { table, text, texture } from "../test/art.js";
import { overlap } from "./overlap.js";

const skin = (shade, ...names) => Object.fromEntries(names.map((name) => [`${name}.vtex_c`, texture(shade)]));
const run = async (files, rules = [overlap]) =>
  (await runRule(rules, { mods: Object.entries(files).map(([id, it]) => ({ id, files: it })) })).findings;

test("two skins that share two of three files are each told who wins what", async () => {
  const resources = ["body.vtex_c", "hat.vtex_c"];
  expect(await run({ Gold: skin(1, "body", "hat", "gun"), Neon: skin(2, "body", "hat", "cape") })).toMatchObject([
    { mod: "Gold", code: "wins", found: "Neon", resources, severity: "info" },
    {
      mod: "Neon",
      code: "hidden",
      resources,
      impact: "none",
      message:
        "Gold loads first and replaces 2 of this mod's 3 files too, so the game takes those from Gold: body.vtex_c and hat.vtex_c.",
    },
  ]);
});

test("of three mods, the last hears only of the one that wins", async () => {
  const findings = await run({ A: skin(1, "hat"), B: skin(2, "hat"), C: skin(3, "hat") });
  expect(findings.map(({ mod, code, found }) => `${mod} ${code} ${found}`)).toEqual([
    "A wins B",
    "A wins C",
    "B hidden A",
    "C hidden A",
  ]);
});

test("equal files, notes, default textures and clutter are no overlap", async () => {
  const common = (n) => ({
    ...skin(1, "hat"),
    ...skin(n, "materials/default/default_mask"),
    "readme.txt": text(`${n}`),
    "desktop.ini": text(`${n}`),
  });
  expect(await run({ A: common(1), B: common(2) })).toEqual([]);
});

test("a path that a rule merges is no overlap", async () => {
  const mods = { A: { "a.vdata_c": table({ a: 1 }) }, B: { "a.vdata_c": table({ a: 2 }) } };
  const merge = {
    ...overlap,
    id: "test/merge",
    scope: "resource",
    extensions: ["vdata_c"],
    combines: "all",
    gather: async () => undefined,
  };
  expect([(await run(mods)).length, (await run(mods, [merge, overlap])).length]).toEqual([2, 0]);
});
