import { buildModel, buildModelResource, cameraPoints } from "@modmend/fixtures/model";
import { kv3 } from "@modmend/kv3";
import { writeResource } from "@modmend/resource";
import { expect, test } from "vitest";
import {
  addBones,
  codes,
  current,
  gameOf,
  HEROES,
  heroTable,
  open,
  PATH,
  run,
  shifted,
  turn,
  turned,
  warnings,
  withBone,
  withoutPoints,
  withPoint,
} from "../test/scene.js";
import { cameraFrame } from "./camera-frame.js";

const OLD = [-0.5, -0.5, -0.5, 0.5];
const old = () => current({ frame: "old" });
const migrate = (...inputs) => run(cameraFrame, ...inputs);
const pivotsAt = (spec, rotation) =>
  withPoint(withPoint(spec, "standing_pivot", { rotation }), "crouching_pivot", { rotation });
const numbers = (mesh) =>
  mesh.attachments.flatMap(({ influences }) => influences.flatMap((it) => [...it.offset, ...it.rotation]));

test("carries every root point of every mesh into the current frame, and changes nothing else", async () => {
  const twice = (spec) => ({ ...spec, meshes: [{}, {}] });
  const { model, repairs } = await migrate(twice(old()));
  const [original, expected] = [old(), current()].map((spec) => open(buildModel(twice(spec))));
  for (const mesh of model.meshes)
    expect(numbers(mesh)).toEqual(numbers(expected.meshes[0]).map((it) => expect.closeTo(it, 5)));
  expect(model.resource.block("DATA")).toEqual(original.resource.block("DATA"));
  expect(repairs[0].proof).toEqual({ points: cameraPoints().length, meshes: 2 });
});

test("keeps the author's own position, and the slots that are not active", async () => {
  const built = buildModelResource(withPoint(old(), "standing_pivot", { offset: [1, 140, 3] }));
  const spare = ["m_attachments", 0, "value", "m_vInfluenceOffsets", 1];
  const { model } = await migrate({
    [PATH]: writeResource(built.withBlock("MDAT", built.kv3("MDAT").setIn(spare, [7, 8, 9]))),
  });
  expect(model.meshes[0].attachments[0].influences[0].offset).toEqual([3, 1, 140]);
  expect(model.meshes[0].data.getIn(spare).numbers()).toEqual([7, 8, 9]);
});

test.each([
  ["pivots 0.00019 radians off", pivotsAt(old(), turn(OLD, 0.00019))],
  [
    "pivots of the other sign",
    pivotsAt(
      old(),
      OLD.map((it) => -it),
    ),
  ],
  ["a root 0.0009 radians off", withBone(old(), "root_motion", turned(0.0009))],
  ["a root scale 0.0009 off", withBone(old(), "root_motion", { scale: 1.0009 })],
  ["a root somewhere else", withBone(old(), "root_motion", shifted(-0.5))],
  [
    "reordered and added bones",
    addBones({ ...old(), bones: old().bones.toReversed() }, { name: "antenna", parent: "head" }),
  ],
])("accepts %s", async (_, spec) => {
  expect((await migrate(spec)).repairs).toHaveLength(1);
});

test.each([
  ["a current model", current(), current()],
  ["the author's own pivots beside current points", pivotsAt(current(), turn(OLD, 0.00021)), current()],
  ["a game from before the update", old(), old()],
  ["a game with only one pivot in the new frame", old(), withPoint(current(), "crouching_pivot", { rotation: OLD })],
])("says nothing of %s", async (_, mod, game) => {
  expect(await migrate(mod, game)).toMatchObject({ repairs: [], findings: [], refusals: [] });
});

test.each([
  ["mixed-pivots", withPoint(old(), "crouching_pivot", { rotation: [0, 0, 0, 1] }), "crouching_pivot"],
  ["mixed-pivots", pivotsAt(old(), turn(OLD, 0.00021)), "standing_pivot"],
  ["mixed-pivots", withoutPoints(old(), /standing/), "standing_pivot"],
  ["mixed-pivots", { ...old(), meshes: [{}, { name: "hat", attachments: cameraPoints() }] }, "hat"],
  ["blended-root-point", withPoint(old(), "aim", { blend: [{ bone: "head" }] }), "aim"],
  ["blended-root-point", withPoint(old(), "muzzle", { blend: [{ bone: "root_motion" }] }), "muzzle"],
  ["blended-root-point", withPoint(old(), "aim", { rootRelative: true }), "aim"],
  ["root-axes-differ", withBone(old(), "root_motion", turned(0.0011)), "root_motion"],
  ["root-axes-differ", withBone(old(), "root_motion", { scale: 1.0011 }), "root_motion"],
  ["root-unusable", withBone(addBones(old(), { name: "floor" }), "root_motion", { parent: "floor" }), "root_motion"],
  ["point-encoding", withPoint(old(), "aim", { offset: [Number.NaN, 0, 0] }), "aim"],
  ["point-not-preserved", withPoint(old(), "aim", { rotation: [1000.1, 777.7, 0.3, 0.001] }), "aim"],
  ["external-parts", { ...old(), external: { m_refMeshes: ["hat.vmesh"] } }, "hat.vmesh"],
])("refuses with %s", async (code, spec, named) => {
  expect(await migrate(spec)).toMatchObject({
    repairs: [],
    refusals: [{ code, message: expect.stringContaining(named) }],
    findings: [{ code: "old-camera-frame", severity: "warning", symptom: "cameraAim" }],
  });
});

test("refuses offsets that are stored as integers", async () => {
  const built = buildModelResource(old());
  const data = built.kv3("MDAT").setIn(["m_attachments", 0, "value", "m_vInfluenceOffsets", 0], kv3.from([0, 80, 0]));
  expect(codes((await migrate({ [PATH]: writeResource(built.withBlock("MDAT", data)) })).refusals)).toEqual([
    "point-encoding",
  ]);
});

test("only notes the old frame of a prop that it cannot migrate", async () => {
  const game = { ...gameOf(), [HEROES]: heroTable({ hero_crab: "models/crab.vmdl" }) };
  const result = await migrate(withoutPoints(old(), /standing/), game);
  expect([codes(result.findings), warnings(result)]).toEqual([["old-camera-frame"], []]);
});
