import { fileName } from "@modmend/binary/internal";
import type { Baseline, Edit } from "@modmend/plan";
import type { CodeDefinition } from "../rule.js";
import { type Report, report, type Verdict } from "../verdict.js";
import type { RebaseEvidence } from "./gather.js";

/** The code that {@link judgeRebase} reports by itself. */
export const LEFT_TO_OVERLAY = {
  "left-to-overlay": {
    message: "{overlay} already repairs this file, and a copy's baseline is uncertain, so the file is left to it.",
    remedy: "Turn off that tool's repair for this mod to let modmend make one.",
    severity: "info",
  },
} as const satisfies Record<string, CodeDefinition>;

/** What one mod's copy turned out to be. */
export interface CopyAccount {
  readonly mod: string;
  readonly baseline: { readonly state: Baseline["state"]; readonly builds: readonly string[] };
  /** How many edits it has, and how many of the game's changes it undoes. Absent when that cannot be told. */
  readonly counts?: Pick<Baseline, "edits" | "reverts"> | undefined;
  /** Its differences are its author's whatever it was made from, as in a language that the game lacks. */
  readonly isOwnWork?: boolean;
  describeEdits(): Omit<Edit, "mod" | "resource">[];
}

/** What a kind's merge made of the copies. */
export interface MergeOutcome extends Omit<Verdict, "baselines" | "edits"> {
  readonly accounts: readonly CopyAccount[];
  /** Whether the merge rests on a baseline that is not proved. */
  readonly isUncertain: boolean;
  /** What is wrong with the copies in themselves, whether or not they are merged. */
  readonly faults?: readonly Report[];
}

/** Another tool's repair of a path stands, unless ours is certain. */
export function isLeftToOverlay({ foreignOverlay }: RebaseEvidence, isUncertain: boolean): boolean {
  return foreignOverlay !== undefined && isUncertain;
}

/** The verdict on a merge. */
export function judgeRebase(evidence: RebaseEvidence, outcome: MergeOutcome): Verdict {
  const { accounts, isUncertain, faults = [], findings = [], ...rest } = outcome;
  const baselines = accounts.map(({ mod, baseline: { state, builds }, counts }) => {
    return { mod, state, builds: [...builds], ...counts };
  });
  if (isLeftToOverlay(evidence, isUncertain)) {
    const notes = accounts.map(({ mod }) => report("left-to-overlay", { mod, overlay: evidence.foreignOverlay }));
    return { baselines, findings: [...faults, ...notes] };
  }
  const isUnproved = ({ baseline, counts, isOwnWork }: CopyAccount) =>
    baseline.state !== "matched" && counts?.edits !== 0 && !isOwnWork;
  // Such a copy may be out of date in just those differences, so it must not pass for one that works.
  const isUntold = !rest.repairs?.length && accounts.some(isUnproved);
  return {
    ...rest,
    ...(isUntold && { skips: [`the version of ${fileName(evidence.path)} that the mod was made from`] }),
    baselines,
    findings: [...faults, ...findings],
    // An uncertain table has thousands, and a check never reads them.
    get edits() {
      return accounts.flatMap(({ mod, describeEdits }) => describeEdits().map((edit) => ({ mod, ...edit })));
    },
  };
}
