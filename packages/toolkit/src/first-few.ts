const LISTED = 5;

/** The first few names of a list, and how many more it has. */
export function firstFew(names: readonly string[]): string {
  return names.slice(0, LISTED).join(", ") + (names.length > LISTED ? ` and ${names.length - LISTED} more` : "");
}
