import { formatNumber } from "@modmend/plan/internal";
import { Fragment, type ReactNode, useId, useState } from "react";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { Fold } from "../parts/layout.js";
import { NamePicker } from "./name-picker.js";
import { isChosen, isUnfinished, type Question } from "./use-review.js";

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
  /** Those of the mods that it is about. */
  names: readonly string[];
  picture: ReactNode;
  advice: ReactNode;
  onAnswer(option: string): void;
}

export function QuestionCard(props: Props) {
  const id = useId();
  return (
    <div className="card question">
      <div className="section-head">
        {props.picture}
        <div className="grow">
          <p className="eyebrow">{KINDS[props.question.kind]}</p>
          <p id={id} className="summary">
            <WithNames text={props.question.message} names={props.names} />
          </p>
        </div>
      </div>
      <Choice {...props} labelledBy={id} />
    </div>
  );
}

/** Something that already has its answer, which opens to be changed. */
export function SettledRow(props: Props) {
  const { question, answer } = props;
  const id = useId();
  const [open, setOpen] = useState(isUnfinished(answer));
  const option = question.options.find((it) => isChosen(it, answer));
  return (
    <div className="question">
      <div className="section-head">
        {props.picture}
        <div className="grow">
          <p id={id}>
            <WithNames text={question.message} names={props.names} />
          </p>
          {!open && (
            <p className="settled">
              {option?.label}
              {props.advice && question.next?.action === "allowOnline" && (
                <span className="aside"> · A look-up could settle this</span>
              )}
            </p>
          )}
        </div>
        {(question.options.length > 1 || question.kind === "overlap") && (
          <Button off={isUnfinished(answer)} aria-expanded={open} aria-describedby={id} onClick={() => setOpen(!open)}>
            {open ? "Done" : "Change"}
          </Button>
        )}
      </div>
      {open && <Choice {...props} labelledBy={id} />}
    </div>
  );
}

/** A sentence with the names of its mods in bold, since a name such as "Sound mod (hit markers)" reads as prose. */
function WithNames({ text, names }: { text: string; names: readonly string[] }): ReactNode {
  const [name, ...others] = names.toSorted((a, b) => b.length - a.length);
  if (!name) return text;
  return [...text.split(name).entries()].map(([index, piece]) => (
    <Fragment key={index}>
      {index > 0 && <b>{name}</b>}
      <WithNames text={piece} names={others} />
    </Fragment>
  ));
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
