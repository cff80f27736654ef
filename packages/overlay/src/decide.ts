import { groupBy } from "@modmend/binary/internal";
import { answeredTogether } from "@modmend/health/internal";
import type { Answer, ReviewItem } from "@modmend/plan";
import { groupKeyOf, isOpen } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import { answerTo } from "@modmend/rule/internal";
import { makePlan, type PlanInput, type Planned } from "./make-plan.js";

type Items = readonly [ReviewItem, ...ReviewItem[]];

/** A person's response to a review. */
export interface Decision {
  /** An option for each of some questions, groups of them, or things that were decided. */
  readonly choose?: readonly { readonly key: string; readonly option: string }[] | undefined;
  /** Approves every other open question with its default. */
  readonly yes?: boolean | undefined;
}

/** A plan that follows a {@link Decision}. */
export interface Decided extends Planned {
  /** The questions that the decision answered, each with its `answer`. A group that it answered is one of them. */
  readonly settled: readonly ReviewItem[];
  /** The questions that a player still has to answer. */
  readonly open: readonly ReviewItem[];
}

/** A choice that is repeated, or names a question or an option that the review does not have. */
export class ChoiceError extends Error {
  override readonly name = "ChoiceError";
}

/** Plans with a decision applied on top of the stored answers. Throws {@link ChoiceError} for a choice that cannot hold. */
export async function decide(
  rules: readonly Rule[],
  input: PlanInput,
  { choose = [], yes }: Decision,
): Promise<Decided> {
  const given = new Map<string, Answer>();
  for (const { key, option } of choose) {
    if (given.has(key)) throw new ChoiceError(`The question "${key}" is answered twice. Give one option for it.`);
    given.set(key, { option });
  }
  const planWithGiven = () =>
    makePlan(rules, { ...input, answers: { ...input.answers, ...Object.fromEntries(given) } });
  let planned = await planWithGiven();
  const asked = byKey(planned.plan.review);
  // One answer can make another question moot, and answering that one as well is no mistake.
  if (choose.some(({ key }) => !asked.has(key))) {
    for (const [key, items] of byKey((await makePlan(rules, input)).plan.review))
      if (!asked.has(key)) asked.set(key, items);
  }
  for (const choice of choose) checkChoice(choice, asked.get(choice.key));

  // A part's own answer comes before its group's, so those that are being changed have to be replaced.
  const outdated = choose.flatMap(({ key, option }) =>
    partsToChange(key, asked.get(key), input.answers ?? {})
      .filter((item) => !given.has(item.key) && item.answer !== option && answerTo(item, { [key]: { option } }))
      .map((item) => [item.key, { ...input.answers?.[item.key], option }] as const),
  );
  for (const [key, answer] of outdated) given.set(key, answer);
  if (outdated.length > 0) planned = await planWithGiven();

  const { plan, files } = planned;
  const isGiven = (item: ReviewItem) => given.has(item.key) || given.has(groupKeyOf(item) ?? item.key);
  const openGroups = new Set(plan.review.filter(isOpen).map((item) => groupKeyOf(item) ?? item.key));
  const isApproved = (item: ReviewItem) =>
    item.answer === undefined && (isGiven(item) || (yes && openGroups.has(groupKeyOf(item) ?? item.key)));
  const review = plan.review.map((item) => (isApproved(item) ? { ...item, answer: item.default } : item));
  const settled = review.filter((item, index) => isGiven(item) || item !== plan.review[index]);
  return {
    plan: { ...plan, review },
    files,
    settled: [...settled, ...settledGroups(review, settled, given)],
    open: review.filter(isOpen),
  };
}

/** The items that each key answers: its own, or a group's. */
function byKey(review: readonly ReviewItem[]): Map<string, Items> {
  const groups = groupBy(review, (item) => groupKeyOf(item) ?? item.key);
  return new Map([...review.map((item): [string, Items] => [item.key, [item]]), ...groups]);
}

/** The parts with answers of their own that the review showed under a group's key. */
function partsToChange(key: string, items: Items | undefined, stored: Readonly<Record<string, Answer>>): ReviewItem[] {
  const asBefore = (item: ReviewItem) => ({ ...item, answer: answerTo(item, stored)?.option });
  const [first, ...others] = (items ?? []).filter((item) => item.key !== key).map(asBefore);
  return first ? answeredTogether([first, ...others]).filter((item) => Object.hasOwn(stored, item.key)) : [];
}

/** An answer to a whole group also holds for what a later patch adds to it, so that nobody is asked twice. */
function settledGroups(review: readonly ReviewItem[], settled: readonly ReviewItem[], given: Map<string, Answer>) {
  return [...groupBy(review, groupKeyOf)].flatMap(([key, items]): ReviewItem[] => {
    if (key === undefined || items.some((item) => item.key === key)) return [];
    const [{ memo: _, ...lead }, ...others] = answeredTogether(items);
    const isWhole = others.length + 1 === items.length && items.every((item) => settled.includes(item));
    const answer = given.get(key)?.option ?? (isWhole ? lead.answer : undefined);
    return answer === undefined ? [] : [{ ...lead, key, answer }];
  });
}

function checkChoice({ key, option }: { key: string; option: string }, items: Items | undefined): void {
  if (!items) throw new ChoiceError(`The review has no question "${key}". Review again to see today's questions.`);
  if (/:[\s,]*$/.test(option) && items.some(({ options }) => options.some(({ takesNames }) => takesNames)))
    throw new ChoiceError(`"${option}" names nothing to keep for "${key}". Give at least one name.`);
  if (items.some((item) => answerTo(item, { [key]: { option } }))) return;
  const offered = items.flatMap(({ options }) =>
    options.map(({ id, takesNames }) => (takesNames ? `${id}:NAME,NAME` : id)),
  );
  throw new ChoiceError(
    `"${option}" is not an option for "${key}". Choose one of: ${[...new Set(offered)].join(", ")}.`,
  );
}
