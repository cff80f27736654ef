import { formatNumber } from "@modmend/plan/internal";
import { type ReactNode, useId, useState } from "react";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { Fold } from "../parts/layout.js";
import { NamePicker } from "./name-picker.js";
import type { Question } from "./use-review.js";

const KINDS: Readonly<Record<Question["kind"], string>> = {
  conflict: "Two mods disagree",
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
  /** What the game calls the rows that can be picked. */
  labels: Readonly<Record<string, string>>;
  advice: ReactNode;
  onAnswer(option: string): void;
}

export function QuestionCard(props: Props) {
  const id = useId();
  return (
    <div className="card question">
      <p className="eyebrow">{KINDS[props.question.kind]}</p>
      <p id={id} className="summary">
        {props.question.message}
      </p>
      <Choice {...props} labelledBy={id} />
    </div>
  );
}

/** Something that already has its answer, which opens to be changed. */
export function SettledRow(props: Props) {
  const { question, answer } = props;
  const id = useId();
  const [open, setOpen] = useState(false);
  const option = question.options.find((it) => isChosen(it, answer));
  return (
    <div className="question">
      <div className="section-head">
        <div className="grow">
          <p id={id}>{question.message}</p>
          {!open && <p className="settled">{option?.label}</p>}
        </div>
        {question.options.length > 1 && (
          <Button aria-expanded={open} aria-describedby={id} onClick={() => setOpen(!open)}>
            {open ? "Done" : "Change"}
          </Button>
        )}
      </div>
      {open && <Choice {...props} labelledBy={id} />}
    </div>
  );
}

function isChosen({ id, takesNames }: Question["options"][number], answer: string): boolean {
  return takesNames ? answer.startsWith(`${id}:`) : answer === id;
}

function Choice({ question, answer, labels, advice, onAnswer, labelledBy }: Props & { labelledBy: string }) {
  const details = question.details?.filter(({ count }) => count > 0) ?? [];
  return (
    <>
      <div className="options" role="radiogroup" aria-labelledby={labelledBy}>
        {question.options.map((option) => {
          const { id, label, takesNames, recommended, names = [] } = option;
          const chosen = isChosen(option, answer);
          return (
            <div key={id}>
              <label className="option">
                <input
                  type="radio"
                  name={labelledBy}
                  checked={chosen}
                  onChange={() => onAnswer(takesNames ? `${id}:` : id)}
                />
                <span className="grow">{label}</span>
                {recommended && <span className="tag">Recommended</span>}
              </label>
              {takesNames && chosen && (
                <NamePicker
                  names={names}
                  labels={labels}
                  picked={answer
                    .slice(id.length + 1)
                    .split(",")
                    .filter(Boolean)}
                  onPick={(picked) => onAnswer(`${id}:${picked.join(",")}`)}
                />
              )}
            </div>
          );
        })}
      </div>
      {advice}
      {details.length > 0 && (
        <Fold title="Technical details">
          {details.map(({ label, count, items }) => (
            <div key={label}>
              <b>{label}</b> <span className="figure">{formatNumber(count)}</span>
              <Few items={[...items.entries()]} first={8}>
                {(shown) =>
                  shown.map(([index, item]) => (
                    <code key={index} className="path">
                      {item}
                    </code>
                  ))
                }
              </Few>
            </div>
          ))}
        </Fold>
      )}
    </>
  );
}
