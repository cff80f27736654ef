import { ifReadable } from "@modmend/binary/internal";
import { type Fingerprint, fingerprint, type HistoryAdapter, isUnchanged, plainTree } from "@modmend/history";
import type { IndexedBone } from "@modmend/pose";
import { readResource } from "@modmend/resource";
import { type Animation, readClip } from "@modmend/resource/clip";
import { readSkeleton } from "@modmend/resource/skeleton";
import type { Context, ResourceContext } from "@modmend/rule";
import { filesOfArchive } from "../archive-files.js";
import { referencedFile } from "../resource-path.js";
import { skeletonFact } from "../summary.js";
import { bindPosesOf, findOffsetHints } from "./anchors.js";

/** A bone order that a skeleton has had. */
export interface BoneOrder {
  /** The bone names by track number. */
  readonly names: readonly string[];
  /** The first build known to have had it. */
  readonly build: string;
  /** Whether it gives every bone of today's skeleton today's track. */
  readonly isCurrent: boolean;
  /** One of today's bones that it lacks, or has under another parent. */
  readonly changedBone: string | undefined;
}

/** Stored history depends on this shape. A map's order is not hashed, so each bone holds its index. */
function printOf(bones: readonly IndexedBone[]): Fingerprint {
  const rows = bones.map(({ name, parent }, index) => [name, { index, parent: bones[parent]?.name ?? null }] as const);
  return fingerprint(plainTree, new Map(rows));
}

/** Records the names, order and parents of each skeleton's bones. */
export const boneOrderHistory: HistoryAdapter = {
  extensions: ["vnmskel_c"],
  resourceOf: (path) => (skeletonFact.appliesTo(path) ? path : undefined),
  snapshot: (bytes, file) => ({ fingerprint: printOf(readSkeleton(readResource(bytes, { file })).bones) }),
};

/**
 * The orders that a clip with today's number of tracks may have been made for. Empty when the skeleton is not known to
 * have had another. Its still offsets decide, then those of its archive's other clips, then when it was first seen.
 */
export async function possibleOrders(
  context: ResourceContext,
  clip: Animation,
  bones: readonly IndexedBone[],
): Promise<BoneOrder[]> {
  const skeleton = referencedFile(clip.skeleton);
  const versions = (await context.history.series(skeleton))?.versions ?? [];
  const names = bones.map(({ name }) => name);
  const isCurrent = (order: readonly string[]) =>
    order.every((name, track) => names[track] === name || !names.includes(name));
  const past = versions.filter((it) => it.fingerprint.size === bones.length);
  if (past.every((it) => isCurrent(it.fingerprint.names()))) return [];

  const today = { build: context.game.build() ?? "", fingerprint: printOf(bones) };
  const distinct = new Map<string, BoneOrder>();
  for (const { build, fingerprint: print } of [...past, today]) {
    const order = isCurrent(print.names()) ? names : print.names();
    const changedBone = names.find(
      (name) => !isUnchanged(print.at([name, "parent"]), today.fingerprint.at([name, "parent"])),
    );
    if (!distinct.has(order.join("\n")))
      distinct.set(order.join("\n"), { names: order, build, isCurrent: order === names, changedBone });
  }
  let orders = bestFitting([...distinct.values()], hintsOf(clip, bones));
  if (orders.length > 1) {
    const siblings = await context.shared(clipsOfArchive, context.owner.archive.label);
    const alike = siblings.filter(
      (it) => referencedFile(it.skeleton) === skeleton && it.tracks.length === bones.length,
    );
    orders = bestFitting(
      orders,
      alike.flatMap((it) => hintsOf(it, bones)),
    );
  }
  const early = orders.filter(({ build }) => Number(build) <= Number(context.owner.mod.firstSeen));
  return early.length > 0 ? early : orders;
}

function hintsOf({ additive, tracks }: Animation, bones: readonly IndexedBone[]): [bone: string, track: number][] {
  return additive ? [] : [...findOffsetHints(tracks, bindPosesOf(bones))];
}

function bestFitting(orders: readonly BoneOrder[], hints: readonly [string, number][]): BoneOrder[] {
  const fits = orders.map(({ names }) => hints.filter(([bone, track]) => names[track] === bone).length);
  return orders.filter((_, index) => fits[index] === Math.max(...fits));
}

async function clipsOfArchive(context: Context, archive: string): Promise<Animation[]> {
  const clips: Animation[] = [];
  for (const file of filesOfArchive(context, archive, "vnmclip_c")) {
    const clip = await ifReadable(async () => readClip(await file.resource()));
    if (clip) clips.push(clip);
  }
  return clips;
}
