import type { ResultOf } from "../../api/results.js";
import { Few } from "../parts/few.js";
import { NextButton } from "../parts/next-button.js";
import { Notice } from "../parts/notice.js";
import { Prose } from "../parts/prose.js";
import { Suspects } from "./suspects.js";

type Report = ResultOf<"explain">;
type LoggedError = Extract<Report, { kind: "log" }>["errors"][number];

export function Explanation({ report }: { report: Report }) {
  const errors = report.kind === "log" ? report.errors : [];
  const suspected = errors.some(({ suspects }) => suspects.length > 0);
  return (
    <>
      <Notice
        tone={suspected ? "warning" : "neutral"}
        title={report.summary}
        action={errors.length === 0 && <NextButton next={report.next} />}
      >
        {errors.length === 0 && report.nextStep && report.nextStep}
      </Notice>
      <Few items={[...errors.entries()]}>
        {(shown) => shown.map(([index, error]) => <ErrorCard key={index} error={error} />)}
      </Few>
    </>
  );
}

function ErrorCard({ error }: { error: LoggedError }) {
  return (
    <div className="card rows">
      <div className="padded stack tight">
        <pre className="command">{error.text}</pre>
        <p>
          <Prose>{error.message}</Prose>
        </p>
        <div className="section-head">
          <p className="remedy grow">
            <b>Next step:</b> {error.nextStep}
          </p>
          <NextButton kind="primary" next={error.next} />
        </div>
      </div>
      <Suspects suspects={error.suspects} />
    </div>
  );
}
