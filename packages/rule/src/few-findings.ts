import { counted, listed } from "@modmend/plan/internal";
import { type Report, report } from "./verdict.js";

/** Past this many findings, a report stops being read. */
const MOST_FINDINGS = 25;

/** Keeps the first findings, and folds the rest into one with the code `more`, and the values `files` and `paths`. */
export function fewFindings(findings: readonly Report[], more: string): Report[] {
  const ordered = findings.toSorted((a, b) => Number(!!a.values.harmless) - Number(!!b.values.harmless));
  const rest = ordered.slice(MOST_FINDINGS);
  const resources = [...new Set(rest.flatMap(({ values }) => values.resource ?? []))];
  const folded = report(more, {
    resources: resources.length > 0 ? resources : undefined,
    files: counted(resources.length, "file"),
    paths: listed(resources, { most: 3 }),
    harmless: rest.every(({ values }) => values.harmless),
  });
  return [...ordered.slice(0, MOST_FINDINGS), ...(rest.length > 0 ? [folded] : [])];
}
