import { namesAlone } from "../derive.js";
import { distance } from "../distance.js";
import type { EditSet } from "../edits.js";
import { type Fingerprint, isAlike, isUnchanged } from "../fingerprint.js";
import { orderVersions, type Series, type Version, versionAt } from "../history.js";
import { moveBack } from "../moves/apply-moves.js";
import { findMoves } from "../moves/find-moves.js";
import { areNeighbours } from "../span.js";
import { bracketEdits } from "./bracket.js";
import { gapsAmong, overlap, type Period, periodOfSpan } from "./gaps.js";
import {
  type Age,
  type BaselineState,
  isContested,
  type Location,
  locate,
  MAX_UNFLANKED_DISTANCE,
  withoutNewRows,
} from "./locate.js";

/** What a mod is compared with. */
export interface BaselineEvidence {
  /** The resource's known past. */
  series?: Series | undefined;
  /** The installed game's copy, which counts as a version. Without a build number it is taken to be the newest. */
  game?: { fingerprint: Fingerprint; build?: string | undefined } | undefined;
  /**
   * What the author says they started from: a stock file, or a build. A build that is not on record stands for the
   * version before it when at most 100 leaves differ from that, and the next version changes none of them. Otherwise
   * the baseline is inferred.
   */
  declared?: { fingerprint: Fingerprint } | { build: string } | undefined;
  /** The build that was installed when the mod was first seen. It cannot come from a later one. Default: today's. */
  firstSeen?: string | undefined;
  /** The builds that all the mod's files fit. */
  period?: Period | undefined;
  /** `keys` compares only the names of the rows, for a translation, which changes nearly every value. It proves no deletion. */
  by?: "values" | "keys" | undefined;
}

/** The version that a mod was made from, as far as the evidence shows. */
export interface Baseline {
  /** How sure it is. */
  readonly state: BaselineState;
  /** The matched builds, the ends of the bracket, or the tied candidates, oldest first. Empty when `unavailable`. */
  readonly builds: readonly string[];
  /** The versions of those builds, the nearest first. Ask these what the mod's build had. */
  readonly versions: readonly Version[];
  /** Whether the copy may come from a version that is not on record. */
  readonly mayBeUnseen: boolean;
  /** Whether it is near one version, and differs from that in nothing that the game is known to have changed around then. */
  readonly isLikely: boolean;
  /** The newest version that cannot be newer than the copy. Absent when the copy may be older than them all. */
  readonly floor: Version | undefined;
  /** How many leaves differ from the nearest version, outside rows that no version has. */
  readonly distance: number;
  /** The author's edits. When `ambiguous` or `unavailable`, these are all the differences from today's game. */
  readonly edits: EditSet;
}

/** The name of a version that has no build number. */
const UNNUMBERED = { game: "installed", stock: "declared" };

/** A patch may come upon an author's very values, and a colour has up to four. */
const MOST_COINCIDENCES = 4;

/** Finds what a mod's file was made from, and so what its author changed. */
export function matchBaseline(mod: Fingerprint, evidence: BaselineEvidence): Baseline {
  const { series, game, by = "values" } = evidence;
  const { state, indices, distance, gaps, among, isLikely = false } = place(mod, evidence);
  const versions = indices.map((index) => among[index] as Version);
  const ends = state === "ambiguous" ? [] : versions.map((version) => version.fingerprint);
  const [base] = ends;
  const isProved = base && state === "matched" && by === "values";
  return {
    state,
    builds: [...new Set(indices.toSorted((a, b) => a - b).map((index) => (among[index] as Version).build))],
    versions,
    mayBeUnseen: gaps.length > 0,
    isLikely,
    floor: among[Math.min(...indices, ...gaps.map(({ older = -1 }) => older))],
    distance,
    edits: isProved
      ? { base, mod }
      : bracketEdits(mod, ends, game && moveBack(game.fingerprint, findMoves(mod, { series, game }), mod)),
  };
}

/** The builds that one of a mod's files may come from, or `undefined` when it is too far from every version to tell. */
export function periodOf(mod: Fingerprint, series: Series, firstSeen?: string): Period | undefined {
  const { indices, distance, gaps } = locate(mod, series.versions, ageOf({ firstSeen }));
  if (indices.length === 0 || distance > MAX_UNFLANKED_DISTANCE) return undefined;
  const periods = [...indices.map((index) => periodOfSpan(series.versions[index] as Version)), ...gaps];
  return { from: Math.min(...periods.map(({ from }) => from)), to: Math.max(...periods.map(({ to }) => to)) };
}

function ageOf({ firstSeen, game, period }: BaselineEvidence): Age {
  const [latest] = [firstSeen, game ? game.build : Number.POSITIVE_INFINITY].map(Number).filter((build) => build >= 0);
  return { latest, slack: firstSeen === undefined ? 0 : MOST_COINCIDENCES, period };
}

function place(mod: Fingerprint, evidence: BaselineEvidence): Location & { among: Version[] } {
  const { series, game } = evidence;
  const installed = game ? [{ build: game.build ?? UNNUMBERED.game, fingerprint: game.fingerprint }] : [];
  const known = orderVersions([...(series?.versions ?? []), ...installed]);
  const stated = declaredVersion(mod, known, evidence);
  if (stated)
    return { state: "matched", indices: [0], distance: distance(mod, stated.fingerprint), gaps: [], among: [stated] };
  if (known.length === 0) return { state: "unavailable", indices: [], distance: 0, gaps: [], among: known };
  if (evidence.by === "keys") return { ...locateByKeys(mod, known, ageOf(evidence)), among: known };
  const found = locate(mod, known, ageOf(evidence));
  // A copy without a difference is that version, whatever else history lacks.
  const same = found.indices.filter((index) => found.distance === 0 && isUnchanged(mod, known[index]?.fingerprint));
  return { ...found, ...(same.length > 0 && { state: "matched", indices: same, gaps: [] }), among: known };
}

function declaredVersion(
  mod: Fingerprint,
  versions: Version[],
  { declared, game, by }: BaselineEvidence,
): Version | undefined {
  if (!declared) return undefined;
  if ("fingerprint" in declared) return { build: UNNUMBERED.stock, fingerprint: declared.fingerprint };
  const version = versionAt({ digest: "", versions }, declared.build);
  if (!version || by === "keys" || [version.lastSeen, game?.build].includes(declared.build)) return version;
  if (overlap(periodOfSpan(version), periodOfSpan(declared))) return version;
  // The file may have changed unseen before that build, and the game's own changes would then pass for proved edits.
  const { fingerprint } = version;
  const isNear = distance(withoutNewRows(mod, [fingerprint]), fingerprint) <= MAX_UNFLANKED_DISTANCE;
  const next = versions[versions.indexOf(version) + 1]?.fingerprint;
  return isNear && !isContested(mod, fingerprint, next) ? version : undefined;
}

/** Versions with the same keys are one candidate. Within the result, the version with most values in common is first. */
function locateByKeys(mod: Fingerprint, versions: readonly Version[], age: Age): Location {
  const runs: (Version & { indices: number[] })[] = [];
  for (const [index, version] of versions.entries()) {
    const run = { ...version, fingerprint: namesAlone(version.fingerprint), indices: [index] };
    const last = runs.at(-1);
    if (!last || !isAlike(last.fingerprint, run.fingerprint)) runs.push(run);
    else {
      // A run is on record only as far as its first gap.
      const through = areNeighbours(last, run) ? (run.through ?? run.build) : last.through;
      runs[runs.length - 1] = {
        ...last,
        through,
        lastSeen: run.lastSeen ?? run.build,
        indices: [...last.indices, index],
      };
    }
  }
  const found = locate(namesAlone(mod), runs, age);
  const indices = found.indices.flatMap((run) =>
    (runs[run]?.indices ?? [])
      .map((index) => ({ index, apart: distance(mod, (versions[index] as Version).fingerprint) }))
      .sort((a, b) => a.apart - b.apart)
      .map(({ index }) => index),
  );
  const gaps = gapsAmong(versions, age.latest).filter((gap) => found.gaps.some((it) => overlap(it, gap)));
  return { ...found, indices, gaps };
}
