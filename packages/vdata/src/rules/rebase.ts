import { defineRule, type ResourceContext, type Verdict } from "@modmend/rule";
import { REBASE_CODES } from "../rebase/codes.js";
import type { RebaseEvidence } from "../rebase/evidence.js";
import { gatherRebase } from "../rebase/gather.js";
import { judgeRebase } from "../rebase/judge.js";
import { needsAbilitiesRepaired } from "../rebase/stale-abilities.js";
import { tableHistory } from "../rebase/table-history.js";
import { ABILITIES, isTablePath } from "../tables/rows.js";
import { TABLE_FACTS, todaysTable } from "../tables/table.js";

/**
 * Replays each author's edits on today's table. Every value that no author changed stays the game's, in the game's own
 * encoding, and every edit keeps its author's. A table that the game does not have is left alone.
 */
export const tableRebase = defineRule({
  id: "vdata/rebase",
  revision: 1,
  phase: "tables",
  summary: "Finds the build that a data table was copied from, and carries only the authors' edits onto today's table.",
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  kind: tableHistory,
  combines: "all",
  codes: REBASE_CODES,
  facts: TABLE_FACTS,
  gather: gatherTables,
  judge: judgeTableRebase,
});

/** Merges the mods' copies of one table onto today's. It is pure, and asks about whatever it cannot prove. */
export function judgeTableRebase(evidence: RebaseEvidence): Verdict {
  // A spread would list the edits, which are made only on request.
  return Object.assign(judgeRebase(evidence), { reliesOn: evidence.reliesOn ?? [] });
}

async function gatherTables(context: ResourceContext): Promise<RebaseEvidence | undefined> {
  const read = await gatherRebase(context, context.path);
  const evidence = read && (await withStandIn(context, read));
  const waits = evidence && (await needsAbilitiesRepaired(context, context.path));
  return waits ? { ...evidence, reliesOn: [ABILITIES] } : evidence;
}

/** The later rules judge the merged table, so with only a baseline file the merge is made on a stand-in. */
async function withStandIn(context: ResourceContext, evidence: RebaseEvidence): Promise<RebaseEvidence> {
  const { game, path } = evidence;
  if (game.resource || !isTablePath(path)) return evidence;
  return { ...evidence, game: { ...game, resource: await context.shared(todaysTable, path) } };
}
