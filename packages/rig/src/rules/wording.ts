import type { Vec3 } from "@modmend/pose";

/** One fault can touch every bone or shell. The worst few say where to look, and the scores have the rest. */
const MAX_FINDINGS = 5;

export function worstOf<T>(items: readonly T[], measure: (item: T) => number): T[] {
  return items.toSorted((a, b) => measure(b) - measure(a) || 0).slice(0, MAX_FINDINGS);
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function percent(share: number): string {
  return `${rounded(100 * share)}%`;
}

export function placeOf({ mesh, at }: { mesh: string; at: Vec3 }): string {
  return `${mesh} at (${at.map((coordinate) => Number(coordinate.toFixed(1))).join(", ")})`;
}
