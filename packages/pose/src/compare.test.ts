import { expect, test } from "vitest";
import {
  compose,
  describeExcess,
  driftBound,
  fitUniformSize,
  hasValidRotation,
  IDENTITY,
  POSE_DRIFT,
  poseExcess,
  quatFromAxisAngle,
  SAME_POSE,
  WORLD_AGREEMENT,
} from "./index.js";
import { distance, scaled } from "./vector.js";

const turned = (angle) => ({ ...IDENTITY, rotation: quatFromAxisAngle([0, 0, 1], angle) });
const moved = (...position) => ({ ...IDENTITY, position });
const changes = {
  coordinate: (by) => moved(by, by, by),
  distance: (by) => moved(0.6 * by, 0.8 * by, 0),
  scale: (by) => ({ ...IDENTITY, scale: 1 + by }),
  component: (by) => ({ ...IDENTITY, rotation: [by, 0, 0, -1] }),
  angle: turned,
};

test.each([
  ["coordinate", 0.001, SAME_POSE],
  ["scale", 0.001, SAME_POSE],
  ["component", 0.00001, SAME_POSE],
  ["distance", 0.001, POSE_DRIFT],
  ["scale", 0.001, POSE_DRIFT],
  ["angle", 0.0002, POSE_DRIFT],
  ["distance", 0.003, WORLD_AGREEMENT],
  ["scale", 0.001, WORLD_AGREEMENT],
  ["angle", 0.0002, WORLD_AGREEMENT],
])("%s is limited to %s", (measure, limit, tolerance) => {
  const excessAt = (by) => poseExcess(changes[measure](by), IDENTITY, tolerance);
  expect(excessAt(0.99 * limit)).toBeUndefined();
  expect(excessAt(1.01 * limit)).toEqual({ measure, limit, found: expect.closeTo(1.01 * limit, 10) });
  expect(excessAt(Number.NaN)).toMatchObject({ measure, found: Number.NaN });
});

test("an excess never reads as equal to its limit", () => {
  expect(describeExcess({ measure: "angle", found: 0.123456, limit: 0.0002 })).toBe(
    "the rotation differs by 0.1235 radians; the limit is 0.0002",
  );
  expect(describeExcess({ measure: "scale", found: 0.00100001, limit: 0.001 })).toContain("0.00100001;");
});

test("a rotation's norm must be within 0.001 of 1", () => {
  const valid = (w) => hasValidRotation({ rotation: [0, 0, 0, w] });
  expect([1.0009, -0.9991, 1.0011, 0, Number.NaN].map(valid)).toEqual([true, true, false, false, false]);
});

test("the drift bound is what the parent's and the bone's own drift can explain, plus rounding", () => {
  const locals = [moved(100, 0, 0), moved(100, 0.0005, 0)];
  const parents = [IDENTITY, { ...turned(0.0001), position: [0, 0.002, 0] }];
  const found = distance(compose(parents[0], locals[0]).position, compose(parents[1], locals[1]).position);
  expect(driftBound(locals, parents)).toBeCloseTo(found + 0.001, 6);
  expect(driftBound(locals, [IDENTITY, { ...IDENTITY, scale: 1.001 }])).toBeCloseTo(0.001 + 0.1 + 0.0005005, 8);
  expect(driftBound(locals, undefined)).toBe(0.001);
});

test("one size change fits within 2%, with 0.002 left over", () => {
  const resized = (factor) =>
    [
      [40, 0, 0],
      [0, 9, 3],
    ].map((offset) => [scaled(offset, factor), offset]);
  expect([0.979, 0.981, 1.019, 1.021].map((factor) => fitUniformSize(resized(factor)).fits)).toEqual([
    false,
    true,
    true,
    false,
  ]);
  const withStray = (by) =>
    fitUniformSize([
      ...resized(1.01),
      [
        [by, 0, 0],
        [0, 0, 0],
      ],
    ]);
  expect(withStray(0.0019)).toMatchObject({ fits: true, factor: expect.closeTo(1.01, 9) });
  expect(withStray(0.0021)).toMatchObject({ fits: false, worst: 2 });
  expect(withStray(Number.NaN)).toMatchObject({ fits: false, worst: 2 });
});
