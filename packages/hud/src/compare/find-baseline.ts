import type { Baseline, BaselineEvidence, Fingerprint, Series, Version } from "@modmend/history";
import { isUnchanged, matchBaseline } from "@modmend/history";
import type { BaselineState } from "@modmend/history/internal";
import { isContested, TYPE } from "../tree/outline.js";

/** No mod is taken to be older than this build, from the game's first weeks of open play. */
const FIRST_BUILD = 5044;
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
  /** True when the mod has nothing that history's first version lacks, so that it may be older than history. */
  readonly mayBeOlder?: boolean;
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

export interface Past {
  readonly series: Series | undefined;
  readonly game: Fingerprint;
  readonly gameBuild?: string | undefined;
  readonly declared?: BaselineEvidence["declared"];
}

export function findBaseline(mod: Fingerprint, { series, game, gameBuild, declared }: Past): HudBaseline {
  const recorded = series?.versions ?? [];
  const same = recorded.findLast(({ fingerprint }) => fingerprint.digest === game.digest);
  const today = { fingerprint: game, build: gameBuild ?? same?.build };
  const known = same ? recorded : [...recorded, { fingerprint: game, build: today.build ?? "installed" }];
  const { state, builds, versions } = ignoreOrder(matchBaseline(mod, { series, game: today, declared }), mod, known);
  const bases = versions.map(({ fingerprint }) => fingerprint);
  const [oldest] = known;
  const isDeclared = declared && ("fingerprint" in declared || Number(declared.build) >= Number(oldest?.build));
  if (isDeclared && state === "matched") return { state, builds, bases, replayable: true, provesDeletions: true };
  if (!known.some(({ fingerprint }) => isCopyOf(mod, fingerprint))) {
    // A file that is merely older than history also shares little with it, but is not several times the size.
    return isMostlyOwn(mod, [game]) ? dateRedesign(mod, known) : UNKNOWN_BASELINE;
  }

  const startsAtFirstBuild = Number(oldest?.build) <= FIRST_BUILD;
  if (state === "unavailable" && oldest && known.length === 1 && startsAtFirstBuild) {
    return { state: "matched", builds: [oldest.build], bases: [game], replayable: true, provesDeletions: true };
  }
  // Against today's file alone, a deleted panel and a new one look the same.
  const isBounded = known.length > 1 && (state === "matched" || bases.length > 1 || builds[0] !== oldest?.build);
  // Where most of a file is the author's own, a guess at its old values could only spoil the design.
  const replayable = state === "matched" || (state === "approximate" && !isMostlyOwn(mod, bases));
  const provesDeletions = bases.length > 0 && (startsAtFirstBuild || isBounded);
  const mayBeOlder = !startsAtFirstBuild && newestTrace(mod, known, [TYPE]) === 0;
  const rivals = state === "matched" && bases[0] ? rivalsOf(bases[0], known, game) : [];
  return { state, builds, bases, replayable, provesDeletions, mayBeOlder, rivals };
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
  if (baseline.state !== "approximate" || !nearest || !other || baseline.distance > MOST_DIFFERENCES) return baseline;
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
  const plausible = known.slice(newest);
  return {
    state: "ambiguous",
    builds: plausible.map(({ build }) => build),
    bases: plausible.map(({ fingerprint }) => fingerprint),
    replayable: false,
    provesDeletions: true,
  };
}

/** The index of the newest version that brought in one of the mod's values. Types and places count only when named. */
function newestTrace(mod: Fingerprint, known: readonly Version[], also: readonly string[] = []): number {
  let newest = 0;
  for (const key of mod.names()) {
    const row = mod.get(key);
    if (isUnchanged(row, known[newest]?.fingerprint.get(key))) continue;
    const rows = known.map(({ fingerprint }) => fingerprint.get(key));
    for (const name of row?.names().filter((it) => !it.startsWith("<") || also.includes(it)) ?? []) {
      const first = rows.findIndex((old) => old && isUnchanged(row?.get(name), old.get(name)));
      newest = Math.max(newest, first);
    }
  }
  return newest;
}
