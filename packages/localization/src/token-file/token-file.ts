import type { TextEncoding } from "@modmend/binary/internal";

/** One named piece of text. */
export interface Token {
  /** The name as it was written, with any suffix such as `:n` or `:p{count}`. The game ignores its case. */
  readonly key: string;
  /** The text between the quotes. Escapes are left as they are, and a line break is always `\n`. */
  readonly value: string;
  /** A platform condition without its brackets, such as `$WIN32`. */
  readonly condition?: string;
}

/** A token that was read from a file. */
export interface ReadToken extends Token {
  /** The line of its key, counted from 1. */
  readonly line: number;
}

/** The kinds of fault that {@link readTokenFile} reads past. */
export type TokenProblemCode =
  | "unclosed-quote"
  | "stray-quote"
  | "stray-text"
  | "missing-value"
  | "stray-brace"
  | "unclosed-block"
  | "not-unicode";

/** A fault in a token file. Nothing on an unsound line becomes a token. */
export interface TokenProblem {
  /** The kind of fault. */
  readonly code: TokenProblemCode;
  /** The line on which the unsound entry starts, counted from 1. CR, LF and CRLF each end a line. */
  readonly line: number;
  /** What is wrong and how to put it right, as a sentence without its full stop. */
  readonly reason: string;
  /** The token that the line was meant to define, when its name could be read. */
  readonly key?: string;
}

/** What {@link writeTokenFile} needs. */
export interface TokenFileContent {
  /** The name of the outer block. Only `lang`, the default, has `Language` and `Tokens` inside it. */
  readonly root?: string | undefined;
  /** The `Language` value. The game goes by the file's name instead. */
  readonly language?: string | undefined;
  /** The other pairs beside `Language`, such as `Language_search`. */
  readonly settings?: readonly Token[] | undefined;
  /** The tokens in order. */
  readonly tokens: readonly Token[];
}

/** A localization file as it was read. */
export interface TokenFile extends TokenFileContent {
  /** The name of the outer block. */
  readonly root: string;
  /** The other pairs beside `Language`. */
  readonly settings: readonly Token[];
  /** Every sound token in order, duplicates included. */
  readonly tokens: readonly ReadToken[];
  /** The faults, in the order of their lines. */
  readonly problems: readonly TokenProblem[];
  /** How the bytes were encoded. */
  readonly encoding: TextEncoding;
}

/** Limits of {@link readTokenFile}. The largest real file has 3 MB, 42,500 tokens and two levels. */
export const TOKEN_FILE_LIMITS = {
  bytes: 32 * 2 ** 20,
  lines: 1_000_000,
  tokens: 500_000,
  problems: 50_000,
  depth: 32,
} as const;

/** Tells whether the outer block has `Language` and `Tokens` inside it, as all but the game's generated files do. */
export function isLanguageRoot(root: string): boolean {
  return root.toLowerCase() === "lang";
}
