import { sameKv3Value } from "@modmend/kv3";
import { defineRule, type Refusal, refuse, type Verdict } from "@modmend/rule";
import { objectToAddedControls } from "../rebase/added-controls.js";
import { objectToAuthoredPoses, objectToWorldPoses } from "../rebase/authored-poses.js";
import { MODEL_BACKED_CODES, REBASE_CODES } from "../rebase/codes.js";
import type { ModelBackedEvidence } from "../rebase/evidence.js";
import { gatherModelBacked, SKELETON_REPAIR } from "../rebase/gather.js";
import { concludeNarrow, judgeWhenStale, repairOf } from "../rebase/judge.js";
import { proveNarrowRebase, withAuthoredMasks } from "../rebase/narrow.js";
import { objectToParents, type Pairing } from "../rebase/pair-bones.js";
import { objectToRetiredBranches, objectToSurvivors } from "../rebase/retired-branches.js";
import { type ModelPair, resolveRigs } from "../rebase/rigs.js";
import { objectToSettings } from "../rebase/settings.js";

/**
 * Takes the mod's model and the game's as evidence that retired branches, added leaf controls and larger pose differences
 * are safe. The author's exact poses and mask weights stay, and the model is never changed.
 */
export const modelBacked = /* @__PURE__ */ defineRule({
  ...SKELETON_REPAIR,
  id: "skeleton/model-backed",
  revision: 2,
  summary:
    "Moves a skeleton with retired branches, added controls or its own proportions to the game's layout, on the evidence of both models.",
  codes: { ...REBASE_CODES, ...MODEL_BACKED_CODES },
  supersedes: ["skeleton/equivalent", "skeleton/masks", "skeleton/pose-drift"],
  gather: gatherModelBacked,
  judge: judgeModelBacked,
});

/** The judgement of {@link modelBacked}. Where a less invasive repair holds, it makes that one. */
export function judgeModelBacked(evidence: ModelBackedEvidence): Verdict {
  return judgeWhenStale(evidence, (pairing) => {
    const narrow = proveNarrowRebase(pairing, "pose-drift");
    if (!narrow.refused) return concludeNarrow(evidence, narrow);
    const rebase =
      objectToSurvivors(pairing) ??
      objectToParents(pairing) ??
      objectToSettings(pairing) ??
      withAuthoredMasks(pairing, true);
    if (rebase.refused) return rebase;
    const { models, modelClosure, closure } = evidence;
    // Without a model, the narrow refusal is what names the bone at fault.
    if (models.refused) return { refusals: [...narrow.refusals, ...models.refusals] };
    if (modelClosure.refused) return modelClosure;
    if (closure?.refused) return closure;
    return (
      objectToCompetitors(evidence) ??
      objectToRigs(pairing, models) ??
      objectToWorldPoses(pairing) ??
      repairOf(evidence, rebase)
    );
  });
}

function objectToCompetitors({ mod, rivals = [] }: ModelBackedEvidence): Refusal | undefined {
  const rival = rivals.find(({ skeleton }) => !skeleton || !sameKv3Value(skeleton.data, mod.data));
  return rival && refuse("skeleton-competing", { provider: rival.mod.name });
}

function objectToRigs(pairing: Pairing, models: ModelPair): Refusal | undefined {
  const rigs = resolveRigs(models);
  if (rigs.refused) return rigs;
  return (
    objectToRetiredBranches(pairing, rigs) ??
    objectToAddedControls(pairing, rigs) ??
    objectToAuthoredPoses(pairing, rigs)
  );
}
