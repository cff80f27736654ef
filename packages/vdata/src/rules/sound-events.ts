import { FormatError } from "@modmend/binary";
import { defineRule, type ResourceContext, type Verdict } from "@modmend/rule";
import { REBASE_CODES } from "../rebase/codes.js";
import type { RebaseEvidence } from "../rebase/evidence.js";
import { gatherRebase } from "../rebase/gather.js";
import { judgeRebase } from "../rebase/judge.js";
import { tableFingerprint } from "../rebase/table-fingerprint.js";
import { soundEventHistory } from "../rebase/table-history.js";

/** Replays each author's edits on today's sound events, so that events added since are not silenced. */
export const soundEventRebase = defineRule({
  id: "vdata/sound-events",
  revision: 1,
  phase: "tables",
  summary: "Carries only the authors' edits onto today's sound events, so that newer events still play.",
  symptom: "sound",
  repairs: true,
  extensions: ["vsndevts_c"],
  kind: soundEventHistory,
  combines: "all",
  codes: REBASE_CODES,
  facts: [tableFingerprint],
  gather: gatherSoundEvents,
  judge: judgeSoundEventRebase,
});

/** Merges the mods' copies of one sound event file onto today's. It is pure, and asks about whatever it cannot prove. */
export function judgeSoundEventRebase(evidence: RebaseEvidence): Verdict {
  return judgeRebase(evidence);
}

async function gatherSoundEvents(context: ResourceContext): Promise<RebaseEvidence | undefined> {
  try {
    return await gatherRebase(context, context.path);
  } catch (error) {
    // Published mods ship text under the compiled name. What the game does with it is unknown, so it is not rebased.
    if (error instanceof FormatError && error.code === "uncompiled") return undefined;
    throw error;
  }
}
