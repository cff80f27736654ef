import { LIMITS } from "../limits.js";
import { sumOf } from "../skin/surface.js";
import type { Shell } from "./shells.js";

/** A share of the volume that a shell's area could enclose. Two-sided cards are closed and flat, so their sign is rounding. */
const FLAT = 1e-4;
/** On a few triangles, smoothing alone can tip the normals over. */
const FEWEST_TRIANGLES = 8;

export function hasVolume({ closed, volume, area }: Shell): boolean {
  return closed && Math.abs(volume) > FLAT * area ** 1.5;
}

/** An outline is drawn from a hull that is inside out on purpose. */
function isOutline({ material, mesh }: Shell): boolean {
  return /outline/i.test(`${material} ${mesh}`);
}

export function isInsideOut(shell: Shell): boolean {
  return hasVolume(shell) && shell.volume < 0 && !isOutline(shell);
}

export function hasOpposedNormals(shell: Shell): boolean {
  return shell.triangles >= FEWEST_TRIANGLES && shell.opposedShare > LIMITS.opposedNormals && !isOutline(shell);
}

export function areaOf(shells: readonly Shell[]): number {
  return sumOf(shells.map(({ area }) => area));
}
