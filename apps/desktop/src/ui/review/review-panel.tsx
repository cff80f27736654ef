import { counted } from "@modmend/plan/internal";
import { Check, ListChecks, Play, RotateCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { PageHead, Section } from "../parts/layout.js";
import { Notice } from "../parts/notice.js";
import { Empty, Failure, Loading } from "../parts/states.js";
import { discardDraft } from "../state/use-draft.js";
import { Preview } from "./preview.js";
import { QuestionCard, SettledRow } from "./question-card.js";
import { type Approval, type Question, REVIEW_DRAFT, releaseDraft, useReview } from "./use-review.js";

interface Props {
  /** Changes when the install does. */
  stamp?: string | undefined;
  /** The one review that can be approved, when a launch is waiting for it. */
  fingerprint?: string;
  launches: boolean;
  busy: boolean;
  notice?: ReactNode;
  buttons?: ReactNode;
  /** What else could settle a question. Once that is done, `restart` shows the review as it then is. */
  advice?(question: Question, restart: () => void): ReactNode;
  picture?(mod: string): ReactNode;
  onApprove(approval: Approval): void;
  onCancel(): void;
}

export function ReviewPanel(props: Props) {
  const [round, setRound] = useState(0);
  const cancel = () => {
    discardDraft(REVIEW_DRAFT);
    props.onCancel();
  };
  return <Round key={round} {...props} onCancel={cancel} onRestart={() => setRound(round + 1)} />;
}

function Round({
  stamp,
  fingerprint,
  launches,
  busy,
  notice,
  buttons,
  advice,
  picture,
  onApprove,
  onCancel,
  onRestart,
}: Props & { onRestart(): void }) {
  const review = useReview(stamp);
  const { task, preview, open, decided, answered, approval } = review;
  const stale =
    review.stale || (fingerprint !== undefined && approval !== undefined && approval.fingerprint !== fingerprint);
  const restart = () => {
    releaseDraft();
    onRestart();
  };
  const cards = (questions: Question[], Card = QuestionCard) => (
    <Few items={questions}>
      {(shown) =>
        shown.map((question) => (
          <Card
            advice={advice?.(question, restart)}
            picture={picture?.(question.mods[0] ?? "")}
            names={preview?.report.mods.flatMap(({ id, name }) => (question.mods.includes(id) ? name : [])) ?? []}
            labels={preview?.labels ?? {}}
            key={question.key}
            question={question}
            answer={review.answerTo(question)}
            onAnswer={(option) => review.setAnswer(question.key, option)}
          />
        ))
      }
    </Few>
  );
  const hasQuestions = open.length + decided.length + answered.length > 0;
  const canApprove =
    !stale &&
    !busy &&
    !review.unfinished &&
    !task.isFetching &&
    !task.error &&
    (open.length > 0 || review.changed || launches);
  const lead =
    open.length > 0
      ? `${counted(open.length, "question needs", "questions need")} your answer${launches ? " before Deadlock starts" : ""}. Answers are kept until one of the mods changes.`
      : review.changed
        ? "Your changes take effect when you approve them."
        : preview && "Nothing needs your answer.";
  return (
    <div className="with-footer">
      <div className="scroll">
        <div className="page narrow">
          <PageHead title="Review" lead={lead} />
          {notice}
          {stale && (
            <Notice
              tone="bad"
              title="This review is out of date"
              action={
                !fingerprint && (
                  <Button icon={RotateCw} onClick={restart}>
                    Review again
                  </Button>
                )
              }
            >
              The mods or the game changed while it was open. Nothing was applied. Your answers are kept where they
              still fit.
            </Notice>
          )}
          {task.error && !stale && (
            <Failure title="The review could not be prepared" error={task.error} retry={restart} />
          )}
          {!task.error && !preview && <Loading label="Planning the repairs" progress={task.progress} />}
          {preview && !hasQuestions && (
            <Empty icon={ListChecks} title="No questions">
              When two mods change the same thing, you are asked here.
            </Empty>
          )}
          {preview && hasQuestions && (
            <div className="review stack" inert={stale}>
              <div className="stack">
                {cards(open)}
                {decided.length > 0 && (
                  <Section
                    title="Decided for you"
                    hint="These had a better answer, so you were not asked. You can change any of them."
                  >
                    <div className="card rows">{cards(decided, SettledRow)}</div>
                  </Section>
                )}
                {answered.length > 0 && (
                  <Section title="Answered before" hint="You can change these at any time.">
                    <div className="card rows">{cards(answered, SettledRow)}</div>
                  </Section>
                )}
              </div>
              <Preview {...preview} updating={task.isFetching} />
            </div>
          )}
        </div>
      </div>
      {(open.length > 0 || review.changed || launches) && (
        <div className="footer">
          <p className="muted grow">
            {review.unfinished
              ? "Pick at least one part, or choose another answer."
              : "Repairs are proved on files, not tested in the game."}
          </p>
          <Button onClick={onCancel}>{launches ? "Cancel launch" : "Cancel"}</Button>
          {buttons}
          <Button
            kind="primary"
            icon={launches ? Play : Check}
            off={!canApprove}
            onClick={() => approval && onApprove(approval)}
          >
            {launches ? "Approve and play" : "Approve"}
          </Button>
        </div>
      )}
    </div>
  );
}
