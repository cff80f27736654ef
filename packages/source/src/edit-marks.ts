import { nearestNames } from "@modmend/rule";

/** In a file of edits, `+name` adds what the game lacks, and `-name` removes what it has. */
export function splitMark(key: string): { mark: string | undefined; name: string } {
  const mark = /^[+-]/.exec(key)?.[0];
  return { mark, name: mark ? key.slice(1) : key };
}

/** An edit to something that the game lacks is a slip, or a patch has moved it. Either way it would do nothing. */
export function noSuchName(place: string, name: string, names: Iterable<string>): string {
  const nearest = nearestNames(name, names);
  const hint = nearest.length > 0 ? ` Nearest: ${nearest.join(", ")}.` : "";
  return `today's file has no ${place}.${hint} To add it, put + before its name`;
}
