import { buildModel } from "@modmend/fixtures/model";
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
  resized,
  rulesOf,
  run,
  shifted,
  turned,
  warnings,
  withBone,
  withoutCamera,
  withoutPoints,
  withPoint,
  withText,
} from "../test/scene.js";
import { modelRules } from "./all.js";
import { cameraInterface } from "./camera-interface.js";

const inherit = (...inputs) => run(cameraInterface, ...inputs);
const bare = () => withoutCamera(current());
const partial = () => withoutPoints(current(), /far_/);
const pointsOf = (mesh) => Object.fromEntries(mesh.attachments.map(({ name, influences }) => [name, influences]));
const vanilla = () => open(buildModel(current()));

test("gives a model with no camera the game's data, and its points in every mesh that lists any", async () => {
  const { model, findings } = await inherit({ ...bare(), meshes: [{}, { attachments: [] }, {}] });
  const expected = pointsOf(vanilla().meshes[0]);
  expect(model.meshes.map(pointsOf)).toEqual([expected, {}, expected]);
  for (const key of ["AttachmentCameraData", "CitadelCameraSettings_t"])
    expect(model.keyValues.source([key])).toBe(current().keyValues[key]);
  expect(findings).toEqual([]);
});

test("gives the points to a model that lists no attachment at all", async () => {
  expect((await inherit({ ...bare(), attachments: [] })).model.meshes[0].attachments).toHaveLength(12);
});

test("appends only the missing points, whatever the game calls them, and keeps the author's", async () => {
  const perch = { name: "perch_00", bone: "head", offset: [1, 2, 3] };
  const game = withText(
    { ...current(), attachments: [...current().attachments, perch] },
    {
      AttachmentCameraData:
        '[ { attachment_name = "near_00" }, { attachment_name = "perch_00" }, { attachment_name = "perch_00" } ]',
    },
  );
  const mod = withPoint(current(), "near_00", { offset: [9, 9, 9] });
  const { model } = await inherit(mod, game);
  const original = open(buildModel(mod));
  expect(pointsOf(model.meshes[0])).toMatchObject({ ...pointsOf(original.meshes[0]), perch_00: [{ bone: "head" }] });
  expect(model.meshes[0].attachments).toHaveLength(mod.attachments.length + 1);
  expect(model.resource.block("DATA")).toEqual(original.resource.block("DATA"));
});

test.each([
  ["a custom branch", addBones(bare(), { name: "antenna", parent: "head" }), current()],
  ["another bone order", { ...bare(), bones: bare().bones.toReversed() }, current()],
  ["a coordinate 0.0009 off", withBone(bare(), "root_motion", shifted(0.0009)), current()],
  ["another pose of a bone that no point hangs from", withBone(bare(), "head", turned(1)), current()],
  ["another parent of such a bone", withBone(bare(), "head", { parent: "spine_3" }), current()],
  ["a figure 9% larger", resized(bare(), 1.09), current()],
  ["cloth that was compiled under other names", bare(), addBones(current(), { name: "$cloth_m0p0" })],
  ["weights that sum to 1.0009", withPoint(partial(), "near_00", { weight: 1.0009 }), current()],
  ["a rotation of norm 1.0009", withPoint(partial(), "near_00", { rotation: [0, 0, 0, 1.0009] }), current()],
  ["a root-relative point", withPoint(partial(), "near_00", { bone: undefined }), current()],
  ["an invalid portrait", withPoint(partial(), "portrait_camera", { bone: "easel" }), current()],
])("accepts %s", async (_, mod, game) => {
  const result = await inherit(mod, game);
  expect([result.repairs.length, warnings(result)]).toEqual([1, []]);
});

test.each([
  ["pose-changed", withBone(bare(), "root_motion", shifted(0.0011)), "root_motion"],
  ["size-changed", resized(bare(), 1.11), "1.11 times"],
  ["parent-changed", withBone(addBones(bare(), { name: "floor" }), "root_motion", { parent: "floor" }), "root_motion"],
  [
    "bone-missing",
    { ...bare(), bones: [{ name: "shell" }], attachments: [], hitboxes: [], meshes: [{}] },
    "root_motion",
  ],
  ["external-parts", { ...bare(), external: { m_refMeshes: ["hat.vmesh"] } }, "hat.vmesh"],
  ["no-embedded-mesh", { ...bare(), meshes: [] }, "mesh"],
])("refuses a whole interface with %s, and reports a crash risk", async (code, mod, named) => {
  const { repairs, refusals, findings } = await inherit(mod);
  expect([repairs, refusals]).toMatchObject([[], [{ code, message: expect.stringContaining(named) }]]);
  expect(findings.slice(0, 2)).toMatchObject(Array(2).fill({ code: "camera-data-missing", symptom: "crashRisk" }));
});

test.each([
  ["is listed twice", { ...partial(), attachments: [...partial().attachments, { name: "near_00", bone: "head" }] }],
  ["follows no bone", withPoint(partial(), "near_00", { bone: "crane" })],
  ["is not finite", withPoint(partial(), "near_00", { offset: [Number.POSITIVE_INFINITY, 0, 0] })],
  ["has a negative weight", withPoint(partial(), "near_00", { weight: -1, blend: [{ bone: "head", weight: 2 }] })],
  ["has weights that sum to 1.0011", withPoint(partial(), "near_00", { weight: 1.0011 })],
  ["has a rotation of norm 1.0011", withPoint(partial(), "near_00", { rotation: [0, 0, 0, 1.0011] })],
])("refuses when an authored point %s", async (_, mod) => {
  expect(await inherit(mod)).toMatchObject({
    refusals: [{ code: "authored-point-invalid", place: "near_00" }],
    findings: [
      {
        code: "camera-points-missing",
        symptom: "cameraAim",
        message: expect.stringContaining("far_00, far_01, far_02"),
      },
      { code: "camera-point-invalid", place: "near_00" },
    ],
  });
});

test("does not mix the game's points with pivots in the other frame", async () => {
  expect(codes((await inherit(withoutPoints(current({ frame: "old" }), /far_/))).refusals)).toEqual(["frames-differ"]);
});

test("does not copy settings that are not numbers along with the rest", async () => {
  const game = withText(current(), { CitadelCameraSettings_t: '{ m_bone = "head" }' });
  expect(codes((await inherit(bare(), game)).refusals)).toEqual(["settings-not-numeric"]);
});

test.each([
  ["a missing portrait point", withoutPoints(current(), /portrait/), () => gameOf(), ["camera-points-missing"]],
  ["a point that the game's model lacks too", partial(), () => gameOf(partial()), []],
  ["an accessory", bare(), () => gameOf(withText(current(), { CitadelCameraSettings_t: undefined })), []],
  [
    "a prop",
    resized(partial(), 2),
    () => ({ ...gameOf(), [HEROES]: heroTable({ hero_crab: "crab.vmdl" }) }),
    ["camera-points-missing"],
  ],
])("neither repairs nor warns of %s", async (_, mod, game, noted) => {
  const result = await inherit(mod, game());
  expect([result.repairs, warnings(result), codes(result.findings)]).toEqual([[], [], noted]);
});

describe("after an earlier migration", () => {
  const unbound = () => withoutCamera(legacy());
  const boom = { name: "boom", parent: "head", position: [0, 5, 0], sphere: 0 };
  const craned = (spec) => withPoint(addBones(spec, boom), "near_00", { bone: "boom" });
  const game = () => gameOf(craned(current()), { sampled: current().bones });
  const seated = () => withBone(withBone(addBones(unbound(), boom), "head", turned(1)), "root_motion", shifted(3));

  test("restored bindings allow one change of size, over the bones that points hang from", async () => {
    const { repairs } = await run(modelRules, resized(addBones(unbound(), boom), 1.015), game());
    expect(rulesOf(repairs)).toEqual(["model/bindings", "camera/interface"]);
    const uneven = await run(modelRules, addBones(resized(unbound(), 1.015), boom), game());
    expect(uneven.refusals).toMatchObject([{ rule: "camera/interface", code: "size-not-uniform", place: "boom" }]);
  });

  test("a rebase lets sampled camera bones keep their authored frames", async () => {
    expect(rulesOf((await run(modelRules, seated(), game())).repairs)).toEqual([
      "model/rig-rebase",
      "camera/interface",
    ]);
  });

  test.each([
    ["pose-changed", shifted(0.0011)],
    ["parent-changed", { parent: "neck_0" }],
  ])("a rebase still refuses an unsampled camera bone with %s", async (code, change) => {
    const { refusals } = await run(modelRules, withBone(seated(), "boom", change), game());
    expect(refusals).toMatchObject([{ rule: "camera/interface", code, place: "boom" }]);
  });
});
