import type { IndexedBone } from "@modmend/pose";
import { type BonePose, type Clip, readClip, withTrackOrder } from "@modmend/resource/clip";
import {
  defineRule,
  known,
  nothingToDo,
  type Proof,
  type Refusal,
  type ResourceContext,
  refuse,
  report,
  type Verdict,
} from "@modmend/rule";
import { HERO_NAME_FACTS, heroNameOf } from "@modmend/rule/internal";
import { clipFact } from "../closure/links.js";
import { modelFact } from "../model-summary.js";
import { referencedFile } from "../resource-path.js";
import { skeletonFact } from "../summary.js";
import { type BoneOrder, boneOrderHistory, possibleOrders } from "../tracks/bone-order.js";
import { gameClipIsAlike, nonFiniteTrack } from "../tracks/clip-faults.js";
import { REMAP_CODES } from "../tracks/codes.js";
import { objectToContradiction, type TrackContract } from "../tracks/contract.js";
import { gatherContract } from "../tracks/gather-contract.js";
import { wellFormed } from "../well-formed.js";

/** Additive clips add their scale too, so the scale that changes nothing is 0. */
const NO_DIFFERENCE: BonePose = { position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: 0 };

/** What {@link judgeTrackRemap} looks at. */
export interface TrackRemapEvidence {
  readonly clip: Clip;
  /** The bones of today's skeleton. */
  readonly bones: readonly IndexedBone[];
  /** The old order of the tracks. It is needed only when the clip has fewer tracks than bones. */
  readonly contract?: Proof<TrackContract> | undefined;
  /** For a clip with as many tracks as bones, the recorded orders that it may have been made for. */
  readonly orders?: readonly BoneOrder[];
  /** True to say that the repair is needed without making it, as with only a baseline file. */
  readonly reportOnly?: boolean;
}

/**
 * Puts a clip's tracks in the order of the game's current skeleton, and adds a still track for each new bone. Motion
 * words are moved and never requantised. Root motion, events and frame offsets stay, and so does the clip's layout.
 */
export const trackRemap = /* @__PURE__ */ defineRule({
  id: "clip/track-remap",
  revision: 3,
  phase: "clips",
  summary: "Reorders a clip's tracks for the game's current skeleton, and adds still tracks for its new bones.",
  symptom: "animations",
  repairs: true,
  extensions: ["vnmclip_c"],
  codes: REMAP_CODES,
  supersedes: ["clip/track-count"],
  facts: [skeletonFact, modelFact, clipFact, ...HERO_NAME_FACTS],
  tracks: boneOrderHistory,
  displayName: heroNameOf,
  gather,
  judge: judgeTrackRemap,
});

async function gather(context: ResourceContext): Promise<TrackRemapEvidence | undefined> {
  const resource = await context.file.resource();
  const clip = wellFormed("clip", () => readClip(resource));
  const path = referencedFile(clip?.skeleton ?? "");
  // A skeleton from a mod sets its own order, which the game's changes do not touch.
  if (!clip || !skeletonFact.appliesTo(path) || context.providers(path).length > 0) return undefined;
  const bones = known(await context.game.fact(skeletonFact, path))?.bones;
  if (!bones) return undefined;
  const tracks = clip.tracks.length;
  if (tracks !== bones.length && (await gameClipIsAlike(context, clip))) return undefined;
  if (tracks > bones.length) return { clip, bones };
  if (tracks === bones.length) {
    const orders = await possibleOrders(context, clip, bones);
    return { clip, bones, orders, reportOnly: context.game.file(path).state !== "present" };
  }
  const contract = await gatherContract(context, context.owner.archive.label, path, tracks);
  return { clip, bones, contract, reportOnly: context.game.file(path).state !== "present" };
}

/** The judgement of {@link trackRemap}. */
export function judgeTrackRemap(evidence: TrackRemapEvidence): Verdict {
  const { clip, bones, contract, reportOnly } = evidence;
  const tracks = clip.tracks.length;
  if (tracks === bones.length) return judgeReordered(evidence);
  if (tracks > bones.length) return refuse("not-an-insertion", { found: tracks, expected: bones.length });
  const objection = objectToContent(clip);
  if (objection) return objection;
  if (!contract || contract.refused) return contract ?? refuse("no-model", { skeleton: referencedFile(clip.skeleton) });
  const contradiction = objectToContradiction(clip, contract);
  if (contradiction) return contradiction;

  const oldTracks = new Map(contract.order.map((name, track) => [name, track]));
  const slots = bones.map(({ name, local }) => oldTracks.get(name) ?? (clip.additive ? NO_DIFFERENCE : local));
  const insertedTracks = bones.length - tracks;
  const movedTracks = slots.filter((slot, track) => typeof slot === "number" && slot !== track).length;
  const proof = { tracks, insertedTracks, movedTracks, anchors: contract.anchors, model: contract.model.path };
  const message = `Fitted the animation to the game's current skeleton, which has ${bones.length} bones where it had ${tracks}.`;
  return { outputs: reportOnly ? [] : [{ content: withTrackOrder(clip, slots) }], repairs: [{ message, proof }] };
}

function judgeReordered({ clip, bones, orders = [], reportOnly }: TrackRemapEvidence): Verdict {
  const [old, rival] = orders.filter(({ isCurrent }) => !isCurrent);
  if (!old) return nothingToDo;
  const skeleton = referencedFile(clip.skeleton);
  if (orders.some(({ isCurrent }) => isCurrent)) {
    return {
      findings: [report("order-unknown", { skeleton, harmless: true })],
      skips: ["the bone order that its clips were made for"],
    };
  }
  if (rival) return refuse("order-unknown", { skeleton });
  if (old.changedBone !== undefined) return refuse("order-restructured", { skeleton, bone: old.changedBone });
  const objection = objectToContent(clip);
  if (objection) return objection;
  const slots = bones.map(({ name }) => old.names.indexOf(name));
  const movedTracks = slots.filter((slot, track) => slot !== track).length;
  const message = "Fitted the animation to the game's current skeleton, whose bones are in another order.";
  const proof = { tracks: slots.length, insertedTracks: 0, movedTracks, build: old.build };
  return { outputs: reportOnly ? [] : [{ content: withTrackOrder(clip, slots) }], repairs: [{ message, proof }] };
}

function objectToContent(clip: Clip): Refusal | undefined {
  const unlessNone = (code: string, found: number) => (found > 0 ? refuse(code, { found, limit: 0 }) : undefined);
  const damage = nonFiniteTrack(clip);
  return (
    (damage && refuse("track-damaged", damage)) ??
    unlessNone("secondary-animations", clip.secondary.length) ??
    unlessNone("bone-indexed-channels", clip.boneIndexedChannels) ??
    unlessNone("float-channels", clip.floatChannelSets)
  );
}
