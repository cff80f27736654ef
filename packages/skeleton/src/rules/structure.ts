import { FormatError } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import { readSkeleton, type Skeleton } from "@modmend/resource/skeleton";
import { defineRule, type Report, type ResourceContext, report, type Verdict } from "@modmend/rule";
import { HERO_NAME_FACTS, heroNameOf } from "@modmend/rule/internal";
import { findSkeletonFaults, STRUCTURE_CHECK } from "../faults.js";
import { type SkeletonSummary, skeletonFact, summarise } from "../summary.js";
import { viewOrFault } from "../well-formed.js";

/** Further findings of one code only repeat the first ones. */
const MAX_FINDINGS_PER_CODE = 10;

/** What {@link judgeSkeletonStructure} looks at. */
export interface StructureEvidence {
  /** The skeleton, or the error that says why its arrays do not line up. */
  readonly mod: Skeleton | FormatError;
  /** The game's skeleton at the same path. A fault that it has too is only `info`. */
  readonly game?: Skeleton | SkeletonSummary | undefined;
}

/** Reports what is wrong with a skeleton in itself. It needs no game. */
export const skeletonStructure = /* @__PURE__ */ defineRule({
  ...STRUCTURE_CHECK,
  facts: [skeletonFact, ...HERO_NAME_FACTS],
  displayName: heroNameOf,
  gather,
  judge: judgeSkeletonStructure,
});

async function gather({ file, path, game }: ResourceContext): Promise<StructureEvidence> {
  const resource = await file.resource();
  const mod = viewOrFault(() => readSkeleton(resource));
  if (mod instanceof FormatError || findSkeletonFaults(summarise(mod)).length === 0) return { mod };
  const counterpart = await ifReadable(() => game.fact(skeletonFact, path));
  return { mod, game: counterpart?.state === "present" ? counterpart.value : undefined };
}

/** The judgement of {@link skeletonStructure}. */
export function judgeSkeletonStructure({ mod, game }: StructureEvidence): Verdict {
  if (mod instanceof FormatError) {
    return {
      findings: [report(mod.code === "pose-dimensions" ? mod.code : "length-mismatch", { reason: mod.reason })],
    };
  }
  const identity = ({ code, values }: Report) => `${code}\n${values.bone}\n${values.found}`;
  const inGame = new Set(game ? findSkeletonFaults(summarise(game)).map(identity) : []);
  const counts = new Map<string, number>();
  const findings = findSkeletonFaults(summarise(mod)).flatMap((fault) => {
    const harmless = inGame.has(identity(fault));
    const group = `${fault.code} ${harmless}`;
    const earlier = counts.get(group) ?? 0;
    counts.set(group, earlier + 1);
    return earlier < MAX_FINDINGS_PER_CODE ? [report(fault.code, { ...fault.values, harmless })] : [];
  });
  return { findings };
}
