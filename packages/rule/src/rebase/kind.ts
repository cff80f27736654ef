import type { HistoryAdapter } from "@modmend/history";

/** A kind of game file that mods ship whole copies of, and whose copies can be merged with today's. */
export interface MergeableKind extends HistoryAdapter {}

/** The kinds that some rules declare, each once. These are the files whose history is recorded, imported and bundled. */
export function historyAdaptersOf(rules: readonly { readonly kind?: MergeableKind }[]): MergeableKind[] {
  return [...new Set(rules.flatMap(({ kind }) => kind ?? []))];
}
