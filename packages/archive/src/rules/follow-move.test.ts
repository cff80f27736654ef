import { memoryFiles } from "@modmend/binary";
import { buildEvents, buildParticle, buildSound, buildTexture } from "@modmend/fixtures/assets";
import { emptyHistory } from "@modmend/history";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { readNamings } from "../moves/namings.js";
import { codes, HEROES, heroTable, material, naming, table, text, texture } from "../test/art.js";
import { followMove } from "./follow-move.js";
import { noEffect } from "./no-effect.js";

/** Runs a mod on the game `after` a patch, with the game `before` it on record. */
async function run(mod, before, after, input = {}) {
  const { namings } = await readNamings(memoryFiles(before));
  const history = { ...emptyHistory, namings: async (path) => namings.filter(({ paths }) => paths.includes(path)) };
  const result = await testRule([followMove, noEffect], { mod, game: after, history, ...input });
  return { ...result, moved: [...result.files.keys()], refused: result.refusals.map(({ code }) => code) };
}

describe("a sound", () => {
  const sound = buildSound({ level: 7 });
  const mod = { "sounds/a.vsnd_c": sound };
  const events = (lists, file = "hero") => ({
    [`soundevents/${file}.vsndevts_c`]: buildEvents(
      Object.fromEntries(
        Object.entries(lists).map(([name, list]) => [name, { vsnd_files: [...list].map((it) => `sounds/${it}.vsnd`) }]),
      ),
    ),
  });

  test.each([
    ["its event names one new file", events({ Cast: "a" }), events({ Cast: "n" })],
    ["the others of its event have stayed", events({ Cast: "ab" }), events({ Cast: "nb" })],
    ["its event has moved to another file", events({ Cast: "a" }), events({ Cast: "n" }, "other")],
    ["both of its events agree", events({ Cast: "a", Hit: "a" }), events({ Cast: "n", Hit: "n" })],
  ])("is carried over when %s", async (_, before, after) => {
    const result = await run(mod, before, after);
    expect(result.files).toEqual(new Map([["sounds/n.vsnd_c", sound]]));
    expect(result).toMatchObject({ repairs: [{ symptom: "sound", proof: { place: "Cast" } }], findings: [] });
  });

  test.each([
    ["its event names two new files", events({ Cast: "a" }), events({ Cast: "nm" }), ["several-successors"]],
    [
      "its two events disagree",
      events({ Cast: "a", Hit: "a" }),
      events({ Cast: "n", Hit: "m" }),
      ["several-successors"],
    ],
    [
      "another event plays the new file too",
      events({ Cast: "a", Hit: "n" }),
      events({ Cast: "n", Hit: "n" }),
      ["successor-shared"],
    ],
    ["its event has only dropped it", events({ Cast: "ab" }), events({ Cast: "b" }), []],
    ["its event is gone", events({ Cast: "a" }), events({ Throw: "n" }), []],
    ["nothing is on record", {}, events({ Cast: "n" }), []],
  ])("is dead when %s", async (_, before, after, refused) => {
    const result = await run(mod, before, after);
    expect(result).toMatchObject({ moved: [], refused });
    expect(codes(result)).toContain("nothing-loaded");
  });

  test("stays while another event plays it, a voice line's too", async () => {
    const after = { ...events({ Cast: "n" }), ...events({ Line: "a" }, "vo/lines") };
    expect(await run(mod, events({ Cast: "a" }), after)).toMatchObject({ moved: [], findings: [] });
  });

  test("is not carried to an event that only borrowed it", async () => {
    const borrowed = { place: "|Cast|vsnd_files", paths: ["sounds/a.vsnd_c"], released: ["sounds/a.vsnd_c"] };
    const history = { ...emptyHistory, namings: async () => [borrowed] };
    expect((await run(mod, {}, events({ Cast: "n" }), { history })).moved).toEqual([]);
  });

  test("of the same name elsewhere is only a hint", async () => {
    const after = { ...events({ Other: ["new/a"] }), "sounds/new/a.vsnd_c": sound };
    const result = await run(mod, events({ Cast: "a" }), after);
    expect(result).toMatchObject({ moved: [], findings: [{}, { nearest: ["sounds/new/a.vsnd_c"] }] });
  });

  test("never takes the place of the mod's own, of an earlier mod's, or of anything while it is damaged", async () => {
    const patch = [events({ Cast: "a" }), events({ Cast: "n" })];
    const successor = { "sounds/n.vsnd_c": buildSound() };
    expect(await run({ ...mod, ...successor }, ...patch)).toMatchObject({ moved: [], refused: [] });
    const mods = [
      { id: "first", files: successor },
      { id: "mod", files: mod },
    ];
    expect(await run(undefined, ...patch, { mods })).toMatchObject({ moved: [], refused: ["successor-taken"] });
    expect(await run({ "sounds/a.vsnd_c": sound.subarray(0, -1) }, ...patch)).toMatchObject({
      moved: [],
      refused: ["unfit"],
    });
  });

  test("a baseline file shows that the repair is needed", async () => {
    const result = await run(mod, events({ Cast: "a" }), events({ Cast: "n" }), { baselineOnly: true });
    expect(result).toMatchObject({ repairs: [{ outputs: [] }], findings: [] });
  });
});

describe("a model's texture", () => {
  const [MODEL, MATERIAL] = ["models/heroes_wip/haze/haze.vmdl_c", "models/heroes_wip/haze/materials/body.vmat_c"];
  const [OLD, NEW] = ["psd_1a", "png_2b"].map((end) => `models/heroes_wip/haze/materials/body_${end}.vtex_c`);
  const stays = { [HEROES]: heroTable({ hero_haze: "models/heroes_wip/haze/haze" }), [MODEL]: naming(MATERIAL) };
  const before = { ...stays, [MATERIAL]: material(OLD), [OLD]: texture() };
  const after = { ...stays, [MATERIAL]: material(NEW), [NEW]: texture() };
  const mod = { [OLD]: texture(9) };

  test("follows its slot, whether or not the game keeps the old file", async () => {
    expect(await run(mod, before, after)).toMatchObject({ moved: [NEW], findings: [] });
    expect(await run(mod, before, { ...before, ...after })).toMatchObject({ moved: [NEW], findings: [] });
  });

  test.each([
    ["the mesh has changed", { [MODEL]: naming(MATERIAL, "extra.vmat") }, "mesh-changed"],
    [
      "the hero has a new model",
      { [HEROES]: heroTable({ hero_haze: "models/v2/haze" }), "models/v2/haze.vmdl_c": naming(MATERIAL) },
      "mesh-changed",
    ],
    ["the new one is a cube map", { [NEW]: buildTexture({ flags: 0x10 }) }, "unfit"],
    ["another material shares the new one", { "materials/other.vmat_c": material(NEW) }, "successor-shared"],
  ])("stays when %s", async (_, changes, code) => {
    expect(await run(mod, before, { ...after, ...changes })).toMatchObject({ moved: [], refused: [code] });
  });

  test("stays when it was only packed along for the mod's own material", async () => {
    const other = "materials/other.vmat_c";
    expect((await run({ ...mod, [other]: material(OLD) }, before, { ...after, [other]: material() })).moved).toEqual(
      [],
    );
  });
});

test("an icon and a tracer follow their fields, unless the tracer has lost a child", async () => {
  const [OLD, NEW] = ["old", "new"].map((name) => `particles/weapon_fx/haze/${name}.vpcf`);
  const game = (tracer, icon) => ({
    "scripts/abilities.vdata_c": table({ gun: { m_tracer: tracer, m_icon: `file://{images}/gun.${icon}` } }),
    [`${tracer}_c`]: buildParticle(),
    [`panorama/images/gun_${icon}.vtex_c`]: texture(),
  });
  const patch = [game(OLD, "psd"), game(NEW, "png")];
  const mod = { [`${OLD}_c`]: buildParticle(), "panorama/images/gun_psd.vtex_c": texture(9) };
  expect((await run(mod, ...patch)).moved).toEqual(["panorama/images/gun_png.vtex_c", `${NEW}_c`]);
  expect((await run({ [`${OLD}_c`]: buildParticle({ children: ["gone.vpcf"] }) }, ...patch)).refused).toEqual([
    "unfit",
  ]);
});

test("only the files that have changed are read again, with the materials of a changed model", async () => {
  const game = {
    "a.vmdl_c": naming("a.vmat"),
    "a.vmat_c": material("a.vtex_c"),
    "b.vmat_c": material("b.vtex_c"),
    "c.vmat_c": text("damaged"),
  };
  const { namings, seen } = await readNamings(memoryFiles(game));
  expect(namings.map(({ paths }) => paths)).toEqual([["a.vtex_c"], ["b.vtex_c"]]);
  expect((await readNamings(memoryFiles(game), seen)).namings).toEqual([]);
  const changed = await readNamings(memoryFiles({ ...game, "a.vmdl_c": naming("a.vmat", "x.vmesh") }), seen);
  expect(changed.namings.map(({ paths }) => paths)).toEqual([["a.vtex_c"]]);
});
