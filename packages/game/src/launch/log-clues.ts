import { normalizePath } from "@modmend/binary";

/** The fault that a line of the game's log reports. */
export type LogClueKind =
  | "missing-panel"
  | "broken-layout"
  | "missing-resource"
  | "damaged-resource"
  | "stale-table"
  | "bad-kv3-type"
  | "damaged-archive"
  | "missing-mod-write"
  | "broken-gameinfo";

/** A recognised line of `console.log` or of a pasted error. */
export interface LogClue {
  /** What it reports. */
  kind: LogClueKind;
  /** The game path of the compiled file it names; for `damaged-archive`, the archive's path from `citadel` on. */
  path?: string;
  /** The panel id, table row, type number, version or reason that it gives. */
  detail?: string;
  /** The line itself. */
  text: string;
  /** The number of its last occurrence, counted from 1. */
  line: number;
}

// Dialogs and chat programs turn quotes into other quotes.
const QUOTE = "['\"‘’“”`]";
const quoted = (name: string) => `${QUOTE}(?<${name}>[^'"‘’“”\`]{1,400})${QUOTE}`;
const PATTERNS: readonly (readonly [LogClueKind, string])[] = [
  ["missing-panel", `Unable to find child ${quoted("detail")} in layout file ${quoted("path")}`],
  ["missing-panel", `Unable to find child ${quoted("detail")} in panel`],
  ["broken-layout", `Unable to load layout file ${quoted("path")}`],
  ["damaged-resource", `Error loading resource ${quoted("path")}(?: \\((?<detail>[^)]{0,200}))?`],
  ["missing-resource", `Failed loading resource ${quoted("path")}(?: \\((?<detail>[^)]{0,200}))?`],
  ["missing-resource", `Encountered nonexistent(?:.{0,80}?(?<path>[\\w-]{1,80}[\\\\/][\\w\\\\/.-]{1,300}\\.\\w+))?`],
  ["stale-table", `Error parsing KV3 data in ${quoted("path")}(?: for entity subclass ${quoted("detail")})?`],
  ["bad-kv3-type", "Unsupported primitive value type (?<detail>\\d+)"],
  ["damaged-archive", `VPK directory for ${QUOTE}(?<path>.{1,400}?)${QUOTE} corrupt`],
  ["damaged-archive", `Unknown version (?<detail>\\d+) for vpk(?: ${QUOTE}?(?<path>.{1,400}?\\.vpk))?`],
  ["missing-mod-write", "Unable to read default keybinding configuration"],
  ["broken-gameinfo", "Application unable to load gameinfo\\.gi"],
];
const SOURCE_EXTENSIONS: Readonly<Record<string, string>> = { xml: "vxml_c", css: "vcss_c", js: "vjs_c", ts: "vts_c" };

/** Finds the known faults in log text, each once, in the order of their first appearance. */
export function parseLogClues(log: string): LogClue[] {
  const patterns = PATTERNS.map(([kind, source]) => ({
    kind,
    pattern: new RegExp(source.replaceAll(" ", "\\s+"), "i"),
  }));
  const clues = new Map<string, LogClue>();
  for (const [index, text] of log.split(/\r\n?|\n/).entries()) {
    for (const { kind, pattern } of patterns) {
      const match = pattern.exec(text);
      if (!match) continue;
      const { path: written, detail } = match.groups ?? {};
      const path = written && (kind === "damaged-archive" ? archivePath(written) : gamePath(written));
      const clue = { kind, ...(path && { path }), ...(detail && { detail }) };
      clues.set(JSON.stringify(clue), { ...clue, text: text.trim(), line: index + 1 });
      break;
    }
  }
  return [...clues.values()];
}

function gamePath(written: string): string {
  const path = normalizePath(
    written
      .replace(/^file:\/\/\{resources\}/i, "panorama")
      .replace(/^file:\/\/\{images\}/i, "panorama/images")
      .replace(/^s2r:\/\//i, ""),
  );
  // The log names sources; archives hold what they compile to.
  return path.replace(/\.(xml|css|js|ts|v[a-z]+)$/, (_, type: string) => `.${SOURCE_EXTENSIONS[type] ?? `${type}_c`}`);
}

function archivePath(written: string): string {
  const path = normalizePath(written).replace(/^(.*\/)?citadel\//, "");
  return path.replace(/(pak\d\d)(\.vpk)?$/, "$1_dir.vpk");
}
