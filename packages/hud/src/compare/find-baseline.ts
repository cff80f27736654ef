import type { Baseline, BaselineEvidence, Fingerprint, Version } from "@modmend/history";
import { areNeighbours, createSeries, isUnchanged, matchBaseline } from "@modmend/history";
import type { BaselineState } from "@modmend/history/internal";
import { isContested } from "../tree/outline.js";
import type { Dialect } from "../tree/part.js";

/** A file that keeps less than this share of a version's parts is the author's own work, and not an edited copy. */
const LEAST_SHARE_KEPT = 0.5;
const LEAST_SHARE_OF_MOD = 1 / 3;
/** In a file of fewer parts, a handful of additions would pass for a redesign. */
const SMALL_FILE = 100;
/** As for tables: past this many differences, an unseen build is as likely as a busy author. */
const MOST_DIFFERENCES = 100;

/** The versions of a game file that a mod's copy may have been made from. */
export interface HudBaseline {
  /** How sure they are. */
  readonly state: BaselineState;
  /** The builds that introduced them, oldest first. */
  readonly builds: readonly string[];
  /** The versions, the nearest first. */
  readonly bases: readonly Fingerprint[];
  /** Whether the author's edits are known well enough to be replayed. */
  readonly replayable: boolean;
  /** Whether a panel that all the versions have cannot be newer than the mod. */
  readonly provesDeletions: boolean;
  /** For an inferred match, the larger past versions. The mod may be one of those with a panel deleted. */
  readonly rivals?: readonly Fingerprint[];
}

const UNKNOWN_BASELINE: HudBaseline = {
  state: "unavailable",
  builds: [],
  bases: [],
  replayable: false,
  provesDeletions: false,
};

type Past = BaselineEvidence & { readonly game: NonNullable<BaselineEvidence["game"]> };

export function findBaseline(mod: Fingerprint, past: Past, { kind }: Dialect): HudBaseline {
  const { declared } = past;
  const today = { fingerprint: past.game.fingerprint, build: past.game.build ?? "installed" };
  const known = createSeries([...(past.series?.versions ?? []), today]).versions;
  const { state, builds, versions, floor, mayBeUnseen } = ignoreOrder(matchBaseline(mod, past), mod, known);
  const bases = versions.map(({ fingerprint }) => fingerprint);
  const proved = { state: "matched", builds, bases, replayable: true, provesDeletions: true } as const;
  const isDeclared = declared && ("fingerprint" in declared || Number(declared.build) >= Number(known[0]?.build));
  const isVersion = isUnchanged(mod, bases[0]);
  if ((isDeclared || isVersion) && state === "matched") return proved;
  if (!known.some(({ fingerprint }) => isCopyOf(mod, fingerprint))) {
    // A file that is merely older than history also shares little with it, but is not several times the size.
    return isMostlyOwn(mod, [today.fingerprint]) ? dateRedesign(mod, known) : UNKNOWN_BASELINE;
  }
  if (state === "matched") return { ...proved, rivals: rivalsOf(bases[0] as Fingerprint, known, today.fingerprint) };
  if (state === "unavailable") {
    const alone = { builds: [known.at(-1)?.build ?? today.build], bases: [today.fingerprint] };
    if (known.length === 1 && !mayBeUnseen) return { ...proved, ...alone };
    // A layout gets what it lacks from hud/missing-panel. Nothing else would give a sheet its missing rules.
    const isRefilled = kind === "style" && isCopyOf(mod, today.fingerprint);
    return isRefilled ? { ...alone, state: "approximate", replayable: true, provesDeletions: false } : UNKNOWN_BASELINE;
  }
  // Where most of a layout is the author's own, a guess at its old values could only spoil the design.
  const replayable = kind === "style" || !isMostlyOwn(mod, bases);
  // What the mod lacks was deleted only if a version that is no newer than the mod had it.
  const all = floor && !versions.includes(floor) ? [...bases, floor.fingerprint] : bases;
  return { state, builds, bases: all, replayable, provesDeletions: !!floor };
}

// Today's version is left out: most mods lack just what the latest patch added, and that needs no question.
function rivalsOf(base: Fingerprint, known: readonly Version[], game: Fingerprint): Fingerprint[] {
  const rows = base.size;
  return known
    .map(({ fingerprint }) => fingerprint)
    .filter((it) => it.digest !== game.digest && it.size > rows && isCopyOf(it, base));
}

/** `matchBaseline` counts the order of parts as evidence. A copy that is in doubt only over that order is matched. */
function ignoreOrder(baseline: Baseline, mod: Fingerprint, known: readonly Version[]): Baseline {
  const [nearest, other] = baseline.versions;
  if (
    baseline.state !== "approximate" ||
    baseline.mayBeUnseen ||
    !nearest ||
    !other ||
    baseline.distance > MOST_DIFFERENCES
  )
    return baseline;
  const index = known.findIndex(({ build }) => build === nearest.build);
  const neighbours = [other, known[index - 1], known[index + 1]].filter((version) => version !== undefined);
  if (neighbours.some(({ fingerprint }) => isContested(mod, nearest.fingerprint, fingerprint))) return baseline;
  return { ...baseline, state: "matched", builds: [nearest.build], versions: [nearest] };
}

function isMostlyOwn(mod: Fingerprint, versions: readonly Fingerprint[]): boolean {
  const parts = mod.size;
  return parts > SMALL_FILE && versions.every(({ size }) => size < parts * LEAST_SHARE_OF_MOD);
}

export function isCopyOf(mod: Fingerprint, version: Fingerprint): boolean {
  const rows = version.names();
  return rows.filter((row) => mod.get(row)).length >= rows.length * LEAST_SHARE_KEPT;
}

/**
 * A redesign is far from every version and nearest to the smallest, so distance does not date it. What it has kept
 * does: it is at least as new as the newest value of the game's in it, and may be as new as any later version.
 */
function dateRedesign(mod: Fingerprint, known: readonly Version[]): HudBaseline {
  const newest = newestTrace(mod, known);
  if (newest === 0) return UNKNOWN_BASELINE;
  // That value may have come in a build that is not on record.
  const plausible = known.slice(
    areNeighbours(known[newest - 1] as Version, known[newest] as Version) ? newest : newest - 1,
  );
  return {
    state: "ambiguous",
    builds: plausible.map(({ build }) => build),
    bases: plausible.map(({ fingerprint }) => fingerprint),
    replayable: false,
    provesDeletions: true,
  };
}

/** The index of the newest version that brought in one of the mod's values. Types and places do not count. */
function newestTrace(mod: Fingerprint, known: readonly Version[]): number {
  let newest = 0;
  for (const key of mod.names()) {
    const row = mod.get(key);
    if (isUnchanged(row, known[newest]?.fingerprint.get(key))) continue;
    const rows = known.map(({ fingerprint }) => fingerprint.get(key));
    for (const name of row?.names().filter((it) => !it.startsWith("<")) ?? []) {
      const first = rows.findIndex((old) => old && isUnchanged(row?.get(name), old.get(name)));
      newest = Math.max(newest, first);
    }
  }
  return newest;
}
