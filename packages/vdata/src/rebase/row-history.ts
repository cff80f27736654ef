import { type Fingerprint, isUnchanged, type Series } from "@modmend/history";
import type { Kv3Object } from "@modmend/kv3";
import { fingerprintOf } from "@modmend/rule/internal";

/** A row's part of its table's fingerprint, which the merge has already made. */
export function rowPrint(table: Kv3Object, name: string): Fingerprint | undefined {
  const row = table.get(name);
  // Of a repeated name, the table's fingerprint has the last row.
  return row === table.getLast(name) ? fingerprintOf(table).get(name) : row && fingerprintOf(row);
}

/** Whether some known build shipped exactly this row of a table, by the six-decimal rule and without `_editor`. */
export function wasShipped(series: Series | undefined, table: Kv3Object, name: string): boolean {
  const print = rowPrint(table, name);
  return series?.versions.some(({ fingerprint }) => print && isUnchanged(print, fingerprint.get(name))) ?? false;
}

/** Whether any known build had a row of this name. */
export function wasKnown(series: Series | undefined, name: string): boolean {
  return series?.versions.some((version) => version.fingerprint.get(name)) ?? false;
}
