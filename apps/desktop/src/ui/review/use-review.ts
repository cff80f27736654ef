import type { FixReport } from "@modmend/plan";
import { useState } from "react";
import { useTask } from "../state/use-task.js";

export type Question = FixReport["review"][number];

/** A player's answers, with the fingerprint of what they were shown. */
export interface Approval {
  choose: { key: string; option: string }[];
  fingerprint: string;
}

/**
 * The questions as they were first shown, and a preview that follows the choices. If the install changes meanwhile,
 * the review turns stale rather than changing under the player's hands.
 */
export function useReview(stamp: string | undefined) {
  const [choices, setChoices] = useState<ReadonlyMap<string, string>>(new Map());
  const [first, setFirst] = useState<FixReport>();
  const choose = [...choices].map(([key, option]) => ({ key, option }));
  const preview = useTask("previewEdits", { choose }, { stamp });
  const now = preview.data?.report;
  if (now && !first) setFirst(now);

  const shown = first ?? now;
  const stored = new Set(shown?.answered.map(({ key }) => key));
  // One answer can raise another question, or make one moot.
  const current = new Map([...(now?.answered ?? []), ...(now?.review ?? [])].map((it) => [it.key, it]));
  const keys = new Set([...(shown?.review ?? []).map(({ key }) => key), ...[...current.keys()].sort()]);
  const stale = shown?.fingerprint !== now?.fingerprint;
  const all =
    stale && shown ? [...shown.review, ...shown.answered] : [...keys].flatMap((key) => current.get(key) ?? []);
  return {
    preview,
    stale,
    open: all.filter(({ key }) => !stored.has(key)),
    answered: all.filter(({ key }) => stored.has(key)),
    changed: choices.size > 0,
    approval:
      shown &&
      ({ choose: choose.filter(({ key }) => current.has(key)), fingerprint: shown.fingerprint } satisfies Approval),
    answerTo: ({ key, answer, default: fallback }: Question) => choices.get(key) ?? answer ?? fallback,
    setAnswer: (key: string, option: string) => setChoices(new Map(choices).set(key, option)),
  };
}
