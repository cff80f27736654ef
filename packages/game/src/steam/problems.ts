import { FormatError } from "@modmend/binary";
import { type Kv1Document, parseKv1 } from "@modmend/kv1";
import { findPath, readSmallFile } from "../disk/read.js";
import { GameError } from "../game-error.js";

/** Something that could not be read, and was passed over. */
export type Problem = GameError | FormatError;

/** Runs a read whose failure must not stop the search for everything else. */
export function tolerate<T>(problems: Problem[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof GameError || error instanceof FormatError)) throw error;
    if (!problems.some(({ message }) => message === error.message)) problems.push(error);
    return undefined;
  }
}

/** One of Steam's text files, or `undefined` when it is absent or, with a problem noted, unreadable. */
export function readSteamFile(folder: string, path: string, problems: Problem[]): Kv1Document | undefined {
  return tolerate(problems, () => {
    const file = findPath(folder, path);
    const bytes = readSmallFile(file);
    return bytes && parseKv1(bytes, { file });
  });
}
