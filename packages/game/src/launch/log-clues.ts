import { stripVTControlCharacters } from "node:util";
import { normalizePath } from "@modmend/binary";
import { type LogClueKind, MESSAGES } from "./engine-messages.js";

/** A recognised line of `console.log`, of a dump's comment or of a pasted error. */
export interface LogClue {
  /** What it reports. */
  kind: LogClueKind;
  /** The game path of the compiled file it names; for `damaged-archive`, the archive's path from `citadel`. */
  path?: string;
  /** The second file, for a message that names two. */
  otherPath?: string;
  /** The panel id, table row, event, attachment, class, type number, version or reason that it gives. */
  detail?: string;
  /** True when the game exits after it. */
  fatal?: boolean;
  /** The line itself. */
  text: string;
  /** The number of its last occurrence, counted from 1. */
  line: number;
}

const SOURCE_EXTENSIONS: Readonly<Record<string, string>> = { xml: "vxml_c", css: "vcss_c", js: "vjs_c", ts: "vts_c" };
const FATAL = /FATAL\s+ERROR/i;
const MAX_LINE_LENGTH = 4000;
/** How many lines may name a message's files. */
const FOLLOWING_LINES = 12;

/** Finds the known faults in log text, each once, in the order of their first appearance. */
export function parseLogClues(log: string): LogClue[] {
  const messages = MESSAGES.map((it) => ({ ...it, pattern: new RegExp(it.text.replaceAll(" ", "\\s+"), "i") }));
  const lines = stripVTControlCharacters(log).split(/\r\n?|\n/);
  const clues = new Map<string, LogClue>();
  for (const [index, text] of lines.entries()) {
    const message = messages.find(({ pattern }) => pattern.test(text));
    if (!message) continue;
    const { kind, pattern, extension, namedAfter } = message;
    const { path: written, other, detail } = pattern.exec(text)?.groups ?? {};
    const following = namedAfter ? lines.slice(index, index + FOLLOWING_LINES) : [];
    const end = following.findIndex((line, at) => at > 0 && messages.some((it) => it.pattern.test(line)));
    const named = following.slice(0, end < 0 ? undefined : end).flatMap((line) => filesIn(line, namedAfter));
    for (const name of named.length > 0 ? named : [written]) {
      const clue = {
        kind,
        ...(name && { path: kind === "damaged-archive" ? archivePath(name) : gamePath(name, extension) }),
        ...(other && { otherPath: gamePath(other) }),
        ...(detail && { detail }),
      };
      const fatal = message.fatal || FATAL.test(text) || clues.get(JSON.stringify(clue))?.fatal;
      clues.set(JSON.stringify(clue), {
        ...clue,
        ...(fatal && { fatal }),
        text: text.trim().slice(0, MAX_LINE_LENGTH),
        line: index + 1,
      });
    }
  }
  return [...clues.values()];
}

/** The lines that announce a fatal error which {@link parseLogClues} does not know. */
export function unknownFatalLines(log: string): Pick<LogClue, "text" | "line">[] {
  const lines = log.split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    // A dialog puts the message below its heading.
    const isHeading = /^\W*FATAL\s+ERROR\W*$/i.test(line.slice(0, MAX_LINE_LENGTH));
    const text = (isHeading ? lines.slice(index, index + 3).join(" ") : line).slice(0, MAX_LINE_LENGTH).trim();
    return FATAL.test(line) && parseLogClues(text).length === 0 ? { text, line: index + 1 } : [];
  });
}

function filesIn(line: string, extension: RegExp | undefined): string[] {
  return line
    .split(/[\s"'‘’“”`(),;[\]]+/)
    .map((word) => word.replace(/(?::\d+)*[.:!]?$/, ""))
    .filter((word) => extension?.test(word));
}

function gamePath(written: string, extension?: string): string {
  const path = normalizePath(
    written
      .replace(/^file:\/\/\{resources\}/i, "panorama")
      .replace(/^file:\/\/\{images\}/i, "panorama/images")
      .replace(/^s2r:\/\//i, ""),
  );
  if (extension && !/\.\w+$/.test(path)) return `${path}.${extension}`;
  // The log names sources; archives hold what they compile to.
  return path.replace(/\.(xml|css|js|ts|v[a-z]+)$/, (_, type: string) => `.${SOURCE_EXTENSIONS[type] ?? `${type}_c`}`);
}

// The game names an archive by its stem, or by one of its numbered files.
function archivePath(written: string): string {
  const path = normalizePath(written)
    .replace(/^(.*\/)?citadel\//, "")
    .replace(/^.*?\/(?=addons\d*\/)/, "")
    .replace(/^(?:.*\/)?((?:citadel_\w+|core)\/[^/]+)$/, "../$1");
  return path.replace(/(pak\d\d)(_\d{3}|_dir)?(\.vpk)?$/, "$1_dir.vpk");
}
