import { buildModel, buildModelResource } from "@modmend/fixtures/model";
import { writeResource } from "@modmend/resource";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { addBones, codes, current, gameOf, PATH, run, shifted, withBone, withPoint } from "../test/scene.js";
import { modelRules } from "./all.js";
import { modelStructure } from "./structure.js";

const check = (mod) => testRule(modelStructure, { mod: mod.bones ? buildModel(mod) : mod, path: PATH });
const crab = { bones: [{ name: "shell" }, { name: "claw", parent: "shell" }] };
const remapped = (table, starts = [0], more = {}) => ({ ...crab, remapping: { table, starts }, ...more });
const dangling = () => withPoint(current(), "muzzle", { bone: "hand_RR" });
const edited = (block, path, value) => {
  const built = buildModelResource(current());
  return writeResource(built.withBlock(block, built.kv3(block).setIn(path, value)));
};

test.each([
  ["a hero", current()],
  ["a prop without bones", { bones: [] }],
  ["children before their parents", { ...current(), bones: current().bones.toReversed() }],
  ["a point and a hitbox on bones outside their mesh", { ...current(), meshes: [{ bones: ["pelvis"] }] }],
  ["a root-relative point", withPoint(current(), "muzzle", { bone: undefined })],
  ["a bone named in another case", withPoint(current(), "muzzle", { bone: "HAND_r" })],
  ["a hitbox without a bone", remapped([0, 1, -1], [0], { hitboxes: [{ bone: "" }] })],
])("passes %s, with no game", async (_, spec) => {
  expect(await check(spec)).toMatchObject({ findings: [], skipped: [], checked: [{ resources: 1 }] });
});

test.each([
  ["parent-out-of-range", withBone(crab, "claw", { parent: 2 }), "claw"],
  ["parent-cycle", withBone(crab, "shell", { parent: "claw" }), "shell"],
  ["duplicate-bone", addBones(crab, { name: "Claw" }), "Claw"],
  ["pose-not-finite", withBone(crab, "claw", shifted(Number.NaN)), "claw"],
  ["remapping-index", remapped([0, 2]), "1"],
  ["remapping-index", remapped([0, -1]), "1"],
  ["remapping-short", remapped([0]), "mesh"],
  ["remapping-start", remapped([0, 1], [3]), "0"],
  ["remapping-start", remapped([0, 1, 0, 1], [2, 0], { meshes: [{}, {}] }), "1"],
  ["attachment-bone", { ...dangling(), meshes: [{}, {}] }, "muzzle"],
  ["attachment-bone", { ...current(), meshes: [{}, {}, { attachments: dangling().attachments }] }, "muzzle"],
  ["attachment-not-finite", withPoint(current(), "muzzle", { weight: Number.NaN }), "muzzle"],
  ["hitbox-bone", { ...crab, hitboxes: [{ bone: "leg" }] }, "leg"],
])("reports %s once", async (code, spec, place) => {
  expect((await check(spec)).findings).toMatchObject([{ code, place, severity: "error", symptom: "crashRisk" }]);
});

test("reports more influences than an attachment can hold", async () => {
  const { findings } = await check(edited("MDAT", ["m_attachments", 0, "value", "m_nInfluences"], 4));
  expect(findings[0]).toMatchObject({ code: "attachment-influences", found: "4", expected: "3" });
});

test("the entries of a mesh's morphs are not bones, but those on both sides of them are", async () => {
  const morphed = (table) => {
    const built = buildModelResource(remapped(table, [0], { hitboxes: [{ bone: "claw" }] }));
    return writeResource(built.withBlock("MDAT", built.kv3("MDAT").setIn(["m_morphSet"], "crab.vmorf")));
  };
  expect((await check(morphed([0, 1, 0, 1, 2, 3, 1]))).findings).toEqual([]);
  expect((await check(morphed([0, 2, 0, 1, 2, 3, 2]))).findings).toMatchObject([{ place: "1" }, { place: "6" }]);
});

test("suggests the bone that was probably meant", async () => {
  expect((await check(dangling())).findings[0].nearest[0]).toBe("hand_R");
});

test("bounds a fault that repeats", async () => {
  expect((await check(remapped(Array(5000).fill(9)))).findings).toHaveLength(20);
});

test.each([
  ["a truncated file", () => buildModel(current()).subarray(0, 900), "byte"],
  [
    "a pose with too few numbers",
    () => edited("DATA", ["m_modelSkeleton", "m_bonePosParent", 2], [1.5]),
    "m_bonePosParent",
  ],
  ["rig arrays of different lengths", () => edited("DATA", ["m_modelSkeleton", "m_nParent"], [-1]), "m_nParent"],
  ["text that does not parse", () => edited("DATA", ["m_modelInfo", "m_keyValueText"], "{ a = "), "m_keyValueText"],
])("all the rules together report %s once", async (_, bytes, named) => {
  expect((await run(modelRules, { [PATH]: bytes() })).findings).toMatchObject([
    { code: "unreadable", symptom: "crashRisk", message: expect.stringContaining(named) },
  ]);
});

test.each([
  ["a portrait point", () => [withPoint(current(), "portrait_camera", { bone: "easel" })], "attachment-bone"],
  ["a fault of the game's own model", () => [dangling(), dangling()], "attachment-bone"],
  ["a model that nothing loads", () => [{ "models/spare.vmdl_c": buildModel(dangling()) }], "attachment-bone"],
  ["a damaged model that nothing loads", () => [{ "models/spare.vmdl_c": new Uint8Array(40) }], "unused-unreadable"],
])("only notes %s", async (_, inputs, code) => {
  expect(
    (await run(modelRules, ...inputs())).findings.filter(
      (it) => it.rule === "model/structure" || it.severity !== "info",
    ),
  ).toMatchObject([{ code, severity: "info", impact: "none" }]);
});

test("a model at a new path counts once a loaded file names it", async () => {
  const hero = buildModel({ ...current(), external: { m_refAnimIncludeModels: ["models/spare.vmdl"] } });
  const { findings } = await run(
    modelStructure,
    { [PATH]: hero, "models/spare.vmdl_c": buildModel(dangling()) },
    gameOf(),
  );
  expect([codes(findings), findings[0].severity]).toEqual([["attachment-bone"], "error"]);
});
