import { buildClip, buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { buildModel, buildModelResource } from "@modmend/fixtures/model";
import { writeResource } from "@modmend/resource";
import { describe, expect, test } from "vitest";
import {
  addBones,
  codes,
  current,
  gameOf,
  HEROES,
  heroTable,
  legacy,
  open,
  PATH,
  resized,
  run,
  SKELETON,
  STEM,
  shifted,
  turned,
  warnings,
  withBone,
  withText,
} from "../test/scene.js";
import { modelBindings } from "./bindings.js";

const DATA = "CCitadelHeroModelGameData_t";
const PAWN_GRAPH = current().graphs[""];
const restore = (...inputs) => run(modelBindings, ...inputs);
const selecting = (members) => withText(legacy(), { [DATA]: `{ ${members} }` });
const anchor = { name: "anchor", parent: "root_motion", sphere: 0 };

test("restores the game's bindings and pawn control, and removes the dead selector", async () => {
  const spec = withText(legacy(), {
    [DATA]: '{ m_flTurnThreshold = 12.500000 m_UIAnimGraph = resource:"gone.vanmgrph" }',
  });
  const { model, findings } = await restore(spec);
  const original = open(buildModel(spec));
  expect(findings).toEqual([]);
  expect(model.bindings).toEqual(open(buildModel(current())).bindings);
  expect(model.resource.references().map(({ name }) => name)).toEqual(
    expect.arrayContaining([PAWN_GRAPH, `${STEM}.vnmskel`]),
  );
  expect(model.keyValues.root.has("anim_graph_resource")).toBe(false);
  expect(model.keyValues.root.object(DATA).keys()).toEqual(["m_flTurnThreshold", "m_flStepHeight"]);
  expect(model.keyValues.source([DATA, "m_flTurnThreshold"])).toBe("12.500000");
  expect(model.rig).toEqual(original.rig);
  expect(model.resource.block("MDAT")).toEqual(original.resource.block("MDAT"));
});

test("does not give a skin the ambient particles of the game's model", async () => {
  const flames = 'm_vecAmbientParticleSettings = [ { m_hParticle = resource:"particles/flames.vpcf" } ]';
  const { model } = await restore(selecting(""), withText(current(), { [DATA]: `{ m_flStepHeight = 32 ${flames} }` }));
  expect(model.keyValues.root.object(DATA).keys()).toEqual(["m_flStepHeight"]);
});

test.each([
  ["no pawn control at all", withText(legacy(), { [DATA]: undefined })],
  ["no text at all", { ...legacy(), keyValues: undefined }],
])("gives a model with %s the game's", async (_, spec) => {
  const { model } = await restore(spec);
  expect(model.keyValues.root.object(DATA).keys()).toEqual(["m_flTurnThreshold", "m_flStepHeight"]);
});

test.each([
  ["has bindings", current(), current()],
  ["replaces a model that has none either", legacy(), legacy()],
])("leaves a model alone that %s", async (_, mod, game) => {
  expect(await restore(mod, game)).toMatchObject({ repairs: [], findings: [], refusals: [] });
});

describe("the pose proof", () => {
  test.each([
    ["a coordinate 0.0009 off", withBone(legacy(), "head", shifted(0.0009))],
    ["a residual of 0.0019", withBone(resized(legacy(), 1.01), "neck_0", shifted(0.0019))],
    ["a rig 1.9% larger", resized(legacy(), 1.019)],
    ["a rig 1.9% smaller", resized(legacy(), 0.981)],
    ["a rotation component 0.000009 off", withBone(legacy(), "head", turned(0.000018))],
    ["a negated rotation", withBone(legacy(), "head", { rotation: [0, 0, 0, -1] })],
    ["a scale 0.0009 off", withBone(legacy(), "head", { scale: 1.0009 })],
    ["a custom branch", addBones(legacy(), { name: "antenna", parent: "head", position: [0, 9, 0] })],
    ["another bone order", { ...legacy(), bones: legacy().bones.toReversed() }],
    ["empty binding arrays", { ...legacy(), graphs: {} }],
  ])("accepts %s, and keeps the authored rig", async (_, spec) => {
    const { model } = await restore(spec);
    expect(model.bindings.skeletons).toHaveLength(1);
    expect(model.rig).toEqual(open(buildModel(spec)).rig);
  });

  test.each([
    [
      "a residual of 0.0021",
      withBone(resized(legacy(), 1.01), "neck_0", shifted(0.0021)),
      "size-not-uniform",
      "neck_0",
    ],
    ["a rig 2.1% larger", resized(legacy(), 1.021), "size-changed", "pelvis"],
    ["a rig 2.1% smaller", resized(legacy(), 0.979), "size-changed", "pelvis"],
    ["a rotation component 0.000011 off", withBone(legacy(), "head", turned(0.000022)), "pose-changed", "head"],
    ["a scale 0.0011 off", withBone(legacy(), "head", { scale: 1.0011 }), "pose-changed", "head"],
    ["a pose that is not a number", withBone(legacy(), "head", shifted(Number.NaN)), "size-not-uniform", "head"],
    ["another parent", withBone(legacy(), "head", { parent: "spine_3" }), "parent-changed", "head"],
    ["another case", { ...withBone(legacy(), "ball_L", { name: "Ball_L" }), meshes: [{}] }, "bone-case", "ball_L"],
    ["a missing bone", { ...withBone(legacy(), "ball_L", { name: "claw" }), meshes: [{}] }, "bone-missing", "ball_L"],
    ["two names that differ in case", addBones(legacy(), { name: "HEAD" }), "rig-invalid", "HEAD"],
    ["a cycle", withBone(legacy(), "pelvis", { parent: "head" }), "rig-invalid", "pelvis"],
  ])("refuses %s", async (_, spec, code, bone) => {
    expect(await restore(spec)).toMatchObject({
      repairs: [],
      refusals: [{ code, place: bone, message: expect.stringContaining(bone) }],
      findings: [{ code: "bindings-missing", severity: "warning", symptom: "animations" }],
    });
  });

  test("ignores a bone that is not sampled, but not an ancestor of one that is", async () => {
    const without = (name, parent) =>
      current()
        .bones.filter((bone) => bone.name !== name)
        .map((bone) => (bone.parent === name ? { ...bone, parent } : bone));
    const changing = (name, parent) =>
      restore(withBone(legacy(), name, turned(1)), gameOf(current(), { sampled: without(name, parent) }));
    expect((await changing("head")).repairs).toHaveLength(1);
    expect((await changing("neck_0", "spine_3")).refusals).toMatchObject([{ code: "pose-changed", place: "neck_0" }]);
  });
});

describe("a sampled bone that the model lacks", () => {
  test("is appended when it is an inert leaf on a root", async () => {
    const { model } = await restore(legacy(), addBones(current(), anchor));
    const original = open(buildModel(legacy()));
    expect(model.rig).toMatchObject([...original.rig, { name: "anchor", parent: 0, sphere: 0 }]);
    expect(model.remapping).toEqual(original.remapping);
  });

  test.each([
    ["is off its root", [{ ...anchor, position: [0.0011, 0, 0] }]],
    ["moves geometry", [{ ...anchor, sphere: 0.1 }]],
    ["is not on a root", [{ ...anchor, parent: "head" }]],
    ["is itself a root", [{ ...anchor, parent: undefined }]],
    ["has a child", [anchor, { name: "chain", parent: "anchor", sphere: 0 }]],
  ])("refuses when it %s", async (_, bones) => {
    expect((await restore(legacy(), addBones(current(), ...bones))).refusals).toMatchObject([
      { code: "bone-missing", place: "anchor" },
    ]);
  });

  test("refuses for a model with an external mesh, or a rig in another schema", async () => {
    const game = addBones(current(), anchor);
    const external = await restore({ ...legacy(), external: { m_refMeshes: ["arm.vmesh"] } }, game);
    const built = buildModelResource(legacy());
    const odd = writeResource(built.withBlock("DATA", built.kv3("DATA").setIn(["m_modelSkeleton", "m_boneTint"], [])));
    expect(codes([...external.refusals, ...(await restore({ [PATH]: odd }, game)).refusals])).toEqual([
      "external-parts",
      "rig-schema",
    ]);
  });

  test("does not count when it is a whole branch that neither model has", async () => {
    const sampling = (...bones) => gameOf(current(), { sampled: addBones(current(), ...bones).bones });
    const tail = { name: "tail", parent: "pelvis", position: [0, 0, -5] };
    expect((await restore(legacy(), sampling(tail))).model.rig).toHaveLength(legacy().bones.length);
    expect(codes((await restore(legacy(), sampling({ name: "tail" }))).refusals)).toEqual(["branch-unanchored"]);
    expect(codes((await restore(addBones(legacy(), tail), sampling(tail))).refusals)).toEqual([
      "bone-not-in-game-model",
    ]);
    const tip = { name: "tip", parent: "tail" };
    const mapped = addBones(legacy(), { ...tip, parent: "pelvis" });
    expect(codes((await restore(mapped, sampling(tail, tip))).refusals)).toEqual(["branch-has-mapped-bone"]);
  });
});

describe("selectors", () => {
  const other = "animgraphs/other.vnmgraph";
  const game = () => ({
    ...gameOf(),
    [`${other}_c`]: buildGraph({ skeleton: SKELETON }),
    "old.vanmgrph_c": new Uint8Array(),
  });

  test.each([
    ["the game's own graph", `m_sAG2HeroPawnAnimgraph = resource_name:"${PAWN_GRAPH}"`, []],
    ["a legacy graph that only the game has kept", 'm_UIShopAnimGraph = resource:"old.vanmgrph"', []],
    ["a graph that is gone", 'm_sAG2UIAnimGraph = resource_name:"gone.vnmgraph"', []],
    ["nothing", 'm_UIAnimGraph = null m_UIShopAnimGraph = resource:""', ["m_UIAnimGraph", "m_UIShopAnimGraph"]],
  ])("that name %s do not stand in the way", async (_, members, kept) => {
    const { model } = await restore(selecting(members), game());
    expect(model.keyValues.root.object(DATA).keys()).toEqual([...kept, "m_flTurnThreshold", "m_flStepHeight"]);
  });

  test.each([
    [`m_sAG2HeroPawnAnimGraph = resource_name:"${other}"`, "other-graph-selected"],
    [`m_sAG2UIAnimGraph = resource_name:"${PAWN_GRAPH}"`, "other-graph-selected"],
    ["m_UIAnimGraph = 3", "selector-unreadable"],
  ])("refuse with %s", async (members, code) => {
    const place = `${DATA}.${members.split(" ")[0]}`;
    expect((await restore(selecting(members), game())).refusals).toMatchObject([{ code, place }]);
  });
});

describe("the animation around the model", () => {
  const neighbour = (files) => ({ mods: [{ id: "neighbour", files, fixed: false }] });
  const mod = (files) => ({ [PATH]: buildModel(legacy()), ...files });
  const without = (path) => Object.fromEntries(Object.entries(gameOf()).filter(([name]) => name !== path));

  test.each([
    ["partial-bindings", () => [{ ...legacy(), skeleton: `${STEM}.vnmskel` }]],
    ["partial-bindings", () => [{ ...legacy(), graphs: { "": PAWN_GRAPH } }]],
    ["own-animation", () => [mod({ "models/wave.vnmclip_c": buildClip({ skeleton: SKELETON }) })]],
    ["skeleton-count", () => [legacy(), { ...current(), skeleton: undefined }]],
    ["skeleton-missing", () => [legacy(), without(SKELETON)]],
    ["graph-missing", () => [legacy(), without(`${PAWN_GRAPH}_c`)]],
    ["skeleton-overridden", () => [legacy(), current(), neighbour({ [SKELETON]: buildSkeleton(current()) })]],
    [
      "override-in-closure",
      () => [legacy(), current(), neighbour({ [`${PAWN_GRAPH}_c`]: buildGraph({ skeleton: SKELETON }) })],
    ],
    [
      "override-samples-skeleton",
      () => [legacy(), current(), neighbour({ "a.vnmclip_c": buildClip({ skeleton: SKELETON }) })],
    ],
  ])("refuses with %s", async (code, inputs) => {
    expect(await restore(...inputs())).toMatchObject({ repairs: [], refusals: [{ code }] });
  });

  test("may include another hero's overrides", async () => {
    const game = { ...gameOf(), "crab.vnmskel_c": buildSkeleton({ bones: [{ name: "shell" }] }) };
    const { repairs } = await restore(
      legacy(),
      game,
      neighbour({ "a.vnmclip_c": buildClip({ skeleton: "crab.vnmskel" }) }),
    );
    expect(repairs).toHaveLength(1);
  });
});

test("repairs a prop when it can, and otherwise only notes what it lacks", async () => {
  const game = { ...gameOf(), [HEROES]: heroTable({ hero_crab: "models/crab.vmdl" }) };
  expect((await restore(legacy(), game)).repairs).toHaveLength(1);
  const refused = await restore(resized(legacy(), 2), game);
  expect([codes(refused.findings), warnings(refused)]).toEqual([["bindings-missing"], []]);
});

test("a model that a mod's hero table names is no prop", async () => {
  const game = { ...gameOf(), [HEROES]: heroTable({ hero_crab: "models/crab.vmdl" }) };
  const mod = { [PATH]: buildModel(resized(legacy(), 2)), [HEROES]: heroTable({ hero_new: PATH }) };
  expect(codes(warnings(await restore(mod, game)))).toEqual(["bindings-missing", "size-changed"]);
});
