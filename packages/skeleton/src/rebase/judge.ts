import { sameKv3Encoding } from "@modmend/kv3";
import type { Skeleton } from "@modmend/resource/skeleton";
import { nothingToDo, type Proof, type Refusal, refuse, type Verdict } from "@modmend/rule";
import { summarise } from "../summary.js";
import { applyRebase, describeRebase } from "./apply.js";
import type { SkeletonPair } from "./evidence.js";
import { pairSoundSkeletons, proveNarrowRebase, type Rebase, type RebaseLevel } from "./narrow.js";
import type { Pairing } from "./pair-bones.js";
import { staleness } from "./staleness.js";

/** Judges a stale skeleton, and leaves a current one alone. */
export function judgeWhenStale(pair: SkeletonPair, judge: (pairing: Pairing) => Verdict): Verdict {
  const [mod, game] = [summarise(pair.mod), summarise(pair.game)];
  const behind = staleness(mod, game);
  if (behind === "current") return nothingToDo;
  const pairing = pairSoundSkeletons(mod, game);
  const verdict: Verdict = pairing.refused ? pairing : judge(pairing);
  return verdict.refusals && behind === "settings" ? nothingToDo : verdict;
}

/** Judges a repair that rests on the two skeletons alone. */
export function judgeNarrow(pair: SkeletonPair, level: RebaseLevel): Verdict {
  return judgeWhenStale(pair, (pairing) => concludeNarrow(pair, proveNarrowRebase(pairing, level)));
}

export function concludeNarrow(pair: SkeletonPair, rebase: Proof<Rebase>): Verdict {
  if (rebase.refused) return rebase;
  if (pair.closure?.refused) return pair.closure;
  return objectToRivals(pair, rebase) ?? repairOf(pair, rebase);
}

export function repairOf({ mod, game, rivals = [] }: SkeletonPair, rebase: Rebase): Verdict {
  const note = describeRebase(rebase);
  const others = new Set(rivals.filter(({ isVariant }) => !isVariant).map((rival) => rival.mod.id));
  return {
    outputs: "data" in game ? [{ content: applyRebase(rebase, mod, game) }] : [],
    repairs: [note, ...[...others].map((id) => ({ ...note, mod: id }))],
  };
}

function objectToRivals({ mod, game, rivals = [] }: SkeletonPair, own: Rebase): Refusal | undefined {
  const agrees = (skeleton: Skeleton) => {
    const pairing = pairSoundSkeletons(summarise(skeleton), own.pairing.game);
    const theirs = pairing.refused ? pairing : proveNarrowRebase(pairing, "pose-drift");
    if (theirs.refused) return false;
    if (!("data" in game)) return keptValues(theirs) === keptValues(own);
    // Both are the game's file with another DATA block, so equal encodings of that block are equal bytes.
    return sameKv3Encoding(applyRebase(own, mod, game).kv3("DATA"), applyRebase(theirs, skeleton, game).kv3("DATA"));
  };
  const rival = rivals.find(({ skeleton }) => !skeleton || !agrees(skeleton));
  return rival && refuse("providers-disagree", { provider: rival.mod.name });
}

/** What stands in for the repaired bytes when only the game's summary is at hand. */
function keptValues({ pairing, keepsPoses, masks = [] }: Rebase): string {
  const poses = keepsPoses ? [...pairing.pairs.values()].map(({ mod }) => [mod.local, mod.world]) : [];
  const authored = masks.flatMap((mask) =>
    mask.from === "mod" ? [[pairing.mod.masks[mask.index]?.id, mask.weights]] : [],
  );
  return JSON.stringify([poses, authored]);
}
