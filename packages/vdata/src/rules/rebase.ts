import { defineRule, type ResourceContext, type Verdict } from "@modmend/rule";
import { REBASE_CODES } from "../rebase/codes.js";
import type { RebaseEvidence } from "../rebase/evidence.js";
import { gatherRebase } from "../rebase/gather.js";
import { judgeRebase } from "../rebase/judge.js";
import { needsAbilitiesRepaired } from "../rebase/stale-abilities.js";
import { tableFingerprint } from "../rebase/table-fingerprint.js";
import { tableOutline } from "../tables/outline.js";
import { ABILITIES } from "../tables/rows.js";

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
  combines: "all",
  codes: REBASE_CODES,
  facts: [tableFingerprint, tableOutline],
  gather: gatherTables,
  judge: judgeTableRebase,
});

/** Merges the mods' copies of one table onto today's. It is pure, and asks about whatever it cannot prove. */
export function judgeTableRebase(evidence: RebaseEvidence): Verdict {
  // A spread would list the edits, which are made only on request.
  return Object.assign(judgeRebase(evidence), { reliesOn: evidence.reliesOn ?? [] });
}

async function gatherTables(context: ResourceContext): Promise<RebaseEvidence | undefined> {
  const evidence = await gatherRebase(context, context.path);
  const waits = evidence && (await needsAbilitiesRepaired(context, context.path));
  return waits ? { ...evidence, reliesOn: [ABILITIES] } : evidence;
}
