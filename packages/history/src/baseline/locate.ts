import { withMembers } from "../derive.js";
import { distances } from "../distance.js";
import { listEdits } from "../edits.js";
import { type Fingerprint, forEachDifference, isAlike } from "../fingerprint.js";

/** How sure the baseline is. Only `matched` proves what the author changed and deleted. */
export type BaselineState = "matched" | "approximate" | "ambiguous" | "unavailable";

/** Where a mod lies among the versions. */
export interface Location {
  state: BaselineState;
  /** Indices of the matched versions, the bracket's ends or the tied candidates. The nearest is first. */
  indices: number[];
  distance: number;
}

/** Without a known version on both sides, more differences than this may as well come from an unseen build. */
export const MAX_UNFLANKED_DISTANCE = 100;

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
  const isNew = (name: string) => !versions.at(-1)?.get(name) && !versions.some((version) => version.get(name));
  return withMembers(
    mod,
    new Map(
      mod
        .names()
        .filter(isNew)
        .map((name) => [name, undefined]),
    ),
  );
}

function impliesSameEdits(mod: Fingerprint, candidates: readonly Fingerprint[]): boolean {
  const places = candidates.map((base) => JSON.stringify(listEdits({ base, mod }).map(({ path }) => path)));
  return new Set(places).size === 1;
}

/** Places a mod among versions, which are in build order and of which there is at least one. */
export function locate(whole: Fingerprint, versions: readonly Fingerprint[]): Location {
  const mod = withoutNewRows(whole, versions);
  const apart = distances(mod, versions);
  const least = Math.min(...apart);
  const tied = [...apart.keys()].filter((index) => apart[index] === least);
  const candidates = tied.map((index) => versions[index] as Fingerprint);
  const nearest = candidates[0] as Fingerprint;
  const result = (state: BaselineState, indices: number[]) => ({ state, indices, distance: least });

  const sharesNothing = least >= mod.leaves + nearest.leaves;
  if (least > MAX_UNFLANKED_DISTANCE && sharesNothing) return result("unavailable", []);
  if (!candidates.every((candidate) => isAlike(candidate, nearest))) {
    const areNeighbours = tied.length === 2 && tied[1] === (tied[0] ?? 0) + 1;
    return result(areNeighbours || impliesSameEdits(mod, candidates) ? "approximate" : "ambiguous", tied);
  }

  const sides = tied
    .flatMap((index) => [index + 1, index - 1])
    .filter((index) => versions[index])
    .map((index) => weigh(mod, nearest, versions[index], { index, contested: 0, agreeing: 0 }))
    .sort((a, b) => b.agreeing - a.agreeing || b.contested - a.contested);
  const [side] = sides;
  const isNear = least <= MAX_UNFLANKED_DISTANCE;
  if (!side) {
    // Against a lone version, a row that the mod lacks is as likely newer than the mod as deleted by its author.
    const lacksRows = nearest.names().some((name) => !mod.get(name));
    return isNear && !lacksRows ? result("matched", tied) : result("unavailable", []);
  }
  const isFlanked = tied.some((index) => index > 0 && index < versions.length - 1);
  // At either end of the history, a mod that shares nothing with the one neighbour lies beyond that end.
  if (side.contested > 0) return result("approximate", isFlanked || side.agreeing > 0 ? [...tied, side.index] : tied);
  return result(isFlanked || isNear ? "matched" : "approximate", tied);
}
