import type { GameFiles } from "@modmend/binary/internal";
import { createSeries, emptyHistory, type Series, type Version } from "@modmend/history";
import { bundledHistory } from "@modmend/history/bundled";
import { combineHistories } from "@modmend/history/internal";
import { LookUp } from "@modmend/overlay/node/internal";
import type { TaskOptions } from "@modmend/plan/internal";
import type { Rule } from "@modmend/rule";
import type { Research } from "../validator.js";

/** The online look-up for a batch. What it finds is kept in memory, since validating stores nothing. */
export function researchOnline(rules: readonly Rule[], game: GameFiles, { signal }: TaskOptions): Research {
  const found = new Map<string, Series>();
  const history = combineHistories(bundledHistory(), { ...emptyHistory, series: async (it) => found.get(it) });
  const keep = async (resource: string, versions: readonly Version[]) => {
    found.set(resource, createSeries([...(found.get(resource)?.versions ?? []), ...versions]));
  };
  const lookUp = new LookUp({ rules, game, history: { ...history, keep }, env: process.env, signal });
  return { history, lookUp: async (mod) => ((await lookUp.forMod(mod)) === "failed" ? lookUp.notes : []) };
}
