import { playerReview } from "@modmend/health/internal";
import type { Answer, Plan, ReviewItem } from "@modmend/plan";
import { type ProfileChoices, profileChoices } from "../state/choices.js";
import type { Inventory } from "./inventory.js";

/** The stored answers that still hold: the content of no mod involved has changed since. */
export function validAnswers({ choices, profile, mods }: Inventory): Record<string, Answer> {
  const contents = new Map(mods.map(({ id, content }) => [id, content]));
  const valid = Object.entries(profileChoices(choices, profile).answers).flatMap(([key, { option, mods, memo }]) => {
    const holds = Object.entries(mods).every(([id, content]) => contents.get(id) === content);
    return holds ? [[key, { option, mods: Object.keys(mods), ...(memo !== undefined && { memo }) }] as const] : [];
  });
  return Object.fromEntries(valid);
}

/** Answered questions in the form in which they are stored. */
export function answersToStore({ mods }: Inventory, answered: readonly ReviewItem[]): ProfileChoices["answers"] {
  const stored = answered.map(({ key, answer, default: option, mods: involved, memo }) => {
    const contents = mods.filter(({ id }) => involved.includes(id)).map(({ id, content }) => [id, content] as const);
    return [
      key,
      { option: answer ?? option, mods: Object.fromEntries(contents), ...(memo !== undefined && { memo }) },
    ] as const;
  });
  return Object.fromEntries(stored);
}

export function countUnanswered(plan: Plan | undefined): number {
  return plan ? playerReview(plan).review.length : 0;
}
