import { sha256Hex } from "@modmend/binary";
import { type Fingerprint, isAlike } from "./fingerprint.js";
import { latestOf, type Naming } from "./namings/namings.js";
import { compareBuilds, extension, printSpan, type Span, spanOf } from "./span.js";

/** One content that a resource has had. */
export interface Version extends Span {
  /** The content. */
  readonly fingerprint: Fingerprint;
}

/** The known versions of one resource. `areNeighbours` tells whether an unseen one may lie between two of them. */
export interface Series {
  /** Changes only when the versions do. */
  readonly digest: string;
  /** Oldest first. Neighbours always differ, but a resource can return to earlier content. */
  readonly versions: readonly Version[];
}

/** A model that a hero's row has named. */
export interface ModelBinding {
  /** The row, such as `hero_inferno`. */
  readonly hero: string;
  /**
   * The field. The primary model is `m_strModelName`. It is listed again with `:released` or `:unreleased` appended, for
   * the state that the hero was in.
   */
  readonly field: string;
  /** The model's path in normal form, as the table names it: ending `.vmdl`, without `_c`. */
  readonly model: string;
}

/** Every model binding ever observed. */
export interface ModelBindings {
  /** Changes only when the bindings do. */
  readonly digest: string;
  /** Sorted, each once. */
  readonly bindings: readonly ModelBinding[];
}

/** The engine's enums in one build. */
export interface EngineEnums {
  /** Changes only when the enums do. */
  readonly digest: string;
  /** The names of each enum's members, by the enum's name. */
  readonly enums: Readonly<Record<string, readonly string[]>>;
}

/** What is known of the game's past. */
export interface History {
  /** The versions of a resource, by its game path in normal form. */
  series(resource: string): Promise<Series | undefined>;
  /** Every model that a hero has been seen to use. */
  modelBindings(): Promise<ModelBindings>;
  /** The enums of that very build, if they are known. */
  enums(build: string): Promise<EngineEnums | undefined>;
  /** For each place in the game that is known to have named a path, what it named when it last did. */
  namings?(path: string): Promise<readonly Naming[]>;
}

/** What history keeps of one file. */
export interface Snapshot {
  /** The content. */
  readonly fingerprint: Fingerprint;
  /** The hero models that the file names. */
  readonly bindings?: readonly ModelBinding[];
}

/** Tells recording, importing and bundling about one family of files. Stored history outlives it: keep its trees stable. */
export interface HistoryAdapter {
  /** The extensions, without the dot, of the family's files as the game ships them. */
  readonly extensions: readonly string[];
  /**
   * The game path under which a file is tracked, or `undefined` when it is not. `path` is in normal form, and is a
   * game path (`scripts/heroes.vdata_c`) or that of its decompiled source (`scripts/heroes.vdata`).
   */
  resourceOf(path: string): string | undefined;
  /** Reads a file in either form. Both must give the same fingerprint. Throws a `FormatError` on damaged input. */
  snapshot(bytes: Uint8Array, path: string): Snapshot;
}

/** A history that knows nothing. */
export const emptyHistory: History = {
  series: async () => undefined,
  modelBindings: async () => collectBindings([]),
  enums: async () => undefined,
};

/** Sorts by build, and joins neighbours that differ at most in digits that a text dump has lost. */
export function orderVersions<V extends Version>(versions: readonly V[]): V[] {
  // Another source may know of other content before `lastSeen`, so that sighting is placed by itself.
  const sightings = versions.flatMap(({ lastSeen, ...first }) => {
    const { through: _, isFirst: _first, ...again } = first;
    return (lastSeen === undefined ? [first] : [first, { ...again, build: lastSeen }]) as V[];
  });
  const ordered: V[] = [];
  for (const version of sightings.sort((a, b) => compareBuilds(a.build, b.build))) {
    const index = indexOfRepeat(ordered, version);
    const earlier = ordered[index];
    if (!earlier) ordered.push(version);
    else {
      const { fingerprint } = version.fingerprint.hasLongNumbers ? version : earlier;
      const first = version.isFirst && version.build === earlier.build && { isFirst: true };
      ordered[index] = { ...earlier, ...first, ...extension(earlier, version), fingerprint };
    }
  }
  return ordered;
}

/** One build can have several contents, as when a patch is withdrawn. Seeing any of them again adds no version. */
function indexOfRepeat(ordered: readonly Version[], { build, fingerprint }: Version): number {
  return ordered.findLastIndex(
    (it, index) => (index === ordered.length - 1 || it.build === build) && isRepeat(it.fingerprint, fingerprint),
  );
}

function isRepeat(a: Fingerprint, b: Fingerprint): boolean {
  return isAlike(a, b) && (!a.hasLongNumbers || !b.hasLongNumbers || a.digest === b.digest);
}

/** Makes a series of versions in any order. Content that repeats in the next known build is kept once. */
export function createSeries(versions: readonly Version[]): Series {
  const ordered = orderVersions(versions).map((version) => ({ ...spanOf(version), fingerprint: version.fingerprint }));
  const digest = sha256Hex(ordered.map((it) => `${printSpan(it)} ${it.fingerprint.digest}`).join("\n"));
  return { digest, versions: ordered };
}

/** The newest known version that is not newer than a build. */
export function versionAt(series: Series | undefined, build: string): Version | undefined {
  return series?.versions.findLast((version) => compareBuilds(version.build, build) <= 0);
}

export function collectBindings(observed: readonly ModelBinding[]): ModelBindings {
  const byText = new Map(
    observed.map(({ hero, field, model }) => [`${hero}\0${field}\0${model}`, { hero, field, model }]),
  );
  const sorted = [...byText].sort(([a], [b]) => (a < b ? -1 : 1));
  return { digest: sha256Hex(sorted.map(([text]) => text).join("\n")), bindings: sorted.map(([, binding]) => binding) };
}

/** One history that knows whatever any of several do. */
export function combineHistories(...histories: readonly History[]): History {
  const combined = new Map<string, { parts: string; series: Series }>();
  let bound: { parts: string; all: ModelBindings } | undefined;
  return {
    async series(resource) {
      const known = (await Promise.all(histories.map((history) => history.series(resource)))).filter((one) => !!one);
      if (known.length < 2) return known[0];
      const parts = known.map((series) => series.digest).join();
      const earlier = combined.get(resource);
      const series = earlier?.parts === parts ? earlier.series : createSeries(known.flatMap((one) => one.versions));
      combined.set(resource, { parts, series });
      return series;
    },
    async modelBindings() {
      const known = await Promise.all(histories.map((history) => history.modelBindings()));
      const parts = known.map(({ digest }) => digest).join();
      if (bound?.parts !== parts) bound = { parts, all: collectBindings(known.flatMap(({ bindings }) => bindings)) };
      return bound.all;
    },
    async namings(path) {
      return latestOf((await Promise.all(histories.map((history) => history.namings?.(path) ?? []))).flat());
    },
    async enums(build) {
      return (await Promise.all(histories.map((history) => history.enums(build)))).find((enums) => !!enums);
    },
  };
}
