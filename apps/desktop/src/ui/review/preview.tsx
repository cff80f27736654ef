import { groupBy } from "@modmend/binary/internal";
import type { Edit, Finding, FixReport, Repair } from "@modmend/plan";
import { counted, findingsForPlayer, formatNumber } from "@modmend/plan/internal";
import { useMemo } from "react";
import { Place } from "../details/edits.js";
import { Few } from "../parts/few.js";
import { Fold } from "../parts/layout.js";

interface Props {
  report: FixReport;
  edits: readonly Edit[];
  updating: boolean;
}

/** What would be mounted under the choices as they stand. */
export function Preview({ report, edits, updating }: Props) {
  const nameOf = (id: string) => report.mods.find((mod) => mod.id === id)?.name ?? id;
  const line = ({ mod, resource, displayName, message }: Repair | Finding) =>
    `${[nameOf(mod), displayName ?? resource].filter(Boolean).join(" › ")}: ${message}`;
  const values = useMemo(() => contestedFirst(edits, report), [edits, report]);
  const findings = findingsForPlayer(report.findings);
  const warnings = [
    ...findings.filter(({ severity }) => severity !== "info").map(line),
    ...new Set(report.blocked.map(({ message }) => message)),
    ...report.notes.map(({ message }) => message),
  ];
  const repaired = new Set(report.repairs.map(({ mod }) => mod));
  return (
    <section className="card preview" aria-label="Preview" aria-busy={updating}>
      <Fold
        title={<b>Technical preview of the result</b>}
        aside={
          updating
            ? "Updating…"
            : `${counted(report.outputs.length, "repaired file")} for ${counted(repaired.size, "mod")}`
        }
      >
        <div className="rows">
          {values.length > 0 && (
            <Fold title="Values" aside={formatNumber(values.length)}>
              <Few items={values} first={8}>
                {(shown) => (
                  <ul className="rows">
                    {shown.map(({ resource, path, gameValue, result }) => (
                      <li key={`${resource} ${path}`} className="outcome" title={resource}>
                        <Place path={path} />
                        <p>
                          <b className="result">{result ?? "Left out"}</b>{" "}
                          <span className="figure">
                            {gameValue === undefined ? "not in today's game" : `today: ${gameValue}`}
                          </span>
                        </p>
                      </li>
                    ))}
                  </ul>
                )}
              </Few>
            </Fold>
          )}
          <Texts title="Warnings that remain" texts={warnings} />
          <Texts title="Notes" texts={findings.filter(({ severity }) => severity === "info").map(line)} />
          <Texts title="Repairs" texts={report.repairs.map(line)} />
          <Texts title="Repaired files" texts={report.outputs} />
        </div>
      </Fold>
    </section>
  );
}

function Texts({ title, texts }: { title: string; texts: readonly string[] }) {
  if (texts.length === 0) return null;
  return (
    <Fold title={title} aside={formatNumber(texts.length)}>
      <Few items={[...texts.entries()]}>{(shown) => shown.map(([index, text]) => <p key={index}>{text}</p>)}</Few>
    </Fold>
  );
}

/** The values in the files that the review is about, with those that several mods set at the top. */
function contestedFirst(edits: readonly Edit[], { review, decided, answered }: FixReport): Edit[] {
  const asked = new Set(
    [...review, ...decided, ...answered].flatMap((it) => it.parts ?? it).map(({ resource }) => resource),
  );
  return [
    ...groupBy(
      edits.filter(({ resource }) => asked.has(resource)),
      ({ resource, path }) => `${resource} ${path}`,
    ),
  ]
    .toSorted(([, a], [, b]) => b.length - a.length)
    .map(([, [edit]]) => edit);
}
