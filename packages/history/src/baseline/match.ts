import { namesAlone } from "../derive.js";
import { distance } from "../distance.js";
import type { EditSet } from "../edits.js";
import { type Fingerprint, isAlike } from "../fingerprint.js";
import { orderVersions, type Series, type Version, versionAt } from "../history.js";
import { bracketEdits } from "./bracket.js";
import { type BaselineState, type Location, locate, MAX_UNFLANKED_DISTANCE, withoutNewRows } from "./locate.js";

/** What a mod is compared with. */
export interface BaselineEvidence {
  /** The resource's known past. */
  series?: Series | undefined;
  /** The installed game's copy, which counts as a version. Without a build number it is taken to be the newest. */
  game?: { fingerprint: Fingerprint; build?: string | undefined } | undefined;
  /**
   * What the author says they started from: a stock file, or a build. A build that is not on record stands for the
   * version before it when at most 100 leaves differ from that. Otherwise the baseline is inferred.
   */
  declared?: { fingerprint: Fingerprint } | { build: string } | undefined;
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
  /** How many leaves differ from the nearest version, outside rows that no version has. */
  readonly distance: number;
  /** The author's edits. When `ambiguous` or `unavailable`, these are all the differences from today's game. */
  readonly edits: EditSet;
}

/** The name of a version that has no build number. */
const UNNUMBERED = { game: "installed", stock: "declared" };

/** Finds what a mod's file was made from, and so what its author changed. */
export function matchBaseline(mod: Fingerprint, evidence: BaselineEvidence): Baseline {
  const { series, game, by = "values" } = evidence;
  const installed = game ? [{ build: game.build ?? UNNUMBERED.game, fingerprint: game.fingerprint }] : [];
  const known = orderVersions([...(series?.versions ?? []), ...installed]);
  const { state, indices, distance, among } = place(mod, known, evidence);
  const versions = indices.map((index) => among[index] as Version);
  const ends = state === "ambiguous" ? [] : versions.map((version) => version.fingerprint);
  const [base] = ends;
  const isProved = base && state === "matched" && by === "values";
  return {
    state,
    builds: [...new Set(indices.toSorted((a, b) => a - b).map((index) => (among[index] as Version).build))],
    versions,
    distance,
    edits: isProved ? { base, mod } : bracketEdits(mod, ends, game?.fingerprint),
  };
}

function place(mod: Fingerprint, known: Version[], evidence: BaselineEvidence): Location & { among: Version[] } {
  const stated = declaredVersion(mod, known, evidence);
  if (stated) return { state: "matched", indices: [0], distance: distance(mod, stated.fingerprint), among: [stated] };
  if (known.length === 0) return { state: "unavailable", indices: [], distance: 0, among: known };
  const prints = known.map((version) => version.fingerprint);
  return { ...(evidence.by === "keys" ? locateByKeys(mod, prints) : locate(mod, prints)), among: known };
}

function declaredVersion(
  mod: Fingerprint,
  versions: Version[],
  { declared, game, by }: BaselineEvidence,
): Version | undefined {
  if (!declared) return undefined;
  if ("fingerprint" in declared) return { build: UNNUMBERED.stock, fingerprint: declared.fingerprint };
  const version = versionAt({ digest: "", versions }, declared.build);
  if (!version || version.build === declared.build || game?.build === declared.build || by === "keys") return version;
  // The file may have changed unseen before that build, and the game's own changes would then pass for proved edits.
  const apart = distance(withoutNewRows(mod, [version.fingerprint]), version.fingerprint);
  return apart <= MAX_UNFLANKED_DISTANCE ? version : undefined;
}

/** Versions with the same keys are one candidate. Within the result, the version with most values in common is first. */
function locateByKeys(mod: Fingerprint, versions: readonly Fingerprint[]): Location {
  const runs: { keys: Fingerprint; indices: number[] }[] = [];
  for (const [index, version] of versions.entries()) {
    const keys = namesAlone(version);
    const run = runs.at(-1);
    if (run && isAlike(run.keys, keys)) run.indices.push(index);
    else runs.push({ keys, indices: [index] });
  }
  const found = locate(
    namesAlone(mod),
    runs.map((run) => run.keys),
  );
  const indices = found.indices.flatMap((run) =>
    (runs[run]?.indices ?? [])
      .map((index) => ({ index, apart: distance(mod, versions[index] as Fingerprint) }))
      .sort((a, b) => a.apart - b.apart)
      .map(({ index }) => index),
  );
  return { ...found, indices };
}
