import { crc32, encodeUtf8 } from "@modmend/binary";
import { readCorpus } from "@modmend/fixtures/corpus";
import { emptyHistory, type History, type Series, type Version } from "@modmend/history";

export interface ReplayOptions {
  /** Runs a small seeded sample, as the tests do. */
  quick: boolean;
  seed: number;
  /** For `stock`, `newer` and `tables`: only the files that have this text in their path. */
  only?: string | undefined;
  log(line: string): void;
}

export interface ReplayResult {
  /** The figures. The first row holds the headings, and an empty row starts another table. */
  table: string[][];
  /** Each case that breaks a promise. Any makes `pnpm replay` fail. */
  failures: string[];
}

/** Makes mods from old builds and seeded edits, repairs them on later builds, and checks the results. */
export interface Replay {
  name: string;
  run(options: ReplayOptions): Promise<ReplayResult>;
}

/** What history knows of the build that a mod was made from: the build itself, its neighbours, or only distant ones. */
export type Regime = "known" | "withheld" | "nine-months";

const HALF_OF_NINE_MONTHS_MS = 137 * 24 * 60 * 60 * 1000;

/** Numbers from 0 up to 1, the same for the same seed. This is mulberry32. */
export function seededRandom(seed: number | string): () => number {
  let state = crc32(encodeUtf8(String(seed)));
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const first = Math.imul(state ^ (state >>> 15), state | 1);
    const second = first ^ (first + Math.imul(first ^ (first >>> 7), first | 61));
    return ((second ^ (second >>> 14)) >>> 0) / 2 ** 32;
  };
}

let builds: Record<string, { date: string } | undefined> | undefined;

/** When a build came out, in milliseconds. */
export function buildDate(build: string): number {
  builds ??= JSON.parse(new TextDecoder().decode(readCorpus("history/index.json"))).builds;
  const date = builds?.[build]?.date;
  if (!date) throw new Error(`The corpus has no date for build ${build}`);
  return Date.parse(date);
}

/** The versions that history may know, for a mod made from the one at `index`. */
export function withheld<V extends { build: string }>(versions: readonly V[], index: number, regime: Regime): V[] {
  const source = versions[index];
  if (regime === "known" || !source) return [...versions];
  if (regime === "withheld") return versions.filter((version) => version !== source);
  return versions.filter(({ build }) => Math.abs(buildDate(build) - buildDate(source.build)) > HALF_OF_NINE_MONTHS_MS);
}

/** Takes some versions to be all that the game has had, so that only one that is withheld leaves a gap. */
export function withoutGaps<V extends { build: string }>(versions: readonly V[]): (V & Omit<Version, "fingerprint">)[] {
  return versions.map((version, index) => {
    const next = versions[index + 1];
    return {
      ...version,
      ...(next && { through: String(Number(next.build) - 1) }),
      ...(index === 0 && { isFirst: true }),
    };
  });
}

export function historyOf(series: Readonly<Record<string, Series | undefined>>): History {
  return { ...emptyHistory, series: async (resource) => series[resource] };
}

export function percent(part: number, whole: number): string {
  return whole === 0 ? "-" : `${(Math.floor((part / whole) * 10_000) / 100).toFixed(2)}%`;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
