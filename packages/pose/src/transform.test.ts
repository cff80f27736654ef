import fc from "fast-check";
import { expect, test } from "vitest";
import {
  angleBetween,
  compose,
  IDENTITY,
  invert,
  invertMatrix,
  multiplyMatrices,
  poseExcess,
  quatFromAxisAngle,
  relativeTo,
  rotate,
  toMatrix,
  transformPoint,
} from "./index.js";
import { multiplyQuats } from "./quaternion.js";
import { isFiniteTransform } from "./transform.js";
import { distance, dot, largestDifference } from "./vector.js";

const between = (min, max) => fc.double({ min, max, noNaN: true });
const point = fc.tuple(between(-100, 100), between(-100, 100), between(-100, 100));
const axis = fc.tuple(between(-1, 1), between(-1, 1), between(0.1, 1));
const transform = fc.record({
  position: point,
  rotation: fc.tuple(axis, between(-6, 6)).map(([about, angle]) => quatFromAxisAngle(about, angle)),
  scale: between(0.5, 2),
});
const EXACT = { distance: 1e-9, angle: 1e-9, scale: 1e-9 };
const seeded = { seed: 4, numRuns: 60 };
const Y_UP = [0.5, 0.5, 0.5, 0.5];

test("a model's root rotation turns (x, y, z) into (z, x, y)", () => {
  expect(rotate(Y_UP, [-30, 70, -1])).toEqual([-1, -30, 70]);
});

test("the right-hand rotation of a product acts first", () => {
  const h = Math.SQRT1_2;
  expect(largestDifference(multiplyQuats(Y_UP, [0, 0, -h, h]), [0, h, 0, h])).toBeLessThan(1e-15);
});

test("an inverse bind is three rows of four", () => {
  const inverse = invertMatrix(toMatrix({ position: [-0.518, 0, 0], rotation: Y_UP, scale: 1 }));
  expect(largestDifference(inverse, [0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0.518])).toBeLessThan(1e-15);
});

test("transforms and their matrices compose and invert alike", () => {
  const property = fc.property(transform, transform, point, (a, b, p) => {
    const expected = transformPoint(a, transformPoint(b, p));
    expect(distance(transformPoint(compose(a, b), p), expected)).toBeLessThan(1e-9);
    const product = multiplyMatrices(toMatrix(a), toMatrix(b));
    const mapped = [0, 4, 8].map((row) => dot(product.slice(row, row + 3), p) + product[row + 3]);
    expect(distance(mapped, expected)).toBeLessThan(1e-9);
    expect(largestDifference(invertMatrix(toMatrix(a)), toMatrix(invert(a)))).toBeLessThan(1e-9);
    expect(poseExcess(compose(a, relativeTo(a, b)), b, EXACT)).toBeUndefined();
  });
  fc.assert(property, seeded);
});

test("angles ignore sign and norm, and stay exact when tiny", () => {
  expect(
    angleBetween(
      Y_UP,
      Y_UP.map((component) => -1.0000001 * component),
    ),
  ).toBeLessThan(1e-15);
  expect(angleBetween(IDENTITY.rotation, quatFromAxisAngle([1, 2, 3], 1e-9))).toBeCloseTo(1e-9, 15);
  expect(angleBetween(IDENTITY.rotation, [0, 0, 0, 0])).toBeNaN();
});

test("what has no inverse gives numbers that are not finite", () => {
  const flat = { ...IDENTITY, scale: 0 };
  expect(isFiniteTransform(flat)).toBe(true);
  expect(isFiniteTransform(invert(flat))).toBe(false);
  expect(invertMatrix(toMatrix(flat)).some(Number.isFinite)).toBe(false);
});
