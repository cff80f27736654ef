import type { FixReport } from "@modmend/plan";
import { useState } from "react";
import type { ResultOf } from "../../api/results.js";
import { codeOf } from "../state/call.js";
import { changeDraft, useDraft } from "../state/use-draft.js";
import { useTask } from "../state/use-task.js";

export type Question = FixReport["review"][number];

/** A player's answers, with the fingerprint of what they were shown. */
export interface Approval {
  choose: { key: string; option: string }[];
  fingerprint: string;
}

interface Draft {
  choices: ReadonlyMap<string, string>;
  pinned: { first: FixReport; latest: ResultOf<"previewEdits">; stale: boolean } | undefined;
}

/** The answers that have been chosen and not yet approved. */
export const REVIEW_DRAFT = "review";

/** Lets the next round take the questions as they are then, with the answers that still fit. */
export function releaseDraft(): void {
  changeDraft<Draft>(REVIEW_DRAFT, ({ choices }) => ({ choices, pinned: undefined }));
}

/** A choice of names with none picked is no answer yet. */
export const isUnfinished = (option: string) => option.endsWith(":");

/**
 * The questions as they were first shown, and a preview that follows the choices. If the install changes meanwhile,
 * the review turns stale rather than changing under the player's hands.
 */
export function useReview(stamp: string | undefined) {
  const [draft, setDraft] = useDraft<Draft | undefined>(REVIEW_DRAFT, undefined);
  const [pinned, pin] = useState(draft?.pinned);
  const choices = (pinned && draft?.choices) || new Map<string, string>();
  const choose = [...choices].flatMap(([key, option]) => (isUnfinished(option) ? [] : { key, option }));
  const task = useTask("previewEdits", { choose }, { stamp, enabled: !pinned?.stale });
  const { data } = task;

  if (!pinned) {
    if (data && !task.isFetching && questionsOf(data.report).length > 0) {
      const fresh = { first: data.report, latest: data, stale: false };
      pin(fresh);
      if (draft) setDraft({ choices: stillOffered(draft.choices, data.report), pinned: fresh });
    }
  } else if (!pinned.stale) {
    // Only offered options are ever sent, so one that is refused has ceased to exist.
    const moved = data ? data.report.fingerprint !== pinned.first.fingerprint : codeOf(task.error) === "invalid-choice";
    if (moved) pin({ ...pinned, stale: true });
    else if (data && data !== pinned.latest) pin({ ...pinned, latest: data });
  }

  const preview = pinned?.latest ?? data;
  const first = pinned?.first ?? preview?.report;
  const stored = new Set(first?.answered.map(({ key }) => key));
  const settled = new Set([first, preview?.report].flatMap((it) => it?.decided ?? []).map(({ key }) => key));
  // One answer can raise another question, or make one moot. Those that stay keep their places.
  const current = new Map(questionsOf(preview?.report).map((question) => [question.key, question]));
  const keys = new Set([...questionsOf(first).map(({ key }) => key), ...[...current.keys()].sort()]);
  const all = [...keys].flatMap((key) => current.get(key) ?? []);
  return {
    task,
    preview,
    stale: pinned?.stale ?? false,
    open: all.filter(({ key }) => !stored.has(key) && !settled.has(key)),
    decided: all.filter(({ key }) => !stored.has(key) && settled.has(key)),
    answered: all.filter(({ key }) => stored.has(key)),
    changed: choices.size > 0,
    unfinished: [...choices].some(([key, option]) => current.has(key) && isUnfinished(option)),
    approval:
      first &&
      ({ choose: choose.filter(({ key }) => current.has(key)), fingerprint: first.fingerprint } satisfies Approval),
    answerTo: ({ key, answer, default: fallback }: Question) => choices.get(key) ?? answer ?? fallback,
    setAnswer: (key: string, option: string) => setDraft({ choices: new Map(choices).set(key, option), pinned }),
  };
}

export function isChosen({ id, takesNames }: Question["options"][number], answer: string): boolean {
  return takesNames ? answer.startsWith(`${id}:`) : answer === id;
}

function stillOffered(choices: Draft["choices"], report: FixReport): Draft["choices"] {
  const offers = new Map(questionsOf(report).map(({ key, options }) => [key, options]));
  return new Map([...choices].filter(([key, answer]) => offers.get(key)?.some((it) => isChosen(it, answer))));
}

function questionsOf(report: FixReport | undefined): Question[] {
  return report ? [...report.review, ...report.decided, ...report.answered] : [];
}
