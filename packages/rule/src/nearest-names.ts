import { distance } from "fastest-levenshtein";

const MAX_NAME_LENGTH = 256;

/** The valid names that are closest in spelling to a wrong one, best first. Names that are not close are left out. */
export function nearestNames(wrong: string, valid: Iterable<string>, count = 3): string[] {
  if (wrong.length > MAX_NAME_LENGTH) return [];
  const target = wrong.toLowerCase();
  const limit = Math.max(2, Math.floor(target.length * 0.4));
  return [...new Set(valid)]
    .filter((name) => name !== wrong && Math.abs(name.length - target.length) <= limit)
    .map((name) => ({ name, edits: distance(target, name.toLowerCase()) }))
    .filter(({ edits }) => edits <= limit)
    .sort((a, b) => a.edits - b.edits || (a.name < b.name ? -1 : 1))
    .slice(0, count)
    .map(({ name }) => name);
}
