import { commandLine } from "./quoting.js";

const GAME_COMMAND = /%command%/i;
const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|[^\s])+/g;
const INTERPRETER = /(^|[\\/"'])(node|nodejs|npx|wscript|conhost)(\.exe|\.cmd)?["']?$/i;

/** What goes into a line of launch options. */
export interface LaunchOptionParts {
  /** Our program and its arguments, up to and including `--`. */
  wrapper: readonly string[];
  /** The player's present launch options. */
  existing?: string | undefined;
  /** As `process.platform`. */
  platform: string;
}

/**
 * The line to paste into Steam's launch options. The player's variables, wrappers and game arguments keep their places,
 * and an earlier modmend wrapper is replaced, so the result can be fed in again.
 */
export function launchOptionsWith({ wrapper, existing = "", platform }: LaunchOptionParts): string {
  const ours = commandLine(wrapper, platform);
  const theirs = launchOptionsWithout(existing.replace(`${ours} `, ""));
  // Without the token, Steam hands the whole line to the game.
  const line = GAME_COMMAND.test(theirs) ? theirs : `%command% ${theirs}`.trimEnd();
  return line.replace(/(["']?)%command%/i, (token) => `${ours} ${token}`);
}

/** Launch options with modmend's wrapper taken out. They come back as they were, trimmed, when there is none. */
export function launchOptionsWithout(existing: string): string {
  const words = [...existing.slice(0, Math.max(0, existing.search(GAME_COMMAND))).matchAll(WORD)];
  const program = words.findIndex(([word]) => /modmend/i.test(word) && !/^\w+=/.test(word));
  const launch = words.findIndex(([word], index) => index > program && word === "launch");
  const last = words.find(([word], index) => index > launch && word === "--") ?? words[launch];
  const first = words[INTERPRETER.test(words[program - 1]?.[0] ?? "") ? program - 1 : program];
  if (!first || !last || launch < 0) return existing.trim();
  const rest = existing.slice(0, first.index) + existing.slice(last.index + last[0].length).trimStart();
  return rest.trim().replace(/^%command%(\s+|$)/i, "");
}
