import { buildClip, buildSkeleton } from "@modmend/fixtures/animation";
import { buildModel, buildModelResource } from "@modmend/fixtures/model";
import { writeResource } from "@modmend/resource";
import { hashName } from "@modmend/resource/model";
import { expect, test } from "vitest";
import {
  addBones,
  current,
  gameOf,
  legacy,
  open,
  PATH,
  resized,
  rulesOf,
  run,
  SKELETON,
  warnings,
  withBone,
  withoutPoints,
  withPoint,
  withText,
} from "../test/scene.js";
import { modelRules } from "./all.js";
import { cameraControlBone } from "./camera-control-bone.js";

const dolly = { name: "dolly", position: [-40, 0, 70], sphere: 0, flags: 0x60 };
const plain = (spec = current()) => ({ ...spec, hitboxes: [] });
const mod = () => withoutPoints(plain(), /far_00/);
const gameModel = () => withPoint(addBones(plain(), dolly), "far_00", { bone: "dolly" });
const game = (spec = gameModel()) => gameOf(spec, { sampled: current().bones });
const inData = (path, value) => {
  const built = buildModelResource(mod());
  return { [PATH]: writeResource(built.withBlock("DATA", built.kv3("DATA").setIn(path, value))) };
};

test("appends the game's bone to the rig, the mesh and the remapping, so that the point can follow", async () => {
  const result = await run(modelRules, mod(), game());
  const { model, repairs } = result;
  const [original, vanilla] = [mod(), gameModel()].map((spec) => open(buildModel(spec)));
  expect([rulesOf(repairs), warnings(result)]).toEqual([["camera/control-bone", "camera/interface"], []]);
  expect(model.rig).toEqual([...original.rig, vanilla.rig.at(-1)]);
  expect(model.remapping).toEqual({ starts: [0], table: [...original.remapping.table, original.rig.length] });
  expect(model.meshes[0].bones.map((bone) => bone.inverseBind)).toEqual(
    vanilla.meshes[0].bones.map((bone) => bone.inverseBind),
  );
  expect(model.meshes[0].attachments.at(-1)).toMatchObject({ name: "far_00", influences: [{ bone: "dolly" }] });
});

test("says nothing when the model has the point on a bone of its own", async () => {
  expect(await run(cameraControlBone, plain(), game())).toMatchObject({ repairs: [], refusals: [] });
});

const constraint = `[ { m_targets = [ { m_nBoneHash = ${hashName("dolly")} } ] } ]`;
const neighbour = (files) => ({ mods: [{ id: "neighbour", files }] });

test.each([
  ["bindings-differ", "none", () => [withoutPoints(plain(legacy()), /far_00/), game()]],
  ["bindings-differ", "crab", () => [{ ...mod(), skeleton: "crab.vnmskel" }, game()]],
  ["skeleton-overridden", "neighbour", () => [mod(), game(), neighbour({ [SKELETON]: buildSkeleton(current()) })]],
  [
    "own-animation",
    "a.vnmclip_c",
    () => [{ [PATH]: buildModel(mod()), "a.vnmclip_c": buildClip({ skeleton: SKELETON }) }, game()],
  ],
  ["external-parts", "moves.vmdl", () => [{ ...mod(), external: { m_refAnimIncludeModels: ["moves.vmdl"] } }, game()]],
  ["external-parts", "moves.vseq", () => [{ ...mod(), external: { m_refSequenceGroups: ["moves.vseq"] } }, game()]],
  ["bone-drivers", "morphs", () => [inData(["m_boneFlexDrivers"], [{}]), game()]],
  ["rig-schema", "mod's rig", () => [inData(["m_modelSkeleton", "m_boneTint"], []), game()]],
  ["mesh-constraints", "mod's model", () => [{ ...mod(), meshes: [{ constrained: ["head"] }] }, game()]],
  ["mesh-constraints", "game's model", () => [mod(), game({ ...gameModel(), meshes: [{ constrained: ["head"] }] })]],
  ["mesh-count", "mod's model", () => [{ ...mod(), meshes: [{}, {}] }, game()]],
  ["mesh-count", "game's model", () => [mod(), game({ ...gameModel(), meshes: [{}, {}] })]],
  ["remapping-layout", "25 entries for 24", () => [{ ...mod(), hitboxes: [{ bone: "head" }] }, game()]],
  ["control-not-isolated", "child of head", () => [mod(), game(withBone(gameModel(), "dolly", { parent: "head" }))]],
  [
    "control-not-isolated",
    "parent of lens",
    () => [mod(), game(addBones(gameModel(), { name: "lens", parent: "dolly" }))],
  ],
  ["control-not-isolated", "geometry", () => [mod(), game(withBone(gameModel(), "dolly", { sphere: 0.01 }))]],
  ["control-not-isolated", "does not list", () => [mod(), game({ ...gameModel(), meshes: [{ bones: ["head"] }] })]],
  [
    "control-not-isolated",
    "constraint",
    () => [mod(), game(withText(gameModel(), { BoneConstraintList: constraint }))],
  ],
  ["size-changed", "2 times", () => [resized(mod(), 2), game()]],
])("refuses with %s, naming %s", async (code, named, inputs) => {
  expect(await run(cameraControlBone, ...inputs())).toMatchObject({
    repairs: [],
    refusals: [{ code, message: expect.stringContaining(named) }],
  });
});
