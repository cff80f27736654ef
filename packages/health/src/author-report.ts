import { fileName } from "@modmend/binary/internal";
import { type Finding, type ModReport, STATUS_LABELS } from "@modmend/plan";

/** One finding on one line, for an author: archive, resource, code, found against expected, and the remedy. */
function describeFinding(finding: Finding): string {
  const { archive, resource, place, rule, code, message, nearest, remedy } = finding;
  const where = [archive, resource, place].filter(Boolean).join(" > ");
  const hint = nearest ? ` Nearest: ${nearest.join(", ")}.` : "";
  return `${where} [${rule}: ${code}] ${message}${hint} ${remedy}`.trim();
}

/** Plain text about one mod, for a player to send to its author. It names only paths inside the game and the mod. */
export function authorReport(mod: ModReport, build: string | null): string {
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? ["", title, ...lines.map((it) => `- ${it}`)] : [];
  // A folder can be named after a player's profile, and only the archive's own name means anything to the author.
  const findings = mod.findings.map((finding) =>
    describeFinding({ ...finding, archive: finding.archive && fileName(finding.archive) }),
  );
  return [
    `${mod.name}, checked by modmend against Deadlock build ${build ?? "unknown"}`,
    `Status: ${mod.status ? STATUS_LABELS[mod.status] : "Unreadable"}. ${mod.summary}`,
    ...section(
      "Made from:",
      mod.baselines.map(({ resource, state, builds }) => `${resource}: ${state} ${builds.join(", ")}`.trim()),
    ),
    ...section(
      "Repairs that it needs:",
      mod.repairs.map(({ resource, rule, message }) => `${resource} [${rule}] ${message}`),
    ),
    ...section("Findings:", findings),
    "",
    "These are checks on files. Nothing was tested in the game.",
  ].join("\n");
}
