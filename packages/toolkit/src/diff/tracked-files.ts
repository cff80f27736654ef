import type { HistoryAdapter } from "@modmend/history";
import { historyAdapters } from "../rules.js";

/** The adapter of a table, sound event file, token file, layout or stylesheet, given its game path. */
export function adapterOf(path: string): HistoryAdapter | undefined {
  return historyAdapters.find((adapter) => adapter.resourceOf(path) === path);
}

/** The name that a compiled file has as source: `hud.vxml_c` is `hud.xml`, and `heroes.vdata_c` is `heroes.vdata`. */
export function sourceName(path: string): string {
  return path.replace(/\.v(xml|css|js)_c$/, ".$1").replace(/_c$/, "");
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
