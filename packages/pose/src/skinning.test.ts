import { expect, test } from "vitest";
import { bindError, IDENTITY, invert, quatFromAxisAngle, skinningPalette, skinPositions, toMatrix } from "./index.js";
import { largestDifference } from "./vector.js";

const elbow = { ...IDENTITY, position: [10, 0, 0] };
const inverseBind = toMatrix(invert(elbow));
const bent = { ...elbow, rotation: quatFromAxisAngle([0, 0, 1], Math.PI / 2) };
const palette = skinningPalette([
  { world: IDENTITY, inverseBind: toMatrix(IDENTITY) },
  { world: bent, inverseBind },
]);
const positions = new Float32Array([14, 0, 0, 14, 0, 2]);

test("blends the bones of each vertex by weight", () => {
  const skinned = skinPositions(
    { positions, joints: [1, 99, 0, 1], weights: [1, 0, 0.25, 0.75], influences: 2 },
    palette,
  );
  expect(largestDifference(skinned, [10, 4, 0, 11, 3, 2])).toBeLessThan(1e-12);
});

test("without weights a vertex follows its first bone", () => {
  const skinned = skinPositions({ positions, joints: [1, 0, 0, 1], influences: 2 }, palette);
  expect(largestDifference(skinned, [10, 4, 0, 14, 0, 2])).toBeLessThan(1e-12);
});

test("a bone outside the palette spoils only its own vertex", () => {
  const skinned = skinPositions({ positions, joints: [2, 0], influences: 1 }, palette);
  expect([...skinned]).toEqual([Number.NaN, Number.NaN, Number.NaN, 14, 0, 2]);
});

test("measures how far an inverse bind is from its bone", () => {
  expect(bindError({ world: elbow, inverseBind })).toBe(0);
  expect(bindError({ world: { ...elbow, position: [10, 0.5, 0] }, inverseBind })).toBe(0.5);
});
