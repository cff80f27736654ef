import type { Quat, Vec3 } from "@modmend/pose";
import { rotate } from "@modmend/pose";
import { distance, dot, normalizeQuat, scaled, subtract } from "@modmend/pose/internal";
import { meanOf } from "../skin/bones.js";
import { sumOf } from "../skin/surface.js";

/** How one set of points was resized, mirrored and turned to become another. */
export interface Fit {
  /** The size of what was found over the size of what was expected. */
  scale: number;
  /** Whether left and right are exchanged. */
  mirrored: boolean;
  /** The turn that remains once any mirroring is undone. */
  degrees: number;
  /** The model-space axis that is nearest to that turn's. */
  axis: "X" | "Y" | "Z";
}

export type PointPair = readonly [found: Vec3, expected: Vec3];

const FEWEST_PAIRS = 6;
/** A share of the points' spread. When more is left unexplained, the two sets are different shapes, and no fit means anything. */
const MAX_RESIDUAL = 0.25;
/** A figure is nearly flat, so its mirror image is nearly a half turn. A mirror must explain clearly more than a turn. */
const MIRROR_ADVANTAGE = 0.85;
/** A hat, a cape or a wing pulls a few centres away from their bones. */
const KEPT_SHARE = 0.85;

/** The best similarity between paired points, or `undefined` when there are too few or none fits. */
export function fitPoints(pairs: readonly PointPair[]): Fit | undefined {
  if (pairs.length < FEWEST_PAIRS) return undefined;
  const turned = trimmedFit(pairs);
  const reflected = trimmedFit(pairs.map(([[x, y, z], expected]) => [[x, -y, z], expected]));
  const mirrored = reflected.residual < MIRROR_ADVANTAGE * turned.residual && turned.residual > 1e-6;
  const { scale, rotation, residual } = mirrored ? reflected : turned;
  if (!(residual <= MAX_RESIDUAL)) return undefined;
  const [x, y, z, w] = [Math.abs(rotation[0]), Math.abs(rotation[1]), Math.abs(rotation[2]), Math.abs(rotation[3])];
  const axis = z >= Math.max(x, y) ? "Z" : x >= y ? "X" : "Y";
  return { scale, mirrored, degrees: (360 * Math.acos(Math.min(1, w))) / Math.PI, axis };
}

function trimmedFit(pairs: readonly PointPair[]) {
  const { errors } = leastSquaresFit(pairs);
  const worstKept = errors.toSorted((a, b) => a - b)[Math.ceil(KEPT_SHARE * pairs.length) - 1] ?? 0;
  return leastSquaresFit(pairs.filter((_, index) => !((errors[index] ?? 0) > worstKept)));
}

function leastSquaresFit(pairs: readonly PointPair[]) {
  const [foundCentre, expectedCentre] = [meanOf(pairs.map((pair) => pair[0])), meanOf(pairs.map((pair) => pair[1]))];
  const centred = pairs.map(
    ([found, expected]): PointPair => [subtract(found, foundCentre), subtract(expected, expectedCentre)],
  );
  const spread = (side: 0 | 1) => Math.sqrt(sumOf(centred.map((pair) => dot(pair[side], pair[side]))));
  const [foundSpread, expectedSpread] = [spread(0), spread(1)];
  const unit = centred.map(
    ([found, expected]): PointPair => [scaled(found, 1 / foundSpread), scaled(expected, 1 / expectedSpread)],
  );
  const rotation = bestRotation(unit);
  const errors = unit.map(([found, expected]) => distance(found, rotate(rotation, expected)));
  return {
    scale: foundSpread / expectedSpread,
    rotation,
    errors,
    residual: Math.sqrt(sumOf(errors.map((error) => error ** 2))),
  };
}

/** Horn's method: the rotation is the leading eigenvector of a 4 × 4 matrix made from the pairs. */
function bestRotation(pairs: readonly PointPair[]): Quat {
  const row = (axis: 0 | 1 | 2) =>
    scaled(meanOf(pairs.map(([found, expected]) => scaled(found, expected[axis]))), pairs.length);
  const [[xx, xy, xz], [yx, yy, yz], [zx, zy, zz]] = [row(0), row(1), row(2)];
  // The points have a spread of 1, so adding 1 to the diagonal leaves no eigenvalue negative.
  let matrix: Quat[] = [
    [1 + xx - yy - zz, xy + yx, zx + xz, yz - zy],
    [xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz],
    [zx + xz, yz + zy, 1 - xx - yy + zz, xy - yx],
    [yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz],
  ];
  const product = (a: Quat, b: Quat | undefined) => sumOf(a.map((value, index) => value * (b?.[index] ?? 0)));
  // Squaring it again and again leaves every row a multiple of that eigenvector.
  for (let round = 0; round < 24; round++) {
    const [a, b, c, d] = matrix;
    const norm = sumOf(matrix.map((each) => product(each, each)));
    matrix = matrix.map((each) => [
      product(each, a) / norm,
      product(each, b) / norm,
      product(each, c) / norm,
      product(each, d) / norm,
    ]);
  }
  return normalizeQuat(matrix.reduce((best, each) => (product(each, each) > product(best, best) ? each : best)));
}
