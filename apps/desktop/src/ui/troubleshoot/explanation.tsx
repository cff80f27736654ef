import type { ResultOf } from "../../api/results.js";
import { modCommands } from "../library/mod-commands.js";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { NextButton } from "../parts/next-button.js";
import { Notice } from "../parts/notice.js";
import { Prose } from "../parts/prose.js";
import { Badge } from "../parts/status-badge.js";
import { useSession } from "../state/session.js";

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
      {report.notes.map(({ message }) => (
        <Notice key={message} tone="neutral">
          {message}
        </Notice>
      ))}
      <Few items={[...errors.entries()]}>
        {(shown) => shown.map(([index, error]) => <ErrorCard key={index} error={error} />)}
      </Few>
    </>
  );
}

function ErrorCard({ error }: { error: LoggedError }) {
  const session = useSession();
  return (
    <div className="card rows">
      <div className="padded stack tight">
        <pre className="command">{error.text}</pre>
        <p>
          <Prose>{error.message}</Prose>
        </p>
        <p className="remedy">
          <b>Next step:</b> {error.nextStep}
        </p>
        {error.suspects.length === 0 && error.next && (
          <div className="buttons">
            <NextButton next={error.next} />
          </div>
        )}
      </div>
      {error.suspects.map(({ id, name, file, reason, certainty }) => {
        const mod = session.library.data?.check.mods.find((it) => it.id === id);
        return (
          <div key={`${id} ${file}`} className="setting">
            <div className="grow">
              <div className="buttons">
                <h2>{name}</h2>
                <Badge tone={certainty === "likely" ? "warning" : "neutral"}>
                  {certainty === "likely" ? "Likely cause" : "Possible cause"}
                </Badge>
              </div>
              <p className="muted">
                <Prose>{reason}</Prose>
              </p>
            </div>
            {mod && (
              <div className="buttons">
                {modCommands(mod, session)
                  .filter((command) => ["details", "fix", "power"].includes(command.id))
                  .map(({ icon, label, run, ...command }) => (
                    <Button
                      key={command.id}
                      icon={icon}
                      kind={command.id === "fix" ? "primary" : "plain"}
                      onClick={run}
                    >
                      {label}
                    </Button>
                  ))}
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}
