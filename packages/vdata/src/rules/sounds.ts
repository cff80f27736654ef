import { defineRebaseRule, type ResourceRule, type TreeEvidence, type Verdict } from "@modmend/rule";
import { defineKv3Kind, type Kv3File } from "@modmend/rule/internal";
import { readSoundClues } from "../rebase/clues.js";
import { FINGERPRINT_ID } from "../rebase/table-kind.js";

/** Replays each author's edits on today's sound events, so that events added since are not silenced. */
export const soundEventRebase = /* @__PURE__ */ soundRebase("vsndevts_c", {
  id: "vdata/sound-events",
  revision: 4,
  summary: "Carries only the authors' edits onto today's sound events, so that newer events still play.",
});

/** Replays each author's edits on today's sound stacks, which say how each type of sound event is played. */
export const soundStackRebase = /* @__PURE__ */ soundRebase("vsndstck_c", {
  id: "vdata/sound-stacks",
  revision: 4,
  summary: "Carries only the authors' edits onto today's sound stacks, which newer sound events rely on.",
});

/** Merges the mods' copies of one sound event file onto today's. It is pure, and asks about whatever it cannot prove. */
export function judgeSoundEventRebase(evidence: TreeEvidence<Kv3File>): Verdict {
  return soundEventRebase.judge(evidence);
}

function soundRebase(
  extension: string,
  about: Pick<ResourceRule, "id" | "revision" | "summary">,
): ResourceRule<TreeEvidence<Kv3File>> {
  const kind = defineKv3Kind({
    id: FINGERPRINT_ID,
    extensions: [extension],
    onlyLooks: true,
    readClues: readSoundClues,
  });
  const rule = defineRebaseRule({ ...about, symptom: "sound", kind });
  return {
    ...rule,
    async gather(context) {
      const evidence = await rule.gather(context);
      // Published mods ship text under the compiled name. What the game does with it is unknown, so it is not rebased.
      const isText = evidence?.unreadable.some(({ isShadowed, error }) => !isShadowed && error.code === "uncompiled");
      return isText ? undefined : evidence;
    },
  };
}
