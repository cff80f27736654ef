import type { HistoryAdapter, Series } from "@modmend/history";
import { localizationHistory } from "@modmend/localization";
import { soundEventHistory, tableHistory } from "../../packages/vdata/src/rebase/table-history.js";

export const BUNDLED_ADAPTERS: readonly HistoryAdapter[] = [tableHistory, soundEventHistory, localizationHistory];

/** Whether a resource is a candidate for the bundle. Whatever is left out is still observed and imported locally. */
export function isBundled(_resource: string): boolean {
  return true;
}

/** Whether a candidate's versions earn their bytes. */
export function worthShipping(_resource: string, { versions }: Series): boolean {
  return versions.length > 0;
}
