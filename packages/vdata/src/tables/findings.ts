import { type CodeDefinition, type Report, report } from "@modmend/rule";

const MAX_FINDINGS = 50;
const MAX_NAMES = 8;

export const MORE_FINDINGS = {
  "more-findings": {
    message: "There are {count} more findings of these kinds in this table.",
    remedy: "Put the listed ones right, then check again.",
    severity: "info",
  },
} as const satisfies Record<string, CodeDefinition>;

/** A finding whose wording, with its search for near names, is put off until it is known to be shown. */
export interface Pending {
  readonly mod: string | undefined;
  word(): Report;
}

/** Groups things in the order in which each key first occurs. No group is empty. */
export function groupBy<T>(things: Iterable<T>, keyOf: (thing: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key);
    if (group) group.push(thing);
    else groups.set(key, [thing]);
  }
  return [...groups.values()];
}

/** Words the first things of each mod, and counts the rest: one template's fault repeats in hundreds of rows. */
export function firstFindings<T extends { mod: string | undefined }>(
  things: readonly T[],
  word: (thing: T) => Report,
): Report[] {
  return groupBy(things, ({ mod }) => mod ?? "").flatMap((group) => {
    const count = group.length - MAX_FINDINGS;
    const more = count > 0 ? [report("more-findings", { mod: group[0].mod, count })] : [];
    return [...group.slice(0, MAX_FINDINGS).map(word), ...more];
  });
}

export function listNames(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const shown = all.slice(0, MAX_NAMES).join(", ");
  return all.length > MAX_NAMES ? `${shown} and ${all.length - MAX_NAMES} more` : shown;
}
