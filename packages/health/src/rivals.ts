import { groupBy } from "@modmend/binary/internal";
import type { Finding, Health, Plan, ReviewItem } from "@modmend/plan";
import type { Advice } from "@modmend/plan/internal";
import { action, areasOf, counted, few, formatNumber, inSentence, isOpen, plural } from "@modmend/plan/internal";
import type { ModResult } from "./mod-result.js";
import { inForce } from "./player-review.js";

const MOST_WINNERS = 2;

function overlapsOf({ findings }: ModResult, code: "hidden" | "wins"): Finding[] {
  return findings.filter((it) => it.rule === "archive/overlap" && it.code === code);
}

const pathsOf = (overlaps: readonly Finding[]) => [...new Set(overlaps.flatMap(({ resources = [] }) => resources))];
const partsOf = (overlaps: readonly Finding[]) => few(areasOf(pathsOf(overlaps).map((resource) => ({ resource }))));
const rivalsOf = (overlaps: readonly Finding[]) => few(overlaps.map(({ found = "" }) => inSentence(found)));

export function losesFiles(result: ModResult): boolean {
  return overlapsOf(result, "hidden").length > 0;
}

/** Whether the game takes every one of a mod's files from mods that load before it. */
export function isHidden(result: ModResult): boolean {
  const lost = overlapsOf(result, "hidden");
  return lost.length > 0 && pathsOf(lost).length >= Number(lost[0]?.expected);
}

/** Which other mods replace the same files, and who wins them. */
export function whoWins(result: ModResult): string[] {
  const [lost, won] = [overlapsOf(result, "hidden"), overlapsOf(result, "wins")];
  const some = `${formatNumber(pathsOf(lost).length)} of its ${counted(Number(lost[0]?.expected), "file")} (${partsOf(lost)})`;
  return [
    ...(lost.length > 0 ? [hides(lost, isHidden(result) ? "all that this mod changes" : some)] : []),
    ...(won.length > 0 ? [`It wins ${counted(pathsOf(won).length, "file")} over ${rivalsOf(won)}.`] : []),
  ];
}

/** For edits that the game does not get until both mods are fixed. */
export function whoHidesForNow(unmerged: readonly Finding[]): string {
  return hides(unmerged, `its changes to ${partsOf(unmerged)}`);
}

function hides(lost: readonly Finding[], what: string): string {
  return `${rivalsOf(lost)} ${plural(lost.length, "loads first and hides", "load first and hide")} ${what}.`;
}

export function adviceForHidden(result: ModResult): Advice {
  const lost = overlapsOf(result, "hidden");
  return {
    nextStep: `To see this mod, turn off ${rivalsOf(lost)}, or put this one first.`,
    next: action("order", ...lost.slice(0, 1).map(({ mod }) => mod)),
  };
}

/** Adds to a mod's status where another mod's values, or the game's, are used in place of its own. */
export function withLostConflicts(
  health: Health,
  mod: string,
  { review, mods }: Pick<Plan, "review" | "mods">,
): Health {
  // Details in which a copy from an unknown build differs may not be its author's at all.
  const isDoubtful = ({ decided, resource }: ReviewItem) =>
    decided && health.baselines.some((it) => it.resource === resource && it.state !== "matched");
  const lost = review.filter(
    (it) =>
      it.kind === "conflict" && it.mods.length > 1 && it.mods.includes(mod) && inForce(it) !== mod && !isDoubtful(it),
  );
  const sentences = [...groupBy(lost, inForce)].slice(0, MOST_WINNERS).map(([id, items]) => {
    const winner = mods.find((it) => it.id === id);
    const open = items.filter(isOpen);
    const parts = (open.length > 0 ? open : items).flatMap(({ player }) => player?.about ?? []);
    const about = few([...new Set(parts)], 2) || "the same things";
    const until = open.length > 0 ? ", until you answer the question about it" : "";
    return winner
      ? `${inSentence(winner.name)} wins where both change ${about}${until}.`
      : `The game's own values are used for ${about}.`;
  });
  const isAsked = lost.some(isOpen) && !health.nextStep;
  return {
    ...health,
    summary: [health.summary, ...sentences].join(" "),
    ...(isAsked && { nextStep: "Answer it.", next: action("review") }),
  };
}
