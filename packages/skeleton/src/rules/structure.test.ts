import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { skeletonRules, skeletonStructure } from "../index.js";
import { expectSilence, runOnPair } from "../test/expectations.js";
import { changed, OLD_ROBOT, ROBOT, skeleton } from "../test/robot.js";

const claw = (change) => changed(OLD_ROBOT, "claw", change);
const withPoses = (poses) => ({ bones: OLD_ROBOT, extra: { m_parentSpaceReferencePose: poses } });

const DAMAGED = [
  ["parent-out-of-range", claw({ parent: 5 }), "Bone claw has parent 5; it must be -1 to 4."],
  ["parent-out-of-range", claw({ parent: -2 }), "Bone claw has parent -2"],
  [
    "parent-cycle",
    changed(OLD_ROBOT, "mast", { parent: "claw" }),
    "Bone mast is its own ancestor (mast > claw > boom > mast)",
  ],
  ["duplicate-name", claw({ name: "BOOM" }), "Bone BOOM is listed at positions 3 and 4"],
  ["pose-not-finite", claw({ position: [Number.NaN, 0, 0] }), "Bone claw has NaN in its local pose"],
  [
    "rotation-invalid",
    claw({ rotation: [0, 0, 0, 1.0011] }),
    "Bone claw has a local rotation of norm 1.0011; it must be within 0.001 of 1.",
  ],
  ["lod-count-out-of-range", { bones: ROBOT, lowLodCount: 6 }, "6 bones at low detail; the count must be 0 to 5"],
  [
    "weight-not-finite",
    { bones: OLD_ROBOT, masks: [{ id: "grip", weights: { claw: Number.NaN } }] },
    "Mask grip gives bone claw the weight NaN",
  ],
  ["pose-dimensions", withPoses([]), "has 0 entries for 5 bones"],
  ["pose-dimensions", withPoses(OLD_ROBOT.map(() => [0, 0, 0])), "has 3 numbers for bone base, but a pose needs 8"],
  ["length-mismatch", { bones: OLD_ROBOT, extra: { m_parentIndices: [-1] } }, "has 1 entries for 5 bones"],
];

test.each(DAMAGED)("reports %s without a game", async (code, mod, message) => {
  const { findings } = await testRule(skeletonStructure, { mod: skeleton(mod) });
  expect(findings).toMatchObject([{ code, message: expect.stringContaining(message), impact: "defect" }]);
});

test.each(DAMAGED)("no repair is made of a skeleton with %s", async (code, mod) => {
  expect(await runOnPair(skeletonRules, mod, ROBOT)).toMatchObject({ repairs: [], findings: [{ code }] });
});

test("a cut-off file is reported once", async () => {
  const { findings } = await runOnPair(skeletonRules, ROBOT, ROBOT, { mod: skeleton(OLD_ROBOT).slice(0, 90) });
  expect(findings).toMatchObject([{ code: "unreadable", symptom: "crashRisk" }]);
});

test("a fault that the game's own file has is only information", async () => {
  const bones = claw({ name: "boom" });
  expect((await runOnPair(skeletonRules, bones, bones)).findings).toMatchObject([
    { code: "duplicate-name", severity: "info" },
  ]);
});

test("a fault on every bone is not repeated without end", async () => {
  const bones = Array.from({ length: 50 }, (_, index) => ({ name: `rivet${index}`, parent: 99 }));
  expect((await testRule(skeletonStructure, { mod: skeleton(bones) })).findings).toHaveLength(10);
});

test("is silent on several roots, children before parents, and a nearly unit rotation", async () => {
  const bones = [...claw({ rotation: [0, 0, 0, 1.0009] }).toReversed(), { name: "drone" }];
  expectSilence(await testRule(skeletonStructure, { mod: skeleton(bones) }));
});

test.skipIf(!hasCorpus())("a real skeleton over itself gives nothing from any rule", async () => {
  const bytes = readCorpus("source2/resources/ak47.vnmskel_c");
  expectSilence(await testRule(skeletonRules, { mod: bytes, game: bytes }));
});
