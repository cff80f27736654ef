import { groupBy } from "@modmend/binary/internal";
import { type CheckReport, type Finding, type ModReport, STATUS_LABELS, type Status } from "@modmend/plan";
import { counted, findingsForPlayer, inSentence } from "@modmend/plan/internal";
import { table, truncate } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";
import type { FileLine } from "./by-file.js";
import { byFile } from "./by-file.js";
import { bullets, paragraphs, renderNext, renderNotes, renderOnlineOffer } from "./notes.js";

const COLOURS = {
  works: "green",
  fixed: "green",
  fixable: "yellow",
  partlyFixable: "yellow",
  needsUpdate: "red",
  originalFiles: "cyan",
  notCovered: "dim",
} as const satisfies Record<Status, keyof Style["colors"]>;
const LISTED = 20;

function statusLabel({ status, label }: ModReport, { colors }: Style): string {
  const colour = status ? COLOURS[status] : "red";
  return colors[colour === "green" && status && label !== STATUS_LABELS[status] ? "yellow" : colour](label);
}

export function renderModTable(mods: readonly ModReport[], style: Style): string {
  const rows = mods.map((mod) => {
    // The step for a mod that only needs fixing is given once, under the table.
    const step =
      mod.blocked.length === 0 && (mod.next?.action === "fix" || mod.status === "fixed") ? undefined : mod.nextStep;
    const details = [mod.notLoaded && `Not loaded: ${mod.notLoaded}`, mod.summary, step].filter(Boolean).join(" ");
    return [truncate(plain(mod.name), 40), statusLabel(mod, style), plain(details)];
  });
  return table([["Mod", "Status", "Details"].map(style.colors.bold), ...rows], style.width);
}

export function renderCheck(report: CheckReport, style: Style, { detailed }: { detailed: boolean }): string {
  const { mods, build, profile } = report;
  const heading = `Deadlock build ${plain(build ?? "unknown")}${profile === "default" ? "" : `, profile ${plain(profile)}`}`;
  if (mods.length === 0) {
    const step = 'Install mods with your mod manager, or with "modmend mods add FILE".';
    return paragraphs(`${heading}: no mods are installed.`, renderNotes(report.notes, style), renderNext(step, style));
  }
  return paragraphs(
    `${heading}: ${counted(mods.length, "mod")}`,
    renderModTable(mods, style),
    ...(detailed ? mods.map((mod) => renderModDetails(mod, style)) : []),
    renderNotes(report.notes, style),
    renderOnlineOffer(
      mods.flatMap(({ baselines }) => baselines),
      style,
    ),
    renderNext(nextStep(report, detailed), style),
  );
}

function renderModDetails(mod: ModReport, style: Style): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 && `${title}\n${bullets(lines.map(plain), style, LISTED)}`;
  const files = (title: string, lines: readonly FileLine[]) => lines.length > 0 && `${title}\n${byFile(lines, style)}`;
  const findings = findingsForPlayer(mod.findings);
  const problems = findings.filter(({ severity }) => severity !== "info").sort((a, b) => urgency(b) - urgency(a));
  // Beside the last attempt at a repair, the earlier ones tell a player nothing.
  const isOutdone = ({ refusal, resource }: Finding) =>
    refusal && problems.some((it) => it.refusal && it.resource === resource);
  return [
    `${style.colors.bold(plain(mod.name))} (id ${mod.id}, ${plain(mod.files.join(", "))})`,
    section("Made from:", origins(mod)),
    files(
      "Repairs:",
      mod.repairs.map((it) => ({ ...it, resource: it.displayName ?? it.resource })),
    ),
    section("Held back:", [...new Set(mod.blocked.map(({ message }) => message))]),
    files("Problems:", problems),
    files(
      "For information:",
      findings.filter((finding) => finding.severity === "info" && !isOutdone(finding)),
    ),
    mod.findings.some(({ displayName, impact }) => displayName && impact !== "none") &&
      "For its author, --json has the files, the causes and the remedies.",
    section("Not checked:", [...new Set(mod.skipped.map(({ rule, needs }) => `${rule} needs ${needs}.`))]),
    section("Checked:", mod.checked.length > 0 ? [mod.checked.map(({ rule }) => rule).join(", ")] : []),
  ]
    .filter(Boolean)
    .join("\n");
}

function urgency({ resource, impact, symptom }: Finding): number {
  return impact === "none" ? 0 : resource === "" ? 4 : symptom === "crashRisk" ? 3 : impact === "defect" ? 2 : 1;
}

function origins({ baselines }: ModReport): string[] {
  const originOf = ({ state, builds }: ModReport["baselines"][number]) => MADE_FROM[state](builds);
  return [...groupBy(baselines, originOf).values()].flatMap(([first, ...others]) => {
    const more = others.length > 0 ? ` and ${counted(others.length, "other file")}` : "";
    return `${first.resource}${more}: ${originOf(first)}`;
  });
}

const MADE_FROM: Record<ModReport["baselines"][number]["state"], (builds: string[]) => string> = {
  matched: (builds) => (builds.length > 0 ? `build ${builds.join(" or ")}` : "a known version"),
  approximate: ([first, ...later]) =>
    `a build that modmend has not seen, near ${[first, ...later.slice(-1)].join(later.length > 1 ? " to " : " and ")}`,
  ambiguous: (builds) => `one of builds ${builds.join(", ")}; its edits do not tell which`,
  unavailable: () => "a build that modmend has not seen",
};

function nextStep({ mods, pending }: CheckReport, detailed: boolean): string | undefined {
  const repairable = mods.filter(
    ({ id, enabled, choice, repairs }) => pending.includes(id) || (enabled && choice === "none" && repairs.length > 0),
  );
  if (repairable.length > 0) {
    const command = detailed ? `modmend fix ${repairable.map(({ id }) => id).join(" ")}` : "modmend fix --all";
    return `Run "${command}" to repair ${counted(repairable.length, "mod")}. The mods' own files are never changed.`;
  }
  const troubled = mods.find(({ symptoms }) => symptoms.leaves.length > 0);
  return troubled && !detailed
    ? `Run "modmend check ${troubled.id}" to see what is left in ${inSentence(troubled.name)}.`
    : undefined;
}
