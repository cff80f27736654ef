import { FileSearch, Power } from "lucide-react";
import type { ResultOf } from "../../api/results.js";
import { Button } from "../parts/button.js";
import { Few } from "../parts/few.js";
import { Notice } from "../parts/notice.js";
import { Badge } from "../parts/status-badge.js";
import { useSession } from "../state/session.js";

type Report = ResultOf<"explain">;
type LoggedError = Extract<Report, { kind: "log" }>["errors"][number];

export function Explanation({ report }: { report: Report }) {
  const errors = report.kind === "log" ? report.errors : [];
  const suspected = errors.some(({ suspects }) => suspects.length > 0);
  return (
    <>
      <Notice tone={suspected ? "warning" : "neutral"} title={report.summary}>
        {errors.length === 0 && report.nextStep}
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
  const { library, actions, show } = useSession();
  return (
    <div className="card rows">
      <div className="padded stack tight">
        <pre className="command">{error.text}</pre>
        <p>{error.message}</p>
        <p className="remedy">
          <b>Next step:</b> {error.nextStep}
        </p>
      </div>
      {error.suspects.map(({ id, name, file, reason, certainty }) => {
        const mod = library.data?.check.mods.find((it) => it.id === id);
        return (
          <div key={`${id} ${file}`} className="setting">
            <div className="grow">
              <div className="buttons">
                <h2>{name}</h2>
                <Badge tone={certainty === "likely" ? "warning" : "neutral"}>
                  {certainty === "likely" ? "Likely cause" : "Possible cause"}
                </Badge>
              </div>
              <p className="muted">{reason}</p>
            </div>
            {mod && (
              <div className="buttons">
                <Button icon={FileSearch} onClick={() => show({ name: "details", mod: mod.id })}>
                  Details
                </Button>
                <Button icon={Power} onClick={() => actions.enable(mod, !mod.enabled)}>
                  {mod.enabled ? "Turn off" : "Turn on"}
                </Button>
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}
