import type { Answer, ReviewItem } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { answerTo } from "@modmend/rule/internal";
import { makePlan, type PlanInput, type Planned } from "./make-plan.js";

/** A person's response to a review. */
export interface Decision {
  /** An option for each of some questions. */
  readonly choose?: readonly { readonly key: string; readonly option: string }[] | undefined;
  /** Approves every other open question with its default. */
  readonly yes?: boolean | undefined;
}

/** A plan that follows a {@link Decision}. */
export interface Decided extends Planned {
  /** The questions that the decision answered, each with its `answer`. */
  readonly decided: readonly ReviewItem[];
  /** The questions that still have no answer. */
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
  const { plan, files } = await makePlan(rules, {
    ...input,
    answers: { ...input.answers, ...Object.fromEntries(given) },
  });
  const asked = new Map(plan.review.map((item) => [item.key, item]));
  // One answer can make another question moot, and answering that one as well is no mistake.
  if (choose.some(({ key }) => !asked.has(key))) {
    for (const item of (await makePlan(rules, input)).plan.review) if (!asked.has(item.key)) asked.set(item.key, item);
  }
  for (const choice of choose) checkChoice(choice, asked.get(choice.key));

  const approved = new Set(yes ? plan.review.filter((item) => item.answer === undefined) : []);
  const review = plan.review.map((item) => (approved.has(item) ? { ...item, answer: item.default } : item));
  const decidedKeys = new Set([...given.keys(), ...[...approved].map(({ key }) => key)]);
  return {
    plan: { ...plan, review },
    files,
    decided: review.filter(({ key }) => decidedKeys.has(key)),
    open: review.filter(({ answer }) => answer === undefined),
  };
}

function checkChoice({ key, option }: { key: string; option: string }, item: ReviewItem | undefined): void {
  if (!item) throw new ChoiceError(`The review has no question "${key}". Review again to see today's questions.`);
  if (answerTo(item, { [key]: { option } })) return;
  const offered = item.options.map(({ id, takesNames }) => (takesNames ? `${id}:NAME,NAME` : id));
  throw new ChoiceError(`"${option}" is not an option for "${key}". Choose one of: ${offered.join(", ")}.`);
}
