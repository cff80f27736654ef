import { decodeText } from "@modmend/binary";
import { concatBytes } from "@modmend/binary/internal";
import { fileSource } from "@modmend/binary/node";
import { findPath, statOf } from "../disk/read.js";
import { readFailure } from "../game-error.js";
import type { GameInstall } from "../install.js";
import { type LogClue, parseLogClues } from "./log-clues.js";

const TAIL_BYTES = 1024 * 1024;

/** The end of a log. */
export interface LogTail {
  /** The absolute path of the log. */
  file: string;
  /** When it was last written, in milliseconds since 1970. A log older than the mods proves nothing about them. */
  modified: number;
  /** Whether earlier lines were left out, in which case line numbers count from the start of the tail. */
  partial: boolean;
  /** What was read. */
  text: string;
  /** The faults that it reports. */
  clues: LogClue[];
}

/** The path of an install's `console.log`, which the game writes only when it runs with `-condebug`. */
export function findConsoleLog(install: GameInstall): string | undefined {
  return findPath(install.citadel, "console.log");
}

/**
 * Reads the last mebibyte of a log, and nothing before the byte `from`. Rejects with a {@link GameError} when it is
 * absent or cannot be read.
 */
export async function readLogTail(file: string, { from = 0 } = {}): Promise<LogTail> {
  try {
    const source = fileSource(file);
    // Even, so that UTF-16 stays aligned.
    const start = Math.max(Math.min(from, source.size), source.size - TAIL_BYTES - (source.size % 2));
    const text = await tailText(source, start, start > from);
    return { file, modified: statOf(file)?.mtimeMs ?? 0, partial: start > 0, text, clues: parseLogClues(text) };
  } catch (error) {
    throw readFailure(file, error);
  }
}

async function tailText(source: ReturnType<typeof fileSource>, start: number, isCut: boolean): Promise<string> {
  const bytes = await source.read(start, source.size - start);
  if (start === 0) return decodeText(bytes).text;
  // The first two bytes tell the encoding, and go with the line that was cut.
  const mark = await source.read(0, 2);
  const { text } = decodeText(concatBytes([mark, bytes]));
  return text.slice(isCut ? text.indexOf("\n") + 1 : decodeText(mark).text.length);
}
