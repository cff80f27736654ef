import { compileKv3 } from "@modmend/fixtures";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { describe, expect, test } from "vitest";
import {
  addBones,
  codes,
  current,
  gameOf,
  HEROES,
  heroTable,
  legacy,
  observed,
  open,
  PATH,
  resized,
  rulesOf,
  run,
  turned,
  warnings,
  withBone,
  withoutPoints,
  withPoint,
} from "../test/scene.js";
import { modelRules } from "./all.js";
import { relocate } from "./relocate.js";

const OLD = "models/staging/prototype.vmdl_c";
const OLDER = "models/staging/sketch.vmdl_c";
const DISABLED = "m_bDisabled = true";
const skin = (spec = legacy({ frame: "old" })) => ({ [OLD]: buildModel(spec) });
const history = () => observed({ hero_walker: [OLDER, OLD, PATH] });
const move = (mod = skin(), game = gameOf(), input = {}) =>
  run(modelRules, mod, game, { history: history(), ...input });
const heroes = (rows) => ({ ...gameOf(), "models/crab.vmdl_c": buildModel(current()), [HEROES]: heroTable(rows) });

test("moves a skin to today's path, with its own materials, and credits each repair to its rule", async () => {
  const gold = { "materials/gold.vmat_c": compileKv3("{ }") };
  const result = await move({ ...skin(legacy({ frame: "old", material: "materials/gold.vmat" })), ...gold });
  expect([[...result.files.keys()], warnings(result)]).toEqual([[PATH], []]);
  expect(result.repairs).toMatchObject([
    { rule: "model/relocate", resource: OLD, outputs: [PATH], symptom: "model" },
    { rule: "model/bindings", resource: PATH, outputs: [PATH] },
    { rule: "camera/frame", resource: PATH, outputs: [PATH] },
  ]);
  expect(result.model.meshes[0].drawCalls[0].material).toBe("materials/gold.vmat");
});

test("writes the whole repair when it is the only rule", async () => {
  expect((await run(relocate, skin(), gameOf(), { history: history() })).output).toEqual((await move()).output);
});

test("does not also repair the old file against a copy that the game has kept", async () => {
  const { files } = await move(skin(), { ...gameOf(), [OLD]: buildModel(current()) });
  expect([...files.keys()]).toEqual([PATH]);
});

test("reports what the moved model still lacks at its new path", async () => {
  const result = await move(skin({ ...legacy(), external: { m_refAnimIncludeModels: ["models/moves.vmdl"] } }));
  expect([result.files.size, warnings(result)]).toMatchObject([1, [{ code: "missing-model", resource: PATH }]]);
});

test("only notes what an old file lacks when its mod ships the new path too", async () => {
  const stale = skin({ ...legacy(), external: { m_refAnimIncludeModels: ["models/moves.vmdl"] } });
  const [mod, game] = [
    { ...stale, [PATH]: buildModel(current()) },
    { ...gameOf(), [OLD]: buildModel(legacy()) },
  ];
  expect(warnings(await move(mod, game))).toEqual([]);
  expect(codes(warnings(await run(modelRules, mod, game)))).toEqual(["missing-model"]);
});

test.each([
  ["is bound as the game's is", current(), current()],
  ["is as unbound as the game's, on the same rig", legacy(), legacy()],
])("moves a model unchanged that %s", async (_, mod, game) => {
  expect((await move(skin(mod), gameOf(game))).output).toEqual(buildModel(mod));
});

describe("the destination", () => {
  test.each([
    ["two rows moved together", { hero_walker: PATH, hero_twin: PATH }, { hero_walker: OLD, hero_twin: OLD }],
    [
      "unfinished heroes borrow it",
      { hero_walker: PATH, hero_a: [PATH, DISABLED], hero_b: [PATH, DISABLED] },
      { hero_walker: OLD },
    ],
    [
      "a disabled hero once borrowed the old path",
      { hero_walker: PATH, hero_crab: ["models/crab.vmdl", DISABLED] },
      { hero_walker: OLD, hero_crab: OLD },
    ],
    ["a row that shared the old path is gone", { hero_walker: PATH }, { hero_walker: OLD, hero_retired: OLD }],
  ])("is accepted when %s", async (_, rows, past) => {
    expect([...(await move(skin(), heroes(rows), { history: observed(past) })).files.keys()]).toEqual([PATH]);
  });

  test.each([
    ["target-ambiguous", { hero_walker: PATH, hero_crab: "models/crab.vmdl" }, { hero_walker: OLD, hero_crab: OLD }],
    ["target-shared", { hero_walker: [PATH, DISABLED], hero_owner: PATH }, { hero_walker: OLD }],
    ["target-shared", { hero_walker: PATH, hero_other: PATH }, { hero_walker: OLD }],
    ["target-shared", { hero_a: PATH, hero_b: PATH, hero_c: PATH }, { hero_a: OLD, hero_b: OLD, hero_c: OLD }],
    ["target-missing", { hero_walker: "models/nowhere.vmdl" }, { hero_walker: OLD }],
  ])("is refused with %s", async (code, rows, past) => {
    const result = await move(skin(), heroes(rows), { history: observed(past) });
    expect([result.files.size, codes(warnings(result))]).toEqual([0, ["not-relocated", code]]);
  });

  test.each([
    ["no hero was seen to use the path", () => [skin(), gameOf(), { history: observed({ hero_walker: PATH }) }]],
    ["another hero still uses it", () => [skin(), heroes({ hero_walker: PATH, hero_crab: OLD })]],
    [
      "a mod's own hero uses it",
      () => [{ ...skin(current()), [HEROES]: heroTable({ hero_walker: PATH, hero_new: OLD }) }],
    ],
    ["the mod ships the new path too", () => [{ ...skin(), [PATH]: buildModel(current()) }]],
  ])("does not exist when %s", async (_, inputs) => {
    const result = await move(...inputs());
    expect([result.repairs, warnings(result)]).toEqual([[], []]);
  });
});

describe("with each hero's state on record", () => {
  const CRAB = "models/crab.vmdl";
  const past = (states) => {
    const bindings = Object.entries(states).flatMap(([hero, state]) =>
      ["m_strModelName", `m_strModelName:${state}`].map((field) => ({ hero, field, model: OLD.slice(0, -2) })),
    );
    return { history: { ...history(), modelBindings: async () => ({ digest: "", bindings }) } };
  };
  const moved = async (rows, states) => [...(await move(skin(), heroes(rows), past(states))).files.keys()];

  test.each([
    ["has since been released", CRAB],
    ["still borrows it", [OLD, DISABLED]],
  ])("a skin follows the path's owner, although a borrower %s", async (_, crab) => {
    const states = { hero_walker: "released", hero_crab: "unreleased" };
    expect(await moved({ hero_walker: PATH, hero_crab: crab }, states)).toEqual([PATH]);
  });

  test.each([
    ["has moved too", [CRAB, DISABLED]],
    ["still has it", [OLD, DISABLED]],
  ])("a skin does not follow a hero that may only have borrowed the path, when the other %s", async (_, crab) => {
    const states = { hero_walker: "unreleased", hero_crab: "unreleased" };
    expect(await moved({ hero_walker: PATH, hero_crab: crab }, states)).toEqual([]);
  });
});

describe("a mod's hero table that names the model", () => {
  const CUSTOM = "models/custom/walker.vmdl_c";
  const naming = (path, spec) => ({ [path]: buildModel(spec), [HEROES]: heroTable({ hero_walker: path }) });

  test.each([
    ["is gone", () => gameOf()],
    ["is still shipped", () => ({ ...gameOf(), [OLD]: buildModel(legacy({ frame: "old" })) })],
  ])("at an old path that %s has it repaired there, against the hero's current model", async (_, game) => {
    const mod = naming(OLD, legacy({ frame: "old" }));
    const result = await move(mod, game());
    expect([[...result.files.keys()], warnings(result)]).toEqual([[OLD], []]);
    expect(result.output).toEqual((await move()).output);
    const { repairs, files } = await move(mod, game(), { baselineOnly: true });
    expect([rulesOf(repairs), files.size]).toEqual([["model/bindings", "camera/frame"], 0]);
  });

  test("at a path of its own has missing bindings reported, and nothing repaired", async () => {
    const result = await move(naming(CUSTOM, legacy()));
    expect([result.repairs, warnings(result)]).toMatchObject([[], [{ code: "bindings-missing", resource: CUSTOM }]]);
    expect(warnings(await move(naming(CUSTOM, current())))).toEqual([]);
    expect(warnings(await move(naming(CUSTOM, legacy()), gameOf(legacy())))).toEqual([]);
  });
});

describe("other mods", () => {
  const beside = (files, fixed = true) => move(skin(), gameOf(), { mods: [{ id: "rival", files, fixed }] });

  test("one that is not fixed protects the new path", async () => {
    const { files, blocked } = await beside({ [PATH]: buildModel(current()) }, false);
    expect([files.size, blocked]).toMatchObject([0, [{ rule: "model/relocate", reason: "protected", by: "rival" }]]);
  });

  test("a fixed one at the new path is named, and is no fault of this mod", async () => {
    const result = await beside({ [PATH]: buildModel(current()) });
    expect([result.files.size, warnings(result)]).toEqual([0, []]);
    expect(result.blocked).toMatchObject([
      { reason: "shadowed", next: { action: "disable", args: { mods: ["rival"] } } },
    ]);
    expect(result.refusals).toMatchObject([{ code: "target-provided", message: expect.stringContaining("rival") }]);
  });

  test("two old paths for one hero block each other", async () => {
    const { files, refusals } = await beside({ [OLDER]: buildModel(legacy()) });
    expect([files.size, codes(refusals)]).toEqual([0, ["competing-models", "competing-models"]]);
  });

  test("of two at the same old path, the winner moves", async () => {
    const { model } = await beside(skin(legacy({ girth: 2 })), false);
    expect(model.resource.block("MVTX")).toEqual(open(skin()[OLD]).resource.block("MVTX"));
  });

  test("a hero table blocks the move only if it changes that hero's model", async () => {
    const redirected = await beside({ [HEROES]: heroTable({ hero_walker: "models/crab.vmdl" }) }, false);
    expect([redirected.files.size, codes(redirected.refusals)]).toEqual([0, ["hero-redirected"]]);
    expect((await beside({ [HEROES]: heroTable({ hero_walker: [PATH, "m_flSpeed = 9"] }) }, false)).files.size).toBe(1);
  });
});

test.each([
  ["bindings-differ", humanoid({ path: "models/staging/prototype" }), current()],
  ["size-changed", resized(current(), 1.1), current()],
  ["bone-missing", current(), addBones(current(), { name: "anchor", parent: "root_motion", sphere: 0 })],
  ["pose-changed", withBone(legacy(), "head", turned(1)), legacy()],
  ["mesh-constraints", { ...resized(legacy(), 2), meshes: [{ constrained: ["head"] }] }, current()],
  ["mixed-pivots", withoutPoints(legacy({ frame: "old" }), /standing/), current()],
  ["camera-point-invalid", withPoint(legacy(), "near_00", { weight: 0.5 }), current()],
  ["hitbox-bone", { ...legacy(), hitboxes: [{ bone: "tail" }] }, current()],
  ["dependency-missing", { ...legacy(), external: { m_refMeshes: ["gone.vmesh"] } }, current()],
  ["dependency-missing", { ...legacy(), external: { m_refPhysicsData: ["gone.vphys"] } }, current()],
  ["dependency-missing", { ...legacy(), external: { m_refAnimIncludeModels: ["gone.vmdl"] } }, legacy()],
])("writes nothing when the trial fails with %s", async (code, mod, game) => {
  const result = await move(skin(mod), gameOf(game));
  expect([rulesOf(result.repairs), warnings(result)]).toMatchObject([
    [],
    [
      { code: "not-relocated", symptom: "model" },
      { code, symptom: "model", resource: OLD },
    ],
  ]);
});
