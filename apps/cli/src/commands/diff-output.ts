import type { DiffReport, Finding } from "@modmend/plan";
import type { ResourceDiff } from "@modmend/plan/internal";
import { counted } from "@modmend/plan/internal";
import { bullets, paragraphs, renderNext, renderNotes, renderOnlineOffer } from "../render/notes.js";
import { truncate, wrap } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";
import { renderQuestions } from "./diff-options.js";

const LISTED = { edits: 40, findings: 10 };
export const MARKS = { changed: "~", added: "+", removed: "-", moved: ">" };
const OTHERS = { replaced: "replacing the game's", identical: "identical to the game's", new: "new" };

export function renderDiff(report: DiffReport, all: boolean, style: Style): string {
  const { name, build, resources, otherFiles, review } = report;
  const others = Object.entries(OTHERS).flatMap(([state, label]) => {
    const count = otherFiles.filter((file) => file.state === state).length;
    return count > 0 ? `${count} ${label}` : [];
  });
  const next =
    "Say what the mod was made from with --base BUILD or --base STOCK-FILE, answer with --choose KEY=OPTION, or add --yes.";
  return paragraphs(
    `${style.colors.bold(plain(name))} against build ${plain(build ?? "unknown")}`,
    ...resources.map((it) => renderResource(it, all ? it.edits.length : LISTED.edits, style)),
    resources.length === 0 && "No table, text, sound event file, layout or style of the game's was compared.",
    others.length > 0 && `Other files: ${others.join(", ")}.`,
    renderFindings("Found on the way:", report.findings, style),
    renderQuestions(review, style),
    renderNotes(report.notes, style),
    renderOnlineOffer(resources, style),
    review.length > 0 && renderNext(next, style),
  );
}

export function renderFindings(title: string, findings: readonly Finding[], style: Style): string {
  const lines = findings
    .filter(({ severity }) => severity !== "info")
    .map(({ resource, rule, code, message }) => plain(`${resource} [${rule}: ${code}] ${message}`.trim()));
  return lines.length > 0 ? `${style.colors.yellow(title)}\n${bullets(lines, style, LISTED.findings)}` : "";
}

function renderResource(diff: ResourceDiff, limit: number, { colors, width }: Style): string {
  const { resource, state, edits, reverts } = diff;
  const tally = counted(edits.length, state === "matched" ? "edit" : "possible edit");
  const undone = reverts === null ? "" : `; it undoes ${counted(reverts, "change")} of the game's`;
  const lines = edits.slice(0, limit).flatMap(({ path, kind, modValue, gameValue }) => {
    const values = [
      modValue !== undefined && `mod:   ${plain(modValue)}`,
      gameValue !== undefined && `today: ${plain(gameValue)}`,
    ];
    const shown = values.filter((it) => it !== false).map((it) => truncate(`      ${it}`, width));
    return [`  ${MARKS[kind]} ${colors.cyan(plain(path))}`, ...shown];
  });
  return [
    colors.bold(plain(resource)),
    wrap(`${plain(describeOrigin(diff))} (${state}). ${tally}${undone}.`, width, "  "),
    ...lines,
    ...(edits.length > limit ? [`  … and ${edits.length - limit} more; --all lists them.`] : []),
  ].join("\n");
}

function describeOrigin({ state, builds }: ResourceDiff): string {
  const numbered = builds.filter((build) => /^\d/.test(build));
  const [first, last] = [numbered[0], numbered.at(-1)];
  if (state === "matched") {
    if (first) return `Made from the version of build ${first}`;
    return builds.includes("installed") ? "Made from today's file" : "Made from the base that it declares";
  }
  if (!first) return "Made from a build that is not on record";
  if (first === last) return `Nearest to build ${first}`;
  return state === "ambiguous" ? `Fits builds ${first} and ${last} alike` : `Made between builds ${first} and ${last}`;
}
