import type { Baseline } from "./baseline.js";
import type { NextStep } from "./next-step.js";
import type { ReviewItem } from "./review.js";

const nextStep = "To find the version that it was made from, let modmend look up old game files on GitHub.";

/** Baselines or review items, in which each uncertain baseline has `next` as its step. Without a step, they are as given. */
export function offeringOnline<T extends Pick<Baseline, "state" | "resource"> | Pick<ReviewItem, "kind">>(
  items: readonly T[],
  next: NextStep | undefined,
): T[] {
  // The public history has no effects.
  const isUncertain = (item: T) =>
    "state" in item ? item.state !== "matched" && !item.resource.endsWith(".vpcf_c") : item.kind === "baseline";
  return items.map((item) => (next && isUncertain(item) ? { ...item, nextStep, next } : item));
}
