import { windowsTool } from "../machine/system-tool.js";
import { commandLine, quoteWord } from "./quoting.js";

const GAME_COMMAND = /%command%/i;
const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\s])+/g;
const INTERPRETER = /(^|[\\/"'])(node|nodejs|npx|wscript|conhost)(\.exe|\.cmd)?["']?$/i;
const SHELL_GUARD = /"\/bin\/sh" -c '[^']*; exec "\$@"' /;
const CMD_GUARD = /"[^"]*cmd\.exe" \/d \/c set MODMEND=.*? set MODMEND=(.*?)\)&%ComSpec% .*?%MODMEND% /i;

/** What goes into a line of launch options. */
export interface LaunchOptionParts {
  /** Our program and its arguments, up to and including `--`. */
  wrapper: readonly string[];
  /** The player's present launch options. */
  existing?: string | undefined;
  /** As `process.platform`. */
  platform: string;
  /**
   * Has the system's shell start the game by itself when the wrapper is gone. `files` says how many of the wrapper's
   * first words are files. On Windows, the shell's console closes at once for a `windowless` wrapper.
   */
  guard?: { files: 1 | 2; windowless?: boolean } | undefined;
}

/**
 * The line to paste into Steam's launch options. The player's variables, wrappers and game arguments keep their places,
 * and an earlier modmend wrapper is replaced, so the result can be fed in again.
 */
export function launchOptionsWith({ wrapper, existing = "", platform, guard }: LaunchOptionParts): string {
  const ours = commandLine(wrapper, platform);
  const theirs = launchOptionsWithout(withoutGuard(existing).replace(`${ours} `, ""));
  // Without the token, Steam hands the whole line to the game.
  const line = GAME_COMMAND.test(theirs) ? theirs : `%command% ${theirs}`.trimEnd();
  // On Windows, another wrapper would quote the guard's words anew, so the guard comes first.
  if (guard && platform === "win32") return `${cmdGuard(wrapper, guard)} ${line}`;
  const start = guard ? `${shellGuard(wrapper, guard)} ${ours}` : ours;
  return line.replace(/(["']?)%command%/i, (token) => `${start} ${token}`);
}

type Guard = NonNullable<LaunchOptionParts["guard"]>;

function shellGuard(wrapper: readonly string[], { files }: Guard): string {
  const isThere = files === 2 ? '[ -x "$0" ] && [ -f "$1" ]' : '[ -x "$0" ]';
  return `"/bin/sh" -c '${isThere} && exec "$0" "$@"; shift ${wrapper.length - 1}; exec "$@"'`;
}

// The game's command stands once and last, so that options can still be added at the end. What comes before it is a
// variable: the wrapper, or a switch that changes nothing. The second cmd is there to expand it after it has been set.
function cmdGuard(wrapper: readonly string[], { files, windowless }: Guard): string {
  const tests = wrapper.slice(0, files).map((file) => `if exist ${quoteWord(file, "win32", { always: true })}`);
  const choice = `set MODMEND=/normal&(${tests.join(" ")} set MODMEND=${commandLine(wrapper, "win32")})`;
  const start = windowless ? 'start ""' : 'start "" /b /wait';
  return `"${windowsTool("cmd.exe")}" /d /c ${choice}&%ComSpec% /d /c ${start} %MODMEND%`;
}

function withoutGuard(line: string): string {
  return line.replace(SHELL_GUARD, "").replace(CMD_GUARD, "$1 ");
}

/** Launch options with modmend's wrapper taken out. They come back as they were, trimmed, when there is none. */
export function launchOptionsWithout(existing: string): string {
  const line = withoutGuard(existing);
  const found = findWrapper(line);
  if (!found) return existing.trim();
  const rest = line.slice(0, found.start) + line.slice(found.end).trimStart();
  return rest.trim().replace(/^%command%(\s+|$)/i, "");
}

/** Our wrapper in some launch options: the files that it runs, and whether the game starts without them. */
export function wrapperIn(options: string): { files: string[]; guarded: boolean } | undefined {
  const line = withoutGuard(options);
  const files = findWrapper(line)?.files.map((file) => file.replace(/^["']|["']$/g, "").replace(/\\(["$`])/g, "$1"));
  return files && { files, guarded: line !== options };
}

function findWrapper(line: string): { start: number; end: number; files: string[] } | undefined {
  const words = [...line.slice(0, Math.max(0, line.search(GAME_COMMAND))).matchAll(WORD)];
  const program = words.findIndex(([word]) => /modmend/i.test(word) && !/^\w+=/.test(word));
  const launch = words.findIndex(([word], index) => index > program && word === "launch");
  const last = words.find(([word], index) => index > launch && word === "--") ?? words[launch];
  const files = words.slice(INTERPRETER.test(words[program - 1]?.[0] ?? "") ? program - 1 : program, launch);
  if (program < 0 || !files[0] || !last || launch < 0) return undefined;
  return { start: files[0].index, end: last.index + last[0].length, files: files.map(([word]) => word) };
}
