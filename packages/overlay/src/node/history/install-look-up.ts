import { type FileSet, layeredFiles } from "@modmend/binary";
import { openArchive } from "@modmend/game";
import { LookUpError } from "@modmend/history/online";
import type { Note } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import type { Install } from "../../launch/install.js";
import { matchMods } from "../inventory/find-mod.js";
import { readInventory } from "../inventory/inventory.js";
import { archivesOf } from "../planning/load-order.js";
import { unlessDamaged } from "../unless-damaged.js";
import { LookUp } from "./look-up.js";
import { Recorder } from "./recorder.js";

/** The repository usually has a new build within the hour. */
const RETRY_MS = 3600_000;

/** The look-up for an install. Each mod is searched once for each build, and a rate limit outlasts the process. */
export async function openLookUp(install: Install, rules: readonly Rule[], recorder: Recorder) {
  const { cache, machine, options } = install;
  const { history } = recorder;
  const game = await recorder.game();
  const { onProgress, signal } = options;
  const lookUp = new LookUp({ rules, game, history, env: machine.env, onProgress, signal });
  const source = { "source:": [machine.env.MODMEND_GITHUB_API, machine.env.MODMEND_HISTORY_REPO].join() };
  const limit = cache.get<{ reason: string; retryAt: number }>("look-up limit", source);
  const paused = limit && Date.now() < limit.retryAt ? new LookUpError(limit.reason, limit) : undefined;
  return {
    notes: () => lookUp.notes,
    /** `content` changes when the mod's files do. */
    async forMod(content: string, open: () => Promise<FileSet | undefined>): Promise<void> {
      const [key, reads] = [`look-up ${content}`, { ...source, "build:": game.build ?? "" }];
      if (!recorder.isSettled || Date.now() < (cache.get<number>(key, reads) ?? 0)) return;
      await recorder.noting(async () => {
        const files = await open();
        const outcome = files && (await lookUp.forMod(files, paused));
        const { message: reason, retryAt } = lookUp.failure ?? {};
        if (outcome === "complete") cache.set(key, reads, Number.MAX_SAFE_INTEGER);
        if (outcome === "partial") cache.set(key, reads, Date.now() + RETRY_MS);
        if (outcome === "failed" && retryAt) cache.set("look-up limit", source, { reason, retryAt });
      });
    },
  };
}

/** Looks up the versions of some installed mods, or with no queries of all. It takes no lock. */
export async function lookUpMods(install: Install, queries: readonly string[]): Promise<Note[]> {
  const { mods } = await readInventory(install);
  const named = new Set(queries.flatMap((query) => matchMods(mods, query)));
  const rules = await install.loadRules();
  const lookUp = await openLookUp(install, rules, new Recorder(install, rules));
  const wanted = mods.filter((mod) => !mod.error && (queries.length === 0 || named.has(mod) || mod.choice === "fixed"));
  // If the limit is reached, it is the mods that are off that wait.
  for (const mod of wanted.toSorted((a, b) => Number(b.enabled) - Number(a.enabled))) {
    const archives = archivesOf(mod, { fixed: true });
    await lookUp.forMod(mod.content, () => unlessDamaged(Promise.all(archives.map(openArchive)).then(layeredFiles)));
  }
  return lookUp.notes();
}
