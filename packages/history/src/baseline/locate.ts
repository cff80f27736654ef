import { onlyMembers } from "../derive.js";
import { distances } from "../distance.js";
import { listEdits } from "../edits.js";
import { type Fingerprint, forEachDifference, isAlike } from "../fingerprint.js";
import type { Version } from "../history.js";
import { type Gap, gapsAmong, overlap, type Period, periodOfSpan, rulesOut } from "./gaps.js";

/** How sure the baseline is. Only `matched` proves what the author changed and deleted. */
export type BaselineState = "matched" | "approximate" | "ambiguous" | "unavailable";

/** Where a mod lies among the versions. */
export interface Location {
  state: BaselineState;
  /** Indices of the matched versions, the bracket's ends or the tied candidates. The nearest is first. */
  indices: number[];
  distance: number;
  /** The gaps in history that it may come from. */
  gaps: Gap[];
  /** Whether only those gaps keep it from being matched. */
  isLikely?: boolean;
}

/** What is known of a mod's age, apart from the file itself. */
export interface Age {
  /** The newest build that it should be able to come from. */
  readonly latest: number | undefined;
  /** By how many leaves a still later version may be nearer, by coincidence, before `latest` is disbelieved. */
  readonly slack: number;
  /** The builds that all the mod's files fit. */
  readonly period?: Period | undefined;
}

/** Without a known version on both sides, more differences than this may as well come from an unseen build. */
export const MAX_UNFLANKED_DISTANCE = 100;

/**
 * The game sometimes goes back to an old value, so a copy from a gap can share a few with a version beyond it. A copy that
 * is far from that version needs more shared values to rule the gap out. The game's history has up to 9 by chance.
 */
const DIFFERENCES_PER_WITNESS = 20;
const MOST_WITNESSES = 25;

type Node = Fingerprint | undefined;

/** Among the leaves where a mod differs from its nearest version, those that a neighbour changes too. */
interface Evidence {
  index: number;
  contested: number;
  /** The contested leaves on which the mod has the neighbour's very value. */
  agreeing: number;
}

function weigh(mod: Node, nearest: Node, neighbour: Node, evidence: Evidence): Evidence {
  if (isAlike(mod, nearest) || isAlike(nearest, neighbour)) return evidence;
  let differsInside = false;
  if (mod?.kind !== "leaf" && nearest?.kind !== "leaf") {
    forEachDifference(mod, nearest, (step, ours, theirs) => {
      differsInside = true;
      weigh(ours, theirs, neighbour?.get(step), evidence);
    });
  }
  if (!differsInside) {
    evidence.contested++;
    if (isAlike(mod, neighbour)) evidence.agreeing++;
  }
  return evidence;
}

export function withoutNewRows(mod: Fingerprint, versions: readonly Fingerprint[]): Fingerprint {
  if (mod.kind !== "map") return mod;
  // The newest has most of the rows, and the oldest those that the game has retired.
  const newestFirst = versions.toReversed();
  return onlyMembers(mod, (key) => newestFirst.some((version) => version.positionOfKey(key) >= 0));
}

function impliesSameEdits(mod: Fingerprint, candidates: readonly Fingerprint[]): boolean {
  const places = candidates.map((base) => JSON.stringify(listEdits({ base, mod }).map(({ path }) => path)));
  return new Set(places).size === 1;
}

/** Whether a mod differs from one version in a leaf that another changes too. */
export function isContested(mod: Fingerprint, nearest: Fingerprint, other: Fingerprint | undefined): boolean {
  return !!other && weigh(mod, nearest, other, { index: 0, contested: 0, agreeing: 0 }).contested > 0;
}

/** The versions that are nearest to a mod among those that it can come from, and how many of them that is. */
function findNearest(apart: readonly number[], versions: readonly Version[], { latest, slack, period }: Age) {
  const early = versions.filter((version) => latest === undefined || !(Number(version.build) > latest)).length;
  // A mod can be for a patch that Steam has yet to install.
  const isLater = Math.min(...apart.slice(0, early)) - Math.min(...apart) > slack;
  const count = isLater ? versions.length : early;
  const least = Math.min(...apart.slice(0, count));
  const tied = [...apart.keys()].filter((index) => index < count && apart[index] === least);
  const dated = tied.filter((index) => period && overlap(period, periodOfSpan(versions[index] as Version)));
  return {
    least,
    tied: dated.length > 0 ? dated : tied,
    isDated: dated.length > 0,
    count,
    latest: isLater ? undefined : latest,
  };
}

/** Places a mod among versions, which are in build order and of which there is at least one. */
export function locate(whole: Fingerprint, versions: readonly Version[], age: Age): Location {
  const prints = versions.map(({ fingerprint }) => fingerprint);
  const mod = withoutNewRows(whole, prints);
  const own = mod === whole ? 0 : whole.leaves - (mod.size > 0 ? mod.leaves : 0);
  const apart = distances(whole, prints).map((distance) => distance - own);
  const { least, tied, isDated, count, latest } = findNearest(apart, versions, age);
  const candidates = tied.map((index) => prints[index] as Fingerprint);
  const nearest = candidates[0] as Fingerprint;
  const isNear = least <= MAX_UNFLANKED_DISTANCE;
  const needed = isNear ? 1 : Math.min(MOST_WITNESSES, least / DIFFERENCES_PER_WITNESS);

  const endsOf = ({ older, newer }: Gap) => [older, newer].filter((index) => index !== undefined);
  const gaps = gapsAmong(versions, latest).filter((gap) => {
    const ends = endsOf(gap).map((index) => prints[index] as Fingerprint);
    if (candidates.every((candidate) => rulesOut(mod, candidate, ends, needed))) return false;
    // An author may have refreshed one file later than the rest, and it then shows traces of the game's later changes.
    const isElsewhere = isDated && isNear && !!age.period && !overlap(age.period, gap);
    return !isElsewhere || ends.some((end) => isContested(mod, nearest, end));
  });
  const result = (state: BaselineState, indices: number[]) => ({
    state,
    indices: [...new Set(indices)],
    distance: least,
    gaps,
  });

  if (!isNear && least >= mod.leaves + nearest.leaves) return result("unavailable", []);
  if (!candidates.every((candidate) => isAlike(candidate, nearest)) && !impliesSameEdits(mod, candidates)) {
    const areNeighbours = tied.length === 2 && tied[1] === (tied[0] ?? 0) + 1;
    return result(areNeighbours ? "approximate" : "ambiguous", tied);
  }
  if (versions.length === 1) {
    // Against a lone version, a row that the mod lacks is as likely newer than the mod as deleted by its author.
    const isKnownToLast = gaps.length === 0 && versions[0]?.through !== undefined;
    if (!isNear || (!isKnownToLast && nearest.names().some((name) => !mod.get(name)))) return result("unavailable", []);
  }

  const unseen = gaps.flatMap(endsOf);
  const [side] = [
    ...new Set([...tied.flatMap((index) => [index + 1, index - 1]).filter((index) => index < count), ...unseen]),
  ]
    .filter((index) => prints[index] && !tied.includes(index))
    .map((index) => weigh(mod, nearest, prints[index], { index, contested: 0, agreeing: 0 }))
    .filter(({ index, agreeing }) => agreeing > 0 || unseen.includes(index))
    .sort((a, b) => b.agreeing - a.agreeing || b.contested - a.contested);
  const isFlanked = tied.some((index) => index > 0 && index < count - 1);
  const isProved = gaps.length === 0 && !side && (isFlanked || isNear);
  const found = result(isProved ? "matched" : "approximate", side ? [...tied, side.index] : tied);
  return { ...found, isLikely: isNear && !side?.contested };
}
