import type { Anchors } from "./anchors.js";

/** The most branches that one search tries to place. The search is exponential at worst. */
const MAX_SEARCH_STEPS = 20_000;
/** Keeps the recursion within any stack. Real rigs are a few dozen bones deep and a few hundred wide. */
export const MAX_SEARCH_DEPTH = 1000;

/** A bone of the old skeleton. Its children are in the order to prefer. */
export interface SampledBone {
  readonly name: string;
  readonly lowLod: boolean;
  readonly children: readonly SampledBone[];
}

/** The old bone names in track order, or why there is no such order. */
export type OrderResult =
  | { readonly state: "found"; readonly order: readonly string[] }
  | { readonly state: "impossible"; readonly bone: string }
  | { readonly state: "exhausted"; readonly bone: string; readonly what: string; readonly limit: number };

/** A count or a track number in each half of the order: the low LOD, and the rest. */
type Halves = readonly [low: number, high: number];

interface Branch {
  readonly bone: SampledBone;
  readonly children: readonly Branch[];
  readonly size: Halves;
  /** The tracks of the anchored bones in the branch. */
  readonly anchored: readonly number[];
}

const plus = (a: Halves, b: Halves): Halves => [a[0] + b[0], a[1] + b[1]];
const ownSize = ({ lowLod }: SampledBone): Halves => (lowLod ? [1, 0] : [0, 1]);

class Exhausted extends Error {
  readonly result: OrderResult;

  constructor(bone: string, what: string, limit: number) {
    super(what);
    this.result = { state: "exhausted", bone, what, limit };
  }
}

/**
 * Finds the sampling order that puts every anchored bone on its track. A skeleton lists its low-LOD bones depth first,
 * and then the others in the same depth-first order, so only the order of siblings is free. Of the orders that fit, this
 * returns the one nearest to the given order.
 */
export function searchTrackOrder(roots: readonly SampledBone[], anchors: Anchors): OrderResult {
  try {
    const branches = roots.map((root) => measure(root, anchors, 0));
    const total = branches.reduce<Halves>((sum, { size }) => plus(sum, size), [0, 0]);
    const search = new Search(anchors, total[0] + total[1]);
    if (search.placeSiblings(branches, [0, total[0]], 0)) return { state: "found", order: search.order };
    return { state: "impossible", bone: search.stuckAt };
  } catch (error) {
    if (error instanceof Exhausted) return error.result;
    throw error;
  }
}

function measure(bone: SampledBone, anchors: Anchors, depth: number): Branch {
  if (depth > MAX_SEARCH_DEPTH) throw new Exhausted(bone.name, "levels", MAX_SEARCH_DEPTH);
  const children = bone.children.map((child) => measure(child, anchors, depth + 1));
  const track = anchors.get(bone.name);
  return {
    bone,
    children,
    size: children.reduce((sum, { size }) => plus(sum, size), ownSize(bone)),
    anchored: [...(track === undefined ? [] : [track]), ...children.flatMap(({ anchored }) => anchored)],
  };
}

class Search {
  readonly order: string[];
  /** The deepest bone that found no place, for the message. */
  stuckAt = "";
  #stuckDepth = -1;
  #steps = 0;
  readonly #anchors: Anchors;
  /** For each track number, how many anchored tracks come before it. */
  readonly #anchoredBefore = [0];

  constructor(anchors: Anchors, tracks: number) {
    this.#anchors = anchors;
    this.order = new Array<string>(tracks).fill("");
    const taken = new Set(anchors.values());
    for (let track = 0, count = 0; track < tracks; track++)
      this.#anchoredBefore.push(taken.has(track) ? ++count : count);
  }

  placeSiblings(remaining: readonly Branch[], at: Halves, depth: number): boolean {
    const [first] = remaining;
    if (!first) return true;
    const triedSizes = new Set<string>();
    for (const branch of remaining) {
      if (!this.#holdsOnlyItsAnchors(branch, at)) continue;
      if (branch.anchored.length === 0) {
        // Unanchored branches of one size are interchangeable, so when the first fails, all do.
        if (triedSizes.has(branch.size.join())) continue;
        triedSizes.add(branch.size.join());
      }
      if (!this.#place(branch, at, depth)) continue;
      const others = remaining.filter((other) => other !== branch);
      if (this.placeSiblings(others, plus(at, branch.size), depth + 1)) return true;
    }
    if (depth > this.#stuckDepth) {
      this.#stuckDepth = depth;
      this.stuckAt = (remaining.find(({ anchored }) => anchored.length > 0) ?? first).bone.name;
    }
    return false;
  }

  #place({ bone, children }: Branch, at: Halves, depth: number): boolean {
    if (++this.#steps > MAX_SEARCH_STEPS) throw new Exhausted(bone.name, "steps", MAX_SEARCH_STEPS);
    if (depth > MAX_SEARCH_DEPTH) throw new Exhausted(bone.name, "levels", MAX_SEARCH_DEPTH);
    const track = bone.lowLod ? at[0] : at[1];
    if ((this.#anchors.get(bone.name) ?? track) !== track) return false;
    this.order[track] = bone.name;
    return this.placeSiblings(children, plus(at, ownSize(bone)), depth + 1);
  }

  /** A branch fills one run of tracks in each half. The anchored tracks in those runs must be exactly its own. */
  #holdsOnlyItsAnchors({ size, anchored }: Branch, at: Halves): boolean {
    const end = plus(at, size);
    const count = (half: 0 | 1) => (this.#anchoredBefore[end[half]] ?? 0) - (this.#anchoredBefore[at[half]] ?? 0);
    const within = (track: number, half: 0 | 1) => track >= at[half] && track < end[half];
    return count(0) + count(1) === anchored.length && anchored.every((track) => within(track, 0) || within(track, 1));
  }
}
