import { kv3, sameKv3Encoding } from "@modmend/kv3";
import { Kv3Type } from "@modmend/kv3/internal";
import { expect, test } from "vitest";
import { poseDrift, skeletonRules } from "../index.js";
import { expectRefusal, runOnPair } from "../test/expectations.js";
import { changed, OLD_ROBOT, posesByName, ROBOT, skeleton, skeletonIn, turn, weightsByMask } from "../test/robot.js";

const mast = (change) => changed(OLD_ROBOT, "mast", change);
const drifted = mast({ rotation: turn(0.00019) });
const clawAside = (by) => {
  const { world } = posesByName(skeleton(drifted)).claw;
  return changed(drifted, "claw", { world: { ...world, position: world.position.with(1, world.position[1] + by) } });
};

test.each([
  ["rotation, which moves the claw by 0.0057", drifted],
  ["translation", mast({ rotation: turn(0.0001), position: [0.0007, 0.0007, 40] })],
  ["scale", mast({ scale: 1.0009 })],
  ["model-space position", clawAside(0.0009)],
])("adopts the game's order and keeps a drifted %s", async (_, mod) => {
  const { output, repairs, refusals } = await runOnPair(skeletonRules, mod, ROBOT);
  expect({ repairs, refusals }).toMatchObject({ repairs: [{ rule: "skeleton/pose-drift" }], refusals: [] });
  expect(Object.keys(posesByName(output))).toEqual(ROBOT.map(({ name }) => name));
  expect(posesByName(output)).toEqual(posesByName(skeleton(mod)));
});

test("keeps the author's encoding and mask weights, and takes a new bone from the game", async () => {
  const doubles = posesOf(drifted).map(({ position, scale, rotation }) =>
    kv3.array([...position, scale, ...rotation], Kv3Type.Float64),
  );
  const mod = {
    bones: drifted,
    masks: [{ id: "grip", weights: { claw: 0.5 } }],
    extra: { m_parentSpaceReferencePose: doubles },
  };
  const game = {
    bones: [...ROBOT, { name: "attachWorld", parent: "base", position: [0, 0, 3] }],
    masks: [{ id: "grip", weights: { claw: 1 } }],
  };
  const { output } = await runOnPair(poseDrift, mod, game);
  expect(sameKv3Encoding(skeletonIn(output).data.array("m_parentSpaceReferencePose").array(1), doubles[2])).toBe(true);
  expect(posesByName(output).attachWorld.local.position).toEqual([0, 0, 3]);
  expect(weightsByMask(output)).toEqual({ grip: { claw: 0.5 } });
});

function posesOf(bones) {
  return skeletonIn(skeleton(bones)).bones.map(({ local }) => local);
}

test.each([
  ["pose-too-far", mast({ rotation: turn(0.00021) }), /mast.*0\.00021 radians; the limit is 0\.0002/],
  [
    "pose-too-far",
    mast({ rotation: turn(0.0001), position: [0.0008, 0.0008, 40] }),
    /mast.*0\.001131 units; the limit is 0\.001/,
  ],
  ["pose-too-far", mast({ scale: 1.0011 }), /mast.*scale differs by 0\.0011/],
  ["pose-too-far", clawAside(0.0011), /claw.*model-space.*0\.0068 units; the limit is 0\.0067/],
  ["pose-too-far", changed(drifted, "boom", { rotation: turn(0.0001) }), /boom.*model-space.*0\.00029 radians/],
  ["skeleton-damaged", mast({ rotation: [0, 0, 0, 1.0011] }), /mast has a local rotation of norm 1\.0011/],
  ["skeleton-damaged", mast({ position: [Number.NaN, 0, 0] }), /mast has NaN/],
  ["parent-changed", changed(drifted, "claw", { parent: "mast" }), /claw has parent mast/],
  ["bone-unmatched", [...drifted, { name: "cape", parent: "base" }], /cape/],
])("refuses with %s (%#)", async (code, mod, message) => {
  expectRefusal(await runOnPair(poseDrift, mod, ROBOT), code, message);
});
