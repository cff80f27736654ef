import { fileName } from "@modmend/binary/internal";
import type { Finding, ModReport } from "@modmend/plan";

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
  // The player's other mods are no business of the author's.
  const own = mod.findings.filter(({ rule }) => rule !== "archive/overlap");
  const namesOthers = own.length < mod.findings.length || mod.blocked.length > 0;
  const report = [
    `${mod.name}, checked by modmend against Deadlock build ${build ?? "unknown"}`,
    `Status: ${mod.label}. ${namesOthers ? "" : mod.summary}`.trim(),
    ...section(
      "Made from:",
      mod.baselines.map(({ resource, state, builds }) => `${resource}: ${state} ${builds.join(", ")}`.trim()),
    ),
    ...section(
      "Repairs that it needs:",
      mod.repairs.map(({ resource, rule, message }) => `${resource} [${rule}] ${message}`),
    ),
    ...section("Findings:", own.map(describeFinding)),
    "",
    "These are checks on files. Nothing was tested in the game.",
  ].join("\n");
  // A folder can be named after a player's profile, and only an archive's own name means anything to the author.
  const folders = mod.files.map((file) => file.slice(0, -fileName(file).length)).sort((a, b) => b.length - a.length);
  return folders.reduce((text, folder) => text.replaceAll(folder, ""), report);
}
