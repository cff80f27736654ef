import type { Baseline } from "@modmend/history";
import type { Question } from "../verdict.js";

/** How many places of a tree a question or a report names. */
export const MAX_PLACES = 20;
const MAX_DETAILS = 50;

/** A group of things to show with a question, or none when it is empty. */
export function detail(
  label: string,
  items: readonly string[],
  count = items.length,
): NonNullable<Question["details"]> {
  return count > 0 ? [{ label, count, items: items.slice(0, MAX_DETAILS) }] : [];
}

/** Completes "This copy …". */
export function describeBaseline({ state, builds }: Pick<Baseline, "state" | "builds">): string {
  const [first, ...later] = builds.map((build) => (/^\d/.test(build) ? `build ${build}` : `the ${build} version`));
  const second = later.at(-1);
  if (state === "matched") return `was made from ${first}`;
  if (state === "ambiguous") return `fits ${first} and ${second} equally well`;
  if (state === "unavailable") return "was made from a build that is not on record";
  return second ? `was made between ${first} and ${second}` : `is nearest to ${first} without matching it`;
}

/** How a player is offered the option that takes names. */
export const PICK_LABEL = "Keep only the parts that you pick";
