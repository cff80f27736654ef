import { isUnchanged, type Series } from "@modmend/history";
import type { Kv3Value } from "@modmend/kv3";
import { fingerprintOf } from "./kv3-tree.js";

/** Whether some known build shipped exactly this row under this name, by the six-decimal rule and without `_editor`. */
export function wasShipped(series: Series | undefined, name: string, row: Kv3Value): boolean {
  if (!wasKnown(series, name)) return false;
  const print = fingerprintOf(row);
  return series?.versions.some((version) => isUnchanged(print, version.fingerprint.get(name))) ?? false;
}

/** Whether any known build had a row of this name. */
export function wasKnown(series: Series | undefined, name: string): boolean {
  return series?.versions.some((version) => version.fingerprint.get(name)) ?? false;
}
