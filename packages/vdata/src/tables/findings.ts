import { groupBy } from "@modmend/binary/internal";
import { listed } from "@modmend/plan/internal";
import type { Report } from "@modmend/rule";
import { report } from "@modmend/rule";
import type { CodeDefinition } from "@modmend/rule/internal";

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

/** Words the first things of each mod, and counts the rest: one template's fault repeats in hundreds of rows. */
export function firstFindings<T extends { mod: string | undefined }>(
  things: readonly T[],
  word: (thing: T) => Report,
): Report[] {
  return [...groupBy(things, ({ mod }) => mod).values()].flatMap((group) => {
    const count = group.length - MAX_FINDINGS;
    const more = count > 0 ? [report("more-findings", { mod: group[0].mod, count })] : [];
    return [...group.slice(0, MAX_FINDINGS).map(word), ...more];
  });
}

export function listNames(names: Iterable<string>): string {
  return listed(new Set(names), { most: MAX_NAMES });
}
