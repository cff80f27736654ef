import type { SkeletonBone } from "@modmend/resource/skeleton";
import { type Refusal, refuse } from "@modmend/rule";
import type { SkeletonSummary } from "../summary.js";

/** A bone with its relatives by name, so that it can be compared across layouts. */
export interface NamedBone extends SkeletonBone {
  readonly parentName: string | undefined;
  readonly childNames: readonly string[];
}

/** One bone in both skeletons. */
export interface BonePair {
  readonly mod: NamedBone;
  readonly game: NamedBone;
}

/** Two sound skeletons, joined by exact bone name. */
export interface Pairing {
  readonly mod: SkeletonSummary;
  readonly game: SkeletonSummary;
  /** The surviving bones, in the game's order. */
  readonly pairs: ReadonlyMap<string, BonePair>;
  /** The bones that only the mod has. */
  readonly retired: readonly NamedBone[];
  /** The bones that only the game has. */
  readonly added: readonly NamedBone[];
}

export function pairBones(mod: SkeletonSummary, game: SkeletonSummary): Pairing {
  const [modBones, gameBones] = [nameBones(mod.bones), nameBones(game.bones)];
  const modByName = new Map(modBones.map((bone) => [bone.name, bone]));
  const pairs = new Map<string, BonePair>();
  for (const bone of gameBones) {
    const authored = modByName.get(bone.name);
    if (authored) pairs.set(bone.name, { mod: authored, game: bone });
  }
  const isUnpaired = ({ name }: NamedBone) => !pairs.has(name);
  return { mod, game, pairs, retired: modBones.filter(isUnpaired), added: gameBones.filter(isUnpaired) };
}

function nameBones(bones: readonly SkeletonBone[]): NamedBone[] {
  const named = bones.map((bone) => ({ ...bone, parentName: bones[bone.parent]?.name, childNames: [] as string[] }));
  for (const { name, parent } of bones) named[parent]?.childNames.push(name);
  return named;
}

/** A bone's parent, when it is in both skeletons. */
export function survivingParent({ pairs }: Pairing, { parentName }: NamedBone): BonePair | undefined {
  return parentName === undefined ? undefined : pairs.get(parentName);
}

export function objectToParents({ pairs }: Pairing): Refusal | undefined {
  for (const [bone, { mod, game }] of pairs) {
    if (mod.parentName === game.parentName) continue;
    return refuse("parent-changed", { bone, found: mod.parentName ?? "none", expected: game.parentName ?? "none" });
  }
  return undefined;
}

/** Tells whether clips made for one skeleton drive the same joints of the other. */
export function sameLayout(a: SkeletonSummary, b: SkeletonSummary): boolean {
  const sameBone = (bone: SkeletonBone, index: number) =>
    bone.name === b.bones[index]?.name && bone.parent === b.bones[index]?.parent;
  return a.lowLodCount === b.lowLodCount && a.bones.length === b.bones.length && a.bones.every(sameBone);
}
