import { formatNumber } from "@modmend/plan/internal";
import { useId } from "react";
import { Few } from "../parts/few.js";
import { Fold } from "../parts/layout.js";
import { Prose } from "../parts/prose.js";
import type { Question } from "./use-review.js";

const KINDS: Readonly<Record<Question["kind"], string>> = {
  conflict: "Conflict",
  baseline: "Made for another version",
  staleText: "Old text",
  parseError: "Unreadable text",
  overlap: "Overlapping skins",
  mask: "Could crash the game",
  missingFiles: "Missing files",
};

interface Props {
  question: Question;
  answer: string;
  onAnswer(option: string): void;
}

export function QuestionCard({ question, answer, onAnswer }: Props) {
  const id = useId();
  const details = question.details?.filter(({ count }) => count > 0) ?? [];
  return (
    <div className="card question">
      <p className="eyebrow">{KINDS[question.kind]}</p>
      <p id={id}>
        <Prose>{question.message}</Prose>
      </p>
      <div className="options" role="radiogroup" aria-labelledby={id}>
        {question.options.map(({ id: option, label, takesNames, recommended }) => {
          const value = takesNames ? `${option}:` : option;
          const chosen = takesNames ? answer.startsWith(value) : answer === value;
          return (
            <div key={option}>
              <label className="option">
                <input type="radio" name={id} checked={chosen} onChange={() => onAnswer(value)} />
                <span className="grow">{label}</span>
                <span className="figure">{recommended && "recommended"}</span>
              </label>
              {takesNames && chosen && (
                <input
                  type="text"
                  className="names"
                  aria-label="Names, with commas between them"
                  placeholder="Names, with commas between them"
                  value={answer.slice(value.length)}
                  onChange={(event) => onAnswer(value + event.target.value)}
                />
              )}
            </div>
          );
        })}
      </div>
      {details.map(({ label, count, items }) => (
        <Fold key={label} title={label} aside={formatNumber(count)}>
          <Few items={[...items.entries()]}>
            {(shown) =>
              shown.map(([index, item]) => (
                <code key={index} className="path">
                  {item}
                </code>
              ))
            }
          </Few>
          {count > items.length && <p className="muted">…and {formatNumber(count - items.length)} more.</p>}
        </Fold>
      ))}
    </div>
  );
}
