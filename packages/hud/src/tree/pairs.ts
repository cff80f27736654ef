import type { Part } from "./part.js";

/** Some parts of each of two trees. */
export interface Sides {
  readonly left: readonly Part[];
  readonly right: readonly Part[];
}

export type KeyOf = (part: Part, side: keyof Sides) => string | number | undefined;

interface Group {
  ours: Part[] | undefined;
  readonly theirs: Part[];
}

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

  /** Those of both lists that have no partner yet, or `undefined` when either list has none. */
  free({ left, right }: Sides): Sides | undefined {
    const ours = left.filter((part) => !this.forward.has(part));
    const theirs = ours.length > 0 ? right.filter((part) => !this.backward.has(part)) : ours;
    return theirs.length > 0 ? { left: ours, right: theirs } : undefined;
  }

  /**
   * Pairs the parts that have equal keys, in order, and returns those that stay free. All must be free to begin with.
   * `unique` takes only keys that occur once on each side, and `even` only those that occur equally often.
   */
  addByKey(parts: Sides | undefined, keyOf: KeyOf, only?: "unique" | "even"): Sides | undefined {
    if (!parts) return undefined;
    const others = new Map<ReturnType<KeyOf>, Group>();
    parts.right.forEach((part) => {
      const key = keyOf(part, "right");
      const group = others.get(key);
      if (group) group.theirs.push(part);
      else if (key !== undefined) others.set(key, { theirs: [part], ours: undefined });
    });
    if (others.size === 0) return parts;
    const groups: Group[] = [];
    parts.left.forEach((part) => {
      const group = others.get(keyOf(part, "left"));
      if (!group || group.ours?.push(part)) return;
      group.ours = [part];
      groups.push(group);
    });
    groups.forEach(({ ours = [], theirs }) => {
      if ((only && ours.length !== theirs.length) || (only === "unique" && ours.length > 1)) return;
      for (let index = 0; index < ours.length && index < theirs.length; index++) {
        this.add(ours[index] as Part, theirs[index] as Part);
      }
    });
    return groups.length > 0 ? this.free(parts) : parts;
  }
}
