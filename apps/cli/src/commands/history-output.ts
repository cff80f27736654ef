import type { HistoryImportReport, HistoryReport } from "@modmend/plan";
import { counted } from "@modmend/plan/internal";
import { bullets, paragraphs, renderNext, renderNotes } from "../render/notes.js";
import { table } from "../terminal/layout.js";
import { plain } from "../terminal/plain-text.js";
import type { Style } from "../terminal/terminal.js";

const SOURCES = {
  bundled: "Shipped with modmend",
  observed: "Seen on this install",
  imported: "Imported",
  online: "Looked up online",
} as const;
const LISTED = { builds: 8, resources: 10 };

function span(builds: readonly string[]): string {
  if (builds.length <= LISTED.builds) return plain(builds.join(", ")) || "none";
  return plain(`${counted(builds.length, "build")} from ${builds[0]} to ${builds.at(-1)}`);
}

export function renderHistory(report: HistoryReport, isFiltered: boolean, style: Style): string {
  const { build, builds, resources, notes } = report;
  if (resources.length === 0) return paragraphs("No file on record has that in its path.", renderNotes(notes, style));
  const sources = (["bundled", "observed", "imported", "online"] as const).map((it) => [SOURCES[it], span(builds[it])]);
  const shown = isFiltered ? resources : resources.filter(({ resource }) => /^scripts\/[^/]+$/.test(resource));
  const rows = shown.map(({ resource, versions }) => {
    const own = [...new Set(versions.map((version) => version.build))];
    return [plain(resource), isFiltered ? plain(own.join(", ")) : span(own)];
  });
  const rest = resources.length - shown.length;
  return paragraphs(
    table([...(build ? [["Installed", plain(build)]] : []), ...sources], style.width),
    table([["File", "Versions on record, by build"], ...rows], style.width),
    rest > 0 &&
      `… and ${counted(rest, "other file")}. "modmend history list TEXT" lists those with TEXT in their path.`,
    renderNotes(notes, style),
  );
}

export function renderImport({ versions, resources, unreadable, notes }: HistoryImportReport, style: Style): string {
  const faults = unreadable.map(({ file, reason }) => plain(`${file}: ${reason}`));
  return paragraphs(
    versions > 0
      ? `Imported ${counted(versions, "version")} of ${counted(resources.length, "file")}.\n${bullets(resources.map(plain), style, LISTED.resources)}`
      : "Nothing new was imported.",
    faults.length > 0 && `${style.colors.yellow("Could not be read:")}\n${bullets(faults, style, LISTED.resources)}`,
    renderNotes(notes, style),
    versions > 0 && renderNext('Run "modmend check" to judge your mods against it.', style),
  );
}
