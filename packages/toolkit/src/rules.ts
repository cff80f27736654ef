import { archiveRules } from "@modmend/archive";
import type { HistoryAdapter } from "@modmend/history";
import { hudHistory, hudRules } from "@modmend/hud";
import { localizationHistory, localizationRules } from "@modmend/localization";
import { materialRules } from "@modmend/material";
import { modelRules } from "@modmend/model";
import type { Rule } from "@modmend/rule";
import { skeletonRules } from "@modmend/skeleton";
import { soundEventHistory, tableHistory, vdataRules } from "@modmend/vdata";

/** The rules behind a player's status and overlay, in the order in which they run. */
export const playerRules: readonly Rule[] = [
  ...vdataRules,
  ...localizationRules,
  ...skeletonRules,
  ...modelRules,
  ...materialRules,
  ...hudRules,
  ...archiveRules,
];

/** The kinds of game file whose history is recorded. */
export const historyAdapters: readonly HistoryAdapter[] = [
  tableHistory,
  soundEventHistory,
  localizationHistory,
  hudHistory,
];

/** The tables that are hashed as soon as they are seen: the one gives the model bindings, and most table mods ship both. */
export const isMainTable = (path: string) => /^scripts\/(?:heroes|abilities)\.vdata_c$/.test(path);

/** The kinds that are only copied at first. They come to hundreds of files, and to 4 MB of text in each language. */
export const deferredAdapters: readonly HistoryAdapter[] = [
  { ...tableHistory, resourceOf: (path) => (isMainTable(path) ? undefined : tableHistory.resourceOf(path)) },
  soundEventHistory,
  localizationHistory,
];
