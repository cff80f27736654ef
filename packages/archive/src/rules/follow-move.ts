import { fileName } from "@modmend/binary/internal";
import { listed } from "@modmend/plan/internal";
import { defineRule, refuse, type Verdict } from "@modmend/rule";
import { isCarriedByEveryMod, mentionsFact } from "@modmend/rule/internal";
import { heroesFact } from "../effect/hero-folders.js";
import { symptomOf } from "../file-kinds.js";
import { gatherMove, type MoveEvidence } from "../moves/gather-move.js";
import { isVoice, partsOf } from "../moves/namings.js";

/** Carries a sound, texture or particle system to the file that has taken its place. A like name is never proof. */
export const followMove = /* @__PURE__ */ defineRule({
  id: "archive/follow-move",
  revision: 1,
  phase: "materials",
  summary:
    "Carries a file to its successor, when the event, slot or field that named it now names exactly one new file.",
  symptom: "appearance",
  repairs: true,
  covers: false,
  extensions: ["vsnd_c", "vtex_c", "vpcf_c"],
  appliesTo: (path) => !isVoice(path) && !isCarriedByEveryMod(path),
  facts: [mentionsFact, heroesFact],
  // Whether the mod does anything without this file is `archive/no-effect`'s to say.
  codes: {
    "several-successors": {
      message: "{place} named this file, and now names {successors} instead. Nothing says which of them it became.",
      remedy: "Pack it under the path of each one that it should replace.",
      severity: "info",
    },
    "successor-shared": {
      message: "{place} now names {found}, but so does {other}, which this file was not made for.",
      remedy: "Pack it as {found}, if it suits both.",
      severity: "info",
    },
    "mesh-changed": {
      message: "{place} now names {found}, but the model {model} has changed, and this texture may not fit it.",
      remedy: "Paint the texture again on today's model, and pack it as {found}.",
      severity: "info",
    },
    unfit: {
      message: "{place} now names {found}, but this file cannot take its place: {reason}.",
      remedy: "Make it again from today's file.",
      severity: "info",
    },
    "successor-taken": {
      message: "{place} now names {found}, which {rival} replaces, and that mod loads first.",
      remedy: "Put this mod before {rival}, or turn that one off.",
      severity: "info",
    },
  },
  gather: gatherMove,
  judge: judgeMove,
});

/** The pure judgement of {@link followMove}. The file's bytes are not changed. */
export function judgeMove(evidence: MoveEvidence): Verdict {
  const { path, content, successors, otherUsers, changedModels, unfit, takenBy } = evidence;
  const [found, ...more] = successors;
  if (!found) return {};
  const symptom = symptomOf([path]);
  const about = { place: describePlace(evidence.places[0] ?? ""), symptom };
  if (more.length > 0) {
    return refuse("several-successors", {
      ...about,
      successors: listed(successors, { most: 3 }),
      nearest: successors.slice(0, 3),
    });
  }
  if (otherUsers[0]) return refuse("successor-shared", { ...about, found, other: describePlace(otherUsers[0]) });
  if (changedModels[0]) return refuse("mesh-changed", { ...about, found, model: changedModels[0] });
  if (unfit) return refuse("unfit", { ...about, found, reason: unfit });
  if (takenBy) return refuse("successor-taken", { ...about, found, rival: takenBy });
  const message = `The game now uses ${fileName(found)} where it used ${fileName(path)}, so the mod's file takes that one's place.`;
  return {
    outputs: [{ path: found, content }],
    repairs: [{ message, symptom, proof: { place: about.place, successor: found } }],
  };
}

function describePlace(place: string): string {
  const { file, owner, field } = partsOf(place);
  return file === "" ? owner : `${[owner, field].filter(Boolean).join(".")} in ${file}`;
}
