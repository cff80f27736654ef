import { FormatError } from "@modmend/binary";
import { GameError } from "@modmend/game";

/** What an attempt to open or read gives, or `undefined` when the file is damaged or cannot be read. */
export function unlessDamaged<T>(attempt: Promise<T>): Promise<T | undefined> {
  return attempt.catch((error: unknown) => {
    if (error instanceof FormatError || error instanceof GameError) return undefined;
    throw error;
  });
}
