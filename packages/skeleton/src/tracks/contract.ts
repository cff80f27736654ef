import type { Animation } from "@modmend/resource/clip";
import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { firstObjection } from "../first-objection.js";
import { type Anchors, type BindPose, bindPosesOf, findAnchors, findOffsetHints } from "./anchors.js";
import { type NamedRig, recoverHierarchy, type SampledRig } from "./old-hierarchy.js";
import { type SampledBone, searchTrackOrder } from "./order-search.js";
import { chooseRootOrder, inSkeletonOrder } from "./root-children.js";

const MIN_ANCHORS = 8;

/** What one archive offers towards the old order of one skeleton's tracks. */
export interface TrackEvidence {
  readonly skeleton: SampledRig;
  /** How many tracks the old clips have. */
  readonly tracks: number;
  /** The archive's models that this skeleton drives. */
  readonly models: readonly NamedRig[];
  /** The archive's clips for this skeleton. Additive ones, and those with another track count, are no evidence. */
  readonly clips: readonly { readonly path: string; readonly clip: Animation }[];
}

/** Which bone each track drives, in every clip of one archive that has one skeleton and track count. */
export interface TrackContract {
  /** The bone names by old track number. */
  readonly order: readonly string[];
  /** How many tracks were identified by a still bind pose. */
  readonly anchors: number;
  /** The model that the order was recovered from. */
  readonly model: NamedRig;
}

/** A clip, with the sampled bones that it identifies. */
interface AnchoredClip {
  readonly path: string;
  readonly clip: Animation;
  readonly anchors: Anchors;
}

/**
 * Recovers the order that an archive's clips were made for. It holds while bones keep their LOD and their parents, and is
 * no general recovery of an old skeleton.
 */
export function deriveTrackContract(evidence: TrackEvidence): Proof<TrackContract> {
  const attempts = evidence.models.map((model) => contractFrom(model, evidence));
  const ambiguous = attempts.find((attempt) => attempt.refused && attempt.refusals[0].code === "order-ambiguous");
  if (ambiguous) return ambiguous;
  const contracts = attempts.flatMap((attempt) => (attempt.refused ? [] : [attempt]));
  const [first] = contracts;
  if (!first) {
    // An accessory can share the skeleton and have few of its bones, so another model's refusal is more useful.
    const telling = attempts.find((attempt) => attempt.refused && attempt.refusals[0].code !== "tracks-unaccounted");
    return telling ?? attempts[0] ?? refuse("no-model", { skeleton: evidence.skeleton.path });
  }
  const disagreement = firstObjection(contracts, ({ order, model }) => {
    const track = order.findIndex((bone, index) => bone !== first.order[index]);
    if (track < 0) return undefined;
    return refuse("model-ambiguous", {
      model: first.model.path,
      other: model.path,
      track,
      bone: first.order[track],
      found: order[track],
    });
  });
  return disagreement ?? first;
}

/** Objects when a clip's own still poses show that it was made for another order than its siblings. */
export function objectToContradiction(clip: Animation, { order, model }: TrackContract): Refusal | undefined {
  if (clip.additive) return undefined;
  return firstObjection(findAnchors(clip.tracks, bindPosesOf(model.bones)), ([bone, track]) =>
    order[track] === bone || !order.includes(bone)
      ? undefined
      : refuse("anchors-conflict", { bone, found: track, clip: "this clip", expected: order[track] }),
  );
}

function contractFrom(model: NamedRig, { skeleton, tracks, clips }: TrackEvidence): Proof<TrackContract> {
  const old = recoverHierarchy(skeleton, model, tracks);
  if (old.refused) return old;
  const sampled = new Set(skeleton.bones.map(({ name }) => name));
  const root = skeleton.bones.find(({ name }) => old.roots.some((bone) => bone.name === name))?.name;
  const bones = bindPosesOf(model.bones);
  const ownClips = clips.filter(({ clip }) => clip.tracks.length === tracks);
  const anchored = ownClips
    .filter(({ clip }) => !clip.additive)
    .map(({ path, clip }) => ({ path, clip, anchors: sampledAnchors(clip, bones, sampled, root) }));
  const needed = Math.max(MIN_ANCHORS, Math.ceil(tracks / 2));
  const strong = anchored.filter(({ anchors }) => anchors.size >= needed);
  if (strong.length === 0) {
    const best = anchored.reduce((most, { anchors }) => Math.max(most, anchors.size), 0);
    return refuse("too-few-anchors", { tracks, found: best, expected: needed });
  }
  const merged = mergeAnchors(strong);
  if (merged.refused) return merged;
  const survivors = bones.filter(({ name }) => sampled.has(name));
  const hinted = withHints(merged.anchors, anchored, survivors);
  const byModel = solveOrder(old.roots, merged.anchors, hinted);
  if (byModel.refused) return byModel;
  const byGame = solveOrder(inSkeletonOrder(old.roots, skeleton), merged.anchors, hinted);
  const children = new Set(old.roots.flatMap((bone) => bone.children.map(({ name }) => name)));
  const order = chooseRootOrder([byModel.bones, byGame.refused ? byModel.bones : byGame.bones], {
    children: survivors.filter(({ name }) => children.has(name) && !hinted.has(name)),
    clips: ownClips.map(({ clip }) => clip),
  });
  return order.refused ? order : proven({ order: order.bones, anchors: merged.anchors.size, model });
}

/** Track 0 is always the root, although a clip and a model hold it in different frames. */
function sampledAnchors(
  clip: Animation,
  bones: readonly BindPose[],
  sampled: ReadonlySet<string>,
  root: string | undefined,
): Anchors {
  const others = [...findAnchors(clip.tracks, bones)].filter(
    ([bone, track]) => sampled.has(bone) && bone !== root && track > 0,
  );
  return new Map(root === undefined ? others : [[root, 0], ...others]);
}

function mergeAnchors(anchored: readonly Pick<AnchoredClip, "path" | "anchors">[]): Proof<{ anchors: Anchors }> {
  const anchors = new Map<string, number>();
  const boneAt = new Map<number, string>();
  for (const source of anchored) {
    for (const [bone, track] of source.anchors) {
      if ((anchors.get(bone) ?? track) !== track || (boneAt.get(track) ?? bone) !== bone) {
        return refuse("anchors-conflict", {
          bone,
          found: track,
          clip: source.path,
          expected: boneAt.get(track) ?? "another bone",
        });
      }
      anchors.set(bone, track);
      boneAt.set(track, bone);
    }
  }
  return proven({ anchors });
}

/** Adds the weaker evidence of every clip that agrees with the anchors: its still poses, and then its bone lengths. */
function withHints(anchors: Anchors, anchored: readonly AnchoredClip[], bones: readonly BindPose[]): Anchors {
  const agreeing = anchored.filter((source) => !mergeAnchors([{ path: "", anchors }, source]).refused);
  const hints = [
    ...agreeing.flatMap((source) => [...source.anchors]),
    ...agreeing.flatMap(({ clip }) => [...findOffsetHints(clip.tracks, bones)]),
  ];
  const hinted = new Map(anchors);
  const taken = new Set(anchors.values());
  for (const [bone, track] of hints) {
    if (hinted.has(bone) || taken.has(track)) continue;
    hinted.set(bone, track);
    taken.add(track);
  }
  return hinted;
}

/** Hints only choose among the orders that the anchors allow, so they are dropped when they allow none. */
function solveOrder(
  roots: readonly SampledBone[],
  anchors: Anchors,
  hinted: Anchors,
): Proof<{ bones: readonly string[] }> {
  const preferred = hinted.size > anchors.size ? searchTrackOrder(roots, hinted) : undefined;
  const result = preferred?.state === "found" ? preferred : searchTrackOrder(roots, anchors);
  if (result.state === "found") return proven({ bones: result.order });
  if (result.state === "impossible") return refuse("order-impossible", { bone: result.bone });
  return refuse("search-limit", { bone: result.bone, limit: result.limit, what: result.what });
}
