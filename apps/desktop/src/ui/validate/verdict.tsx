import type { ModVerdict } from "@modmend/plan";
import { counted, formatSize } from "@modmend/plan/internal";
import { Evidence } from "../details/evidence.js";
import { Fold } from "../parts/layout.js";
import { Notice } from "../parts/notice.js";
import { Badge, StatusBadge } from "../parts/status-badge.js";

/** One variant's report. Among several, each one's evidence is folded away. */
export function Verdict({ verdict, alone }: { verdict: ModVerdict; alone: boolean }) {
  const { name, input, counts, skipped, notes, otherFiles, status } = verdict;
  const programs = otherFiles.filter(({ kind }) => kind === "executable").map(({ path }) => path);
  const partly = status === "notCovered";
  const against = verdict.evidence === "none" ? "without a game" : `against build ${verdict.build ?? "unknown"}`;
  return (
    <>
      <div className="card rows">
        <div className="padded stack tight">
          <div className="section-head">
            <div className="grow">
              <h2>{name}</h2>
              {status && (
                <p className="figure">{`${input} · ${counted(verdict.fileCount, "file")}, ${formatSize(verdict.size)} · checked ${against}`}</p>
              )}
            </div>
            <div className="buttons">
              {counts.error > 0 && status && <Badge tone="bad">{counted(counts.error, "error")}</Badge>}
              {counts.warning > 0 && <Badge tone="warning">{counted(counts.warning, "warning")}</Badge>}
              {partly && verdict.outcome === "passed" && (
                <Badge tone="neutral">No errors in what could be checked</Badge>
              )}
              {!partly && (status !== "works" || verdict.outcome === "passed") && <StatusBadge mod={verdict} />}
            </div>
          </div>
          <p className="summary">{verdict.summary}</p>
          {!status && verdict.nextStep && (
            <p className="remedy">
              <b>Next step:</b> {verdict.nextStep}
            </p>
          )}
          {skipped.length > 0 && (
            <p className="muted">{counted(skipped.length, "check was", "checks were")} skipped, which is not a pass.</p>
          )}
          {programs.length > 0 && (
            <Notice tone="warning" title="The download also holds a program">
              {programs.slice(0, 5).join(", ")}
            </Notice>
          )}
          {notes.map(({ message }) => (
            <Notice key={message} tone="neutral">
              {message}
            </Notice>
          ))}
        </div>
        {!alone && status && (
          <Fold title="Findings and checks">
            <Evidence mod={verdict} />
          </Fold>
        )}
      </div>
      {alone && <Evidence mod={verdict} />}
    </>
  );
}
