import { damaged, encodeTrees, isStrings, openTrees } from "../codec/stored-trees.js";
import { orderVersions, type Version } from "../history.js";
import { compareBuilds, lastBuildOf, parseSpan, printSpan, type Span, spanOf } from "../span.js";

/** How many distinct observed snapshots of one resource are kept, besides those from other sources and pinned ones. */
export const MAX_OBSERVED_SNAPSHOTS = 64;

const SOURCES = ["observed", "imported", "online"] as const;

/** A version in the local store. */
export interface StoredVersion extends Version {
  readonly source: (typeof SOURCES)[number];
}

export function encodeStoredSeries(resource: string, versions: readonly StoredVersion[]): Uint8Array {
  const notes = [resource, versions.map((it) => it.build), versions.map((it) => it.source), versions.map(printSpan)];
  return encodeTrees({ trees: versions.map((version) => version.fingerprint), notes, pooled: false });
}

/** Reads what a series is of. The fingerprints are read on request. */
export function openStoredSeries(bytes: Uint8Array, file: string) {
  const { notes, trees } = openTrees(bytes, file);
  const [resource, builds, sources, spans]: unknown[] = Array.isArray(notes) ? notes : [];
  if (typeof resource !== "string" || !isStrings(builds) || !isStrings(sources))
    throw damaged(file, "it does not say what it holds");
  const labels = builds.map((build, index) => ({
    build,
    source: SOURCES.find((it) => it === sources[index]) ?? "observed",
  }));
  const versions = (): StoredVersion[] => {
    const prints = trees();
    return labels.map((label, index) => {
      // Release 0.1 stored no spans.
      const span = isStrings(spans) && parseSpan(spans[index] ?? label.build);
      const fingerprint = prints[index];
      if (!fingerprint) throw damaged(file, "its builds and versions do not pair up");
      return { ...label, ...span, fingerprint };
    });
  };
  return { resource, labels, versions };
}

/** Adds versions and drops the oldest observed ones. Returns `undefined` when that changes nothing. */
export function addVersions(
  stored: readonly StoredVersion[],
  added: readonly StoredVersion[],
  pinned: readonly string[][],
): StoredVersion[] | undefined {
  const all = [...stored, ...added];
  const roundedDigest = ({ fingerprint }: Version) => `${fingerprint.roundedHi} ${fingerprint.roundedLo}`;
  const lasting = new Map(all.filter((it) => it.source !== "observed").map((it) => [roundedDigest(it), it.source]));
  const ordered = orderVersions(all).map((it) => ({ ...it, source: lasting.get(roundedDigest(it)) ?? it.source }));
  const latest = new Set<string>();
  for (const { source, fingerprint } of ordered.toReversed()) {
    if (source === "observed" && latest.size < MAX_OBSERVED_SNAPSHOTS) latest.add(fingerprint.digest);
  }
  // A pin keeps the builds that it names. A match names one, and needs the versions on either side to stay proved.
  const isPinned = (index: number) =>
    pinned.some((builds) =>
      (builds.length === 1 ? [-1, 0, 1] : [0]).some((offset) => builds.includes(ordered[index + offset]?.build ?? "")),
    );
  const kept = ordered.filter(
    (version, index) => version.source !== "observed" || latest.has(version.fingerprint.digest) || isPinned(index),
  );
  const describe = (versions: readonly StoredVersion[]) =>
    versions.map((it) => `${printSpan(it)} ${it.source} ${it.fingerprint.digest}`).join();
  return describe(kept) === describe(stored) ? undefined : kept;
}

/** An unchanged file is not observed again at each patch. Once it changes, this says how long it was seen to stay. */
export function sightingIn(watched: Span | undefined, stored: readonly StoredVersion[]): StoredVersion[] {
  const last = stored.at(-1);
  if (!watched || last?.source !== "observed") return [];
  const through = lastBuildOf(watched);
  const since = lastBuildOf(last);
  if (compareBuilds(since, through) >= 0) return [];
  const build = compareBuilds(since, watched.build) > 0 ? since : watched.build;
  return [{ ...spanOf({ build, through }), source: last.source, fingerprint: last.fingerprint }];
}
