import type { HistoryAdapter } from "@modmend/history";
import type { Rule } from "@modmend/rule";
import { historyAdaptersOf } from "@modmend/rule/internal";

/** The adapter that some rules have for a game path, if they merge it. */
export function adapterOf(rules: readonly Rule[], path: string): HistoryAdapter | undefined {
  return historyAdaptersOf(rules).find((adapter) => adapter.resourceOf(path) === path);
}

/** The name that a compiled file has as source: `hud.vxml_c` is `hud.xml`, and `heroes.vdata_c` is `heroes.vdata`. */
export function sourceName(path: string): string {
  return path.replace(/\.v(xml|css|js)_c$/, ".$1").replace(/_c$/, "");
}
