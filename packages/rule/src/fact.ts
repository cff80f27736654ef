import type { ContentFile } from "./content-file.js";

/**
 * A small summary of one game file: a fingerprint, a rig, a list of panel ids. With a game it is worked out once and
 * shared by every mod; a game summary (a baseline file) stores it, so that the rule also works without a game.
 */
export interface Fact<T = unknown> {
  /** Names the summary in game summaries. Use a new id when its shape changes. */
  readonly id: string;
  /** The game files that a game summary should hold it for. With a game, any file can be asked about. */
  appliesTo(path: string): boolean;
  /** Summarises a file as data that MessagePack keeps: plain objects, arrays, numbers, strings and `Uint8Array`. */
  extract(file: ContentFile): Promise<T>;
}

/** Declares a {@link Fact}. List it in the `facts` of each rule that asks for it. */
export function defineFact<T>(fact: Fact<T>): Fact<T> {
  return fact;
}
