import { groupBy, type Part } from "./part.js";

/** Which part of one tree is which part of another. */
export class Pairs {
  readonly forward = new Map<Part, Part>();
  readonly backward = new Map<Part, Part>();

  /** Pairs two parts, unless either is taken. */
  add(a: Part, b: Part): void {
    if (this.forward.has(a) || this.backward.has(b)) return;
    this.forward.set(a, b);
    this.backward.set(b, a);
  }

  /**
   * Pairs the free parts that have equal keys, in order. `unique` takes only keys that occur once on each side, and
   * `even` only those that occur equally often.
   */
  addByKey(
    left: readonly Part[],
    right: readonly Part[],
    keyOf: (part: Part, side: "left" | "right") => string | number | undefined,
    only?: "unique" | "even",
  ): void {
    const others = groupBy(right, (part) => (this.backward.has(part) ? undefined : keyOf(part, "right")));
    if (others.size === 0) return;
    for (const [key, ours] of groupBy(left, (part) => (this.forward.has(part) ? undefined : keyOf(part, "left")))) {
      const theirs = others.get(key) ?? [];
      if ((only && ours.length !== theirs.length) || (only === "unique" && ours.length > 1)) continue;
      for (let index = 0; index < Math.min(ours.length, theirs.length); index++) {
        this.add(ours[index] as Part, theirs[index] as Part);
      }
    }
  }
}
