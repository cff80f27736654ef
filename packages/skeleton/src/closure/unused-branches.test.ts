import { IDENTITY } from "@modmend/pose";
import { expect, test } from "vitest";
import { proveUnusedBranches } from "../index.js";
import { changed, ROBOT, skeleton, skeletonIn } from "../test/robot.js";

const prove = (bones, mapped) => proveUnusedBranches(skeletonIn(skeleton(bones)).bones, mapped);
const MAPPED = ["base", "MAST", "wheel"];
const clawOff = (by) => changed(ROBOT, "claw", { world: { ...IDENTITY, position: [30, by, 40] } });

test("a whole branch below a mapped bone is unused", () => {
  expect(prove(clawOff(0.0029), MAPPED)).toEqual({ unused: new Set(["boom", "claw"]) });
});

test.each([
  ["branch-has-mapped-bone", ROBOT, [...MAPPED, "claw"], { bone: "boom", found: "claw" }],
  ["branch-unanchored", [...ROBOT, { name: "drone" }], MAPPED, { bone: "drone" }],
  ["branch-reference-invalid", clawOff(0.0031), MAPPED, { bone: "claw", limit: 0.003 }],
  ["branch-reference-invalid", changed(ROBOT, "claw", { rotation: [0, 0, 0, 2] }), MAPPED, { bone: "claw" }],
  ["branch-reference-invalid", changed(ROBOT, "boom", { parent: "claw" }), MAPPED, { bone: "boom" }],
])("refuses with %s (%#)", (code, bones, mapped, values) => {
  expect(prove(bones, mapped).refusals).toMatchObject([{ code, values }]);
});
