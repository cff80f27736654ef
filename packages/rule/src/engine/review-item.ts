import type { Answer, ReviewItem } from "@modmend/plan";
import type { Context } from "../context.js";
import { namePlaces } from "../names/game-parts.js";
import { answerTo, type Question } from "../verdict.js";

/** A question as a plan holds it, with its answer. */
export function reviewItem(question: Question, answers: Readonly<Record<string, Answer>>): ReviewItem {
  const answer = answerTo(question, answers);
  // This runs the getters of a question that is worded on demand, which leaves plain data.
  const { player: _, ...rest } = question;
  return { ...rest, ...(answer && { answer: answer.option }), whenUnanswered: "useDefault" };
}

/** The same, with its words for a player. */
export async function wordedItem(question: Question, context: Context): Promise<ReviewItem> {
  const item = reviewItem(question, context.answers);
  if (!question.player) return item;
  const { places = [[]], about, ...wording } = question.player;
  return {
    ...item,
    player: { ...wording, about: about ?? (await namePlaces(context.game, question.resource, places)) },
  };
}
