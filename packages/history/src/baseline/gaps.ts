import { type Fingerprint, forEachDifference, isAlike } from "../fingerprint.js";
import { FIRST_BUILD } from "../game-tracking.js";
import { areNeighbours, type Span } from "../span.js";

/** A run of builds. Either end may be infinite. */
export interface Period {
  /** The first of them. */
  readonly from: number;
  /** The last of them. */
  readonly to: number;
}

/** Builds that are not on record, with the indices of the known versions on either side. */
export interface Gap extends Period {
  readonly older?: number;
  readonly newer?: number;
}

type Node = Fingerprint | undefined;

/** A version without a number is the installed one, and so the newest. */
export function periodOfSpan({ build, through = build }: Span): Period {
  const numberOf = (text: string) => (/^\d+$/.test(text) ? Number(text) : Number.POSITIVE_INFINITY);
  return { from: numberOf(build), to: numberOf(through) };
}

export function overlap(a: Period, b: Period): boolean {
  return a.from <= b.to && b.from <= a.to;
}

/** Where an unseen version may lie, up to a build. Without one, the last version is taken to be today's. */
export function gapsAmong(spans: readonly Span[], latest: number | undefined): Gap[] {
  const gaps = spans.flatMap((span, index): Gap[] => {
    const [{ from }, before] = [periodOfSpan(span), spans[index - 1]];
    if (!before)
      return span.isFirst || from <= Number(FIRST_BUILD)
        ? []
        : [{ from: Number.NEGATIVE_INFINITY, to: from - 1, newer: 0 }];
    return areNeighbours(before, span)
      ? []
      : [{ from: periodOfSpan(before).to + 1, to: from - 1, older: index - 1, newer: index }];
  });
  const last = spans.at(-1);
  const end = latest ?? Number(last?.lastSeen);
  if (last && end > periodOfSpan(last).to)
    gaps.push({ from: periodOfSpan(last).to + 1, to: end, older: spans.length - 1 });
  return gaps.filter(({ from }) => latest === undefined || from <= latest);
}

/**
 * Whether a mod cannot come from a gap, because it shares with its nearest version `needed` things that the versions at
 * the gap's ends do not have. A gap with one end is not ruled out by what both lack, which may not have come yet or be gone.
 */
export function rulesOut(
  mod: Fingerprint,
  nearest: Fingerprint,
  ends: readonly Fingerprint[],
  needed: number,
): boolean {
  let shared = 0;
  function visit(ours: Node, near: Node, first: Node, second: Node): void {
    if (shared >= needed || isAlike(near, first) || isAlike(near, second)) return;
    if (!near || !ours) shared += Number(near === ours && ends.length > 1);
    else if (near.kind !== "map") shared += Number(isAlike(ours, near));
    else
      forEachDifference(near, first, (name, inNear, inFirst) =>
        visit(ours.get(name), inNear, inFirst, second?.get(name)),
      );
  }
  visit(mod, nearest, ends[0], ends.at(-1));
  return shared >= needed;
}
