import { readCorpus } from "@modmend/fixtures/corpus";
import { readVersions } from "@modmend/fixtures/node";
import { createSeries, type Fingerprint, type History } from "@modmend/history";
import { hudHistory } from "@modmend/hud";
import { historyOf, type ReplayOptions, seededRandom, withoutGaps } from "./harness.js";

export interface TextVersion {
  build: string;
  text: string;
  fingerprint: Fingerprint;
}

/** One old version of a file, to be repaired on a later one. */
export interface Case {
  path: string;
  name: string;
  source: TextVersion;
  target: TextVersion;
  /** Whether the target is the version of the newest build. */
  isNewest: boolean;
  history(knows: "all" | "others" | "nothing"): History;
}

/** Every version of every layout or sheet, on the next version and on the newest. A quick run takes a sample. */
export async function* casesOf(
  extension: "xml" | "css",
  { quick, seed }: ReplayOptions,
  sample: number,
): AsyncGenerator<Case> {
  const index: { series: Record<string, { archive: string }> } = JSON.parse(
    new TextDecoder().decode(readCorpus("history/index.json")),
  );
  const random = seededRandom(`${seed} ${extension}`);
  const all = Object.entries(index.series).filter(([file]) => file.startsWith("panorama/") && file.endsWith(extension));
  const shuffled = all.map((entry) => ({ entry, rank: random() })).sort((a, b) => a.rank - b.rank);
  for (const [file, { archive }] of quick ? shuffled.slice(0, sample).map(({ entry }) => entry) : all) {
    const path = hudHistory.resourceOf(file) ?? file;
    const stored = await readVersions(archive.replace(/^versions\/|\.tar\.zst$/g, ""));
    const versions = withoutGaps(stored).map(({ bytes, ...span }) => ({
      ...span,
      text: new TextDecoder().decode(bytes),
      ...hudHistory.snapshot(bytes, file),
    }));
    const sampled = Math.floor(random() * (versions.length - 1));
    for (const [position, source] of versions.entries()) {
      if (quick && position !== sampled) continue;
      for (const target of new Set([versions[position + 1], versions.at(-1)])) {
        if (!target) continue;
        // A player's history ends at their build. A withheld version is withheld under each build that shipped it.
        const past = versions.slice(0, versions.indexOf(target) + 1);
        const others = past.filter(({ fingerprint }) => fingerprint.digest !== source.fingerprint.digest);
        const history = (knows: "all" | "others" | "nothing") => {
          const known = { all: past, others, nothing: [] }[knows];
          return historyOf({ [path]: known.length > 0 ? createSeries(known) : undefined });
        };
        yield {
          path,
          name: `${file} ${source.build} on ${target.build}`,
          source,
          target,
          isNewest: target === versions.at(-1),
          history,
        };
      }
    }
  }
}

/** The conditions under which each case is run. */
export const CONDITIONS = [
  { label: "known", knows: "all", mods: 1 },
  { label: "known, two mods", knows: "all", mods: 2 },
  { label: "withheld", knows: "others", mods: 1 },
  { label: "no history", knows: "nothing", mods: 1 },
] as const;

/** Counts by row and column, for a replay's table. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(row: string, column: string, when = true): void {
    if (when) this.#counts.set(`${row} ${column}`, this.get(row, column) + 1);
  }

  get(row: string, column: string): number {
    return this.#counts.get(`${row} ${column}`) ?? 0;
  }

  table(columns: readonly string[]): string[][] {
    const cell = (row: string, column: string) =>
      column.includes("qual") && !row.startsWith("known") ? "-" : String(this.get(row, column));
    return [
      ["Baseline", ...columns],
      ...CONDITIONS.map(({ label }) => [label, ...columns.map((it) => cell(label, it))]),
    ];
  }
}
