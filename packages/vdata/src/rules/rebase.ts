import { defineRebaseRule, defineRule, type ResourceContext, type TreeEvidence, type Verdict } from "@modmend/rule";
import { type Kv3File, kv3File } from "@modmend/rule/internal";
import { tableKind } from "../rebase/table-kind.js";
import { isTablePath } from "../tables/rows.js";
import { TABLE_FACTS, todaysTable } from "../tables/table.js";

/** The mods' copies of one table, beside today's. */
export type TableEvidence = TreeEvidence<Kv3File>;

const plainRebase = /* @__PURE__ */ defineRebaseRule({
  id: "vdata/rebase",
  revision: 4,
  summary: "Finds the build that a data table was copied from, and carries only the authors' edits onto today's table.",
  symptom: "gameData",
  kind: tableKind,
});

/**
 * Replays each author's edits on today's table. Every value that no author changed stays the game's, in the game's own
 * encoding, and every edit keeps its author's. A table that the game does not have is left alone.
 */
export const tableRebase = defineRule({ ...plainRebase, facts: TABLE_FACTS, gather, judge: judgeTableRebase });

/** Merges the mods' copies of one table onto today's. It is pure, and asks about whatever it cannot prove. */
export function judgeTableRebase(evidence: TableEvidence): Verdict {
  return plainRebase.judge(evidence);
}

async function gather(context: ResourceContext): Promise<TableEvidence | undefined> {
  const { path } = context;
  const evidence = await plainRebase.gather(context);
  if (!evidence) return undefined;
  // The later rules judge the merged table, so with only a game summary the merge is made on a stand-in.
  const file = evidence.game.file ?? (isTablePath(path) ? kv3File(await context.shared(todaysTable, path)) : undefined);
  return { ...evidence, game: { ...evidence.game, file } };
}
