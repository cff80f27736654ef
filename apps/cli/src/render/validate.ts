import { groupBy } from "@modmend/binary/internal";
import type { Finding, ModVerdict, ValidateReport } from "@modmend/plan";
import { describeValidation, describeVerdict } from "@modmend/validate/internal";
import { wrap } from "../terminal/layout.js";
import { withCommand } from "../terminal/next-step.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";

const OUTCOME_COLOURS = { passed: "green", warnings: "yellow", failed: "red", unusable: "red" } as const;
const SEVERITY_COLOURS = { error: "red", warning: "yellow", info: "cyan" } as const;
const LISTED_PER_CODE = 10;
const DETAIL_INDENT = " ".repeat(11);

export function renderVerdict(verdict: ModVerdict, style: Style): string {
  const { colors, width } = style;
  const { title, outcome, contents, checked, skipped, remarks } = describeVerdict(verdict);
  const heading = `${colors.bold(plain(title))}  ${colors[OUTCOME_COLOURS[verdict.outcome]](outcome)}`;
  const line = (text: string) => wrap(plain(text), width, "    ", "  ");
  if (verdict.error !== undefined) {
    // A parser's message ends with its code already.
    const code = ` [${verdict.errorCode}]`;
    return `${heading}\n${line(verdict.error.endsWith(code) ? verdict.error : verdict.error + code)}`;
  }
  const undated = verdict.baselines.find(({ nextStep }) => nextStep);
  const about = [
    ...remarks,
    `Checked ${contents}: ${checked}.`,
    ...skipped.map((it) => `Skipped ${it}.`),
    ...(undated ? [`${undated.resource} cannot be dated. ${withCommand(undated.nextStep ?? "", undated.next)}`] : []),
  ];
  return [heading, ...renderFindings(verdict.findings, style), ...about.map((it) => colors.dim(line(it)))].join("\n");
}

function renderFindings(findings: readonly Finding[], style: Style): string[] {
  const byCode = groupBy(findings, ({ severity, rule, code }) => `${severity} ${rule}:${code}`);
  return [...byCode.values()].flatMap((group) => {
    const shown = group.slice(0, LISTED_PER_CODE);
    const more = group.length - shown.length;
    return [
      // A remedy that the next finding shares is said once, after the last of them.
      ...shown.map((finding, index) => renderFinding(finding, shown[index + 1]?.remedy !== finding.remedy, style)),
      ...(more > 0 ? [`${DETAIL_INDENT}… and ${more} more of this kind; --json lists them all.`] : []),
    ];
  });
}

function renderFinding(finding: Finding, withRemedy: boolean, { colors, width }: Style): string {
  const { severity, resource, place, rule, code, message, nearest, remedy } = finding;
  const where = plain([resource, place].filter(Boolean).join(" > "));
  const detail = (text: string) => wrap(plain(text), width, DETAIL_INDENT);
  return [
    `  ${colors[SEVERITY_COLOURS[severity]](severity.padEnd(7))}  ${where && `${where} `}${colors.dim(`[${rule}: ${code}]`)}`,
    detail(nearest?.length ? `${message} Nearest: ${nearest.join(", ")}.` : message),
    ...(withRemedy && remedy ? [detail(`Remedy: ${remedy}`)] : []),
  ].join("\n");
}

export function renderTotals(report: ValidateReport, { colors, width }: Style): string {
  const [totals, basis] = describeValidation(report);
  const hint = report.evidence === "none" && report.mods.some(({ skipped }) => skipped.length > 0);
  const lines = [colors.bold(totals), wrap(plain(basis), width)];
  return [...lines, ...(hint ? ["Add --game DIR or --baseline FILE to run the skipped checks."] : [])].join("\n");
}
