import type { BoneWeight } from "@modmend/resource/skeleton";
import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { firstObjection } from "../first-objection.js";
import type { MaskSummary, SkeletonSummary } from "../summary.js";
import type { Pairing } from "./pair-bones.js";
import { shown } from "./settings.js";

/** One mask of a repaired skeleton: the game's as it is, or the mod's with these weights. */
export type MergedMask =
  | { readonly from: "game"; readonly index: number }
  | { readonly from: "mod"; readonly index: number; readonly weights: readonly BoneWeight[] };

const keyOf = ({ id }: MaskSummary) => id.toLowerCase();
const byKey = ({ masks }: SkeletonSummary) => new Map(masks.map((mask, index) => [keyOf(mask), { mask, index }]));
const weightsOf = (weights: readonly BoneWeight[]) => new Map(weights.map(({ bone, weight }) => [bone, weight]));

/** The first of the game's masks that the mod lacks. Graphs ask for masks by id. */
export function missingMask(mod: SkeletonSummary, game: SkeletonSummary): MaskSummary | undefined {
  const authored = byKey(mod);
  return game.masks.find((mask) => !authored.has(keyOf(mask)));
}

/** Objects unless the mod's masks are the game's, apart from the weights of retired and added bones. */
export function objectToAnyMaskChange(pairing: Pairing): Refusal | undefined {
  const missing = missingMask(pairing.mod, pairing.game);
  if (missing) return refuse("mask-differs", { mask: missing.id, difference: "the mod does not have it" });
  const current = byKey(pairing.game);
  const objectTo = (mask: MaskSummary) => {
    const game = current.get(keyOf(mask))?.mask;
    if (!game) return refuse("mask-differs", { mask: mask.id, difference: "the game does not have it" });
    if (mask.secondary.join() !== game.secondary.join()) {
      return refuse("mask-differs", { mask: mask.id, difference: "its secondary weight lists differ" });
    }
    return objectToMaskSettings(mask, game) ?? objectToWeights(mask.id, rebaseWeights(pairing, mask, game), game);
  };
  return objectToRepeats(pairing) ?? firstObjection(pairing.mod.masks, objectTo);
}

/** The game's masks in its order, each with the author's weights, and then the masks that only the mod has. */
export function mergeMasks(pairing: Pairing): Proof<{ masks: readonly MergedMask[] }> {
  const [authored, current] = [byKey(pairing.mod), byKey(pairing.game)];
  const objection =
    objectToRepeats(pairing) ??
    objectToSecondary(pairing.mod, "the mod's") ??
    objectToSecondary(pairing.game, "the game's") ??
    firstObjection(authored, ([key, { mask }]) => objectToMaskSettings(mask, current.get(key)?.mask ?? mask));
  if (objection) return objection;
  const shared = pairing.game.masks.map((game, index): MergedMask => {
    const own = authored.get(keyOf(game));
    const weights = own && rebaseWeights(pairing, own.mask, game);
    return weights && objectToWeights(game.id, weights, game)
      ? { from: "mod", index: own.index, weights }
      : { from: "game", index };
  });
  const extra = [...authored.values()]
    .filter(({ mask }) => !current.has(keyOf(mask)))
    .map(({ mask, index }): MergedMask => ({ from: "mod", index, weights: rebaseWeights(pairing, mask) }));
  return proven({ masks: [...shared, ...extra] });
}

/** The order depends on the game alone, so that copies which list the same weights repair to the same bytes. */
function rebaseWeights(pairing: Pairing, mod: MaskSummary, game?: MaskSummary): BoneWeight[] {
  const added = new Set(pairing.added.map(({ name }) => name));
  const current = game?.weights ?? [];
  const weights = weightsOf([...current.filter(({ bone }) => added.has(bone)), ...mod.weights]);
  for (const { name } of pairing.retired) weights.delete(name);
  const order = new Set([
    ...current.map(({ bone }) => bone),
    ...pairing.game.bones.map(({ name }) => name),
    ...[...weights.keys()].sort(),
  ]);
  return [...order].flatMap((bone) => {
    const weight = weights.get(bone);
    return weight === undefined ? [] : [{ bone, weight }];
  });
}

function objectToWeights(mask: string, weights: readonly BoneWeight[], game: MaskSummary): Refusal | undefined {
  const [authored, current] = [weightsOf(weights), weightsOf(game.weights)];
  return firstObjection([...authored.keys(), ...current.keys()], (bone) => {
    const [found, expected] = [authored.get(bone), current.get(bone)];
    // The engine holds weights as float32, whatever width a file stores them in.
    if (found !== undefined && expected !== undefined && Math.fround(found) === Math.fround(expected)) return undefined;
    const print = (weight: number | undefined) => (weight === undefined ? "none" : Number(weight.toPrecision(7)));
    const difference = `bone ${bone} has weight ${print(found)}, where the game has ${print(expected)}`;
    return refuse("mask-differs", { mask, bone, difference, found: print(found), expected: print(expected) });
  });
}

function objectToMaskSettings(mod: MaskSummary, game: MaskSummary): Refusal | undefined {
  const [authored, current] = [new Map(mod.settings), new Map(game.settings)];
  const key = [...authored.keys(), ...current.keys()].find((name) => authored.get(name) !== current.get(name));
  if (key === undefined) return undefined;
  return refuse("mask-setting-changed", {
    mask: mod.id,
    place: key,
    found: shown(authored.get(key)),
    expected: shown(current.get(key)),
  });
}

function objectToSecondary({ masks }: SkeletonSummary, whose: string): Refusal | undefined {
  const mask = masks.find(({ secondary }) => secondary.length > 0);
  return mask && refuse("secondary-mask", { whose, mask: mask.id, found: mask.secondary.length, limit: 0 });
}

function objectToRepeats({ mod, game }: Pairing): Refusal | undefined {
  const objectIn = ({ masks }: SkeletonSummary, whose: string) => {
    const id = firstRepeat(masks.map(keyOf));
    if (id !== undefined) return refuse("mask-ambiguous", { whose, what: `mask ${id}` });
    return firstObjection(masks, (mask) => {
      const bone = firstRepeat(mask.weights.map((weight) => weight.bone));
      return bone === undefined
        ? undefined
        : refuse("mask-ambiguous", { whose, bone, what: `bone ${bone} of mask ${mask.id}` });
    });
  };
  return objectIn(mod, "the mod's") ?? objectIn(game, "the game's");
}

function firstRepeat(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(name).size);
}
