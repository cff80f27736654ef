import { groupBy } from "@modmend/binary/internal";
import type { Finding, Severity } from "@modmend/plan";
import { counted, SYMPTOM_LABELS } from "@modmend/plan/internal";
import { createContext, useContext } from "react";
import { Few } from "../parts/few.js";
import { Fold } from "../parts/layout.js";
import { Badge } from "../parts/status-badge.js";
import type { Tone } from "../parts/tone.js";

type Shown = Omit<Finding, "mod" | "resource"> & { resource?: string };

const SEVERITIES: Readonly<Record<Severity, { tone: Tone; label: string; rank: number }>> = {
  error: { tone: "bad", label: "Error", rank: 0 },
  warning: { tone: "warning", label: "Warning", rank: 1 },
  info: { tone: "neutral", label: "Note", rank: 2 },
};

/** Only the page for authors names rules and codes. */
export const ShowsCodes = createContext(false);

/** The worst first. Findings of one kind are shown once, with the others folded away. */
export function Findings({ findings }: { findings: readonly Shown[] }) {
  const showsCodes = useContext(ShowsCodes);
  const sorted = findings.toSorted((a, b) => SEVERITIES[a.severity].rank - SEVERITIES[b.severity].rank);
  return (
    <ul className="card rows">
      {[...groupBy(sorted, ({ rule, code, severity }) => `${rule} ${code} ${severity}`)].map(
        ([key, [first, ...others]]) => (
          <li key={key} className="finding">
            <div className="finding-head">
              <Badge tone={SEVERITIES[first.severity].tone}>{SEVERITIES[first.severity].label}</Badge>
              <span className="muted grow">
                {first.symptom && first.impact !== "none" && `Affects: ${SYMPTOM_LABELS[first.symptom]}`}
              </span>
              {showsCodes && <code className="faint">{`${first.rule}: ${first.code}`}</code>}
            </div>
            <Where finding={first} />
            {first.remedy && (
              <p className="remedy">
                <b>Next step for the author:</b> {first.remedy}
              </p>
            )}
            {others.length > 0 && (
              <Fold title={`${counted(others.length, "more", "more")} like this`}>
                <Few items={[...others.entries()]}>
                  {(shown) => shown.map(([index, finding]) => <Where key={index} finding={finding} />)}
                </Few>
              </Fold>
            )}
          </li>
        ),
      )}
    </ul>
  );
}

function Where({ finding: { message, nearest, resource, place } }: { finding: Shown }) {
  return (
    <div>
      <p>
        {message}
        {nearest && nearest.length > 0 && ` Nearest: ${nearest.join(", ")}.`}
      </p>
      <code className="path">{[resource, place].filter(Boolean).join(" › ")}</code>
    </div>
  );
}
