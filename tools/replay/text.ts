import { readCorpus } from "@modmend/fixtures/corpus";
import { readVersions } from "@modmend/fixtures/node";
import { createSeries, type Version } from "@modmend/history";
import { localizationHistory } from "@modmend/localization";
import { runRule } from "@modmend/rule";
import { playerRules } from "@modmend/toolkit";
import {
  historyOf,
  percent,
  type Regime,
  type Replay,
  type ReplayOptions,
  seededRandom,
  withheld,
  withoutGaps,
} from "./harness.js";
import {
  applied,
  carriedTexts,
  countDifferences,
  fileOf,
  type Score,
  score,
  seededEdits,
  seededTranslation,
  type Texts,
  textsOf,
} from "./text-case.js";

interface TextVersion extends Version {
  readonly bytes: Uint8Array;
  readonly texts: Texts;
}

interface Scenario {
  readonly label: string;
  readonly regime: Regime;
  readonly translates?: boolean;
  /** The answer to the question about an uncertain baseline. */
  readonly choice?: "added";
}

const SCENARIOS: readonly Scenario[] = [
  { label: "Edits, build known", regime: "known" },
  { label: "Edits, build withheld", regime: "withheld" },
  { label: "Edits, nine months withheld", regime: "nine-months" },
  { label: "The same, answering `added`", regime: "nine-months", choice: "added" },
  { label: "Translation, build known", regime: "known", translates: true },
  { label: "Translation, nine months withheld", regime: "nine-months", translates: true },
];

const QUICK = { files: /\/citadel_(?:gc|mods)_english/, versions: 4 };

interface Outcome extends Score {
  readonly name: string;
  readonly matched: boolean;
  /** The edits left the mod at least as near to another version as to its own. */
  readonly nearerAnother: boolean;
}

/** Every version of every English token file, as a text mod and as a translation. */
export const textReplay: Replay = {
  name: "text",
  async run(options) {
    const outcomes = new Map(SCENARIOS.map((scenario) => [scenario, [] as Outcome[]]));
    for (const [path, archive] of englishFiles().filter(([path]) => !options.quick || QUICK.files.test(path))) {
      const versions = withoutGaps(await readVersions(archive)).map(({ bytes, ...span }) => ({
        ...span,
        bytes,
        texts: textsOf(bytes),
        fingerprint: localizationHistory.snapshot(bytes, path).fingerprint,
      }));
      options.log(`${path}: ${versions.length} versions`);
      for (const index of sample(versions.length, path, options)) {
        for (const [scenario, list] of outcomes)
          list.push(await replayOne({ path, versions, index, seed: options.seed }, scenario));
      }
    }
    return {
      table: [HEADINGS, ...[...outcomes].map(([scenario, list]) => figures(scenario, list))],
      failures: [...outcomes].flatMap(([scenario, list]) => list.flatMap((outcome) => failuresOf(scenario, outcome))),
    };
  },
};

function englishFiles(): [path: string, archive: string][] {
  const index: { series: Record<string, { archive: string }> } = JSON.parse(
    new TextDecoder().decode(readCorpus("history/index.json")),
  );
  return Object.entries(index.series)
    .filter(([path]) => path.endsWith("_english.txt"))
    .map(([path, { archive }]) => [path, archive.replace(/^versions\/|\.tar\.zst$/g, "")]);
}

function sample(count: number, path: string, { quick, seed }: ReplayOptions): number[] {
  const random = seededRandom(`${seed} ${path}`);
  return quick ? Array.from({ length: QUICK.versions }, () => Math.floor(random() * count)) : [...Array(count).keys()];
}

async function replayOne(
  { path, versions, index, seed }: { path: string; versions: readonly TextVersion[]; index: number; seed: number },
  { regime, translates, choice }: Scenario,
): Promise<Outcome> {
  const random = seededRandom(`${seed} ${path} ${index}`);
  const later = Math.min(versions.length - 1, index + 1 + Math.floor(random() * (versions.length - index - 1)));
  const upToToday = regime === "known" ? versions.slice(0, later + 1) : versions;
  const [made, today] = [versions[index], upToToday.at(-1)];
  if (!made || !today) throw new RangeError(`${path} has no version ${index}`);

  const edits = translates ? seededTranslation(made.texts, random) : seededEdits(made.texts, today.texts, random);
  const mod = applied(made.texts, edits);
  const modPath = translates ? path.replace(/english\.txt$/, "turkish.txt") : path;
  // The game has no Turkish, so a translation gains no token.
  const base = translates ? new Map([...today.texts].filter(([key]) => made.texts.has(key))) : today.texts;
  const { files, baselines, findings } = await runRule(playerRules, {
    mod: { [modPath]: fileOf(mod) },
    game: { [path]: today.bytes },
    build: today.build,
    history: historyOf({ [path]: createSeries(withheld(upToToday, index, regime)) }),
    answers: choice ? { [`baseline:${path}:mod`]: choice } : {},
  });
  const error = findings.find(({ severity }) => severity === "error");
  if (error) throw new Error(`${path} ${made.build}: ${error.message}`);

  const output = files.get(modPath);
  const loaded = output ? textsOf(output) : mod;
  const expected = applied(applied(base, edits), carriedTexts(made.texts, today.texts, edits, loaded));
  const result = score(made.texts, edits, expected, loaded);
  const matched = baselines[0]?.state === "matched";
  const isRival = ({ texts }: TextVersion) =>
    texts !== made.texts && countDifferences(mod, texts) <= countDifferences(mod, made.texts);
  const nearerAnother = matched && !result.exact && !translates && regime === "known" && upToToday.some(isRival);
  return { ...result, name: `${modPath} ${made.build} on ${today.build}`, matched, nearerAnother };
}

const HEADINGS = [
  "Case",
  "Mods",
  "Exact",
  "Inexact, not `matched`",
  "Inexact, `matched`",
  "Nearer another version",
  "Edits kept",
  "Stale tokens refreshed",
  "Reworded tokens refreshed",
];

function figures({ label }: Scenario, outcomes: readonly Outcome[]): string[] {
  const count = (test: (outcome: Outcome) => boolean) => String(outcomes.filter(test).length);
  const sum = (field: Exclude<keyof Score, "exact">) => outcomes.reduce((total, outcome) => total + outcome[field], 0);
  return [
    label,
    String(outcomes.length),
    count(({ exact }) => exact),
    count(({ exact, matched }) => !exact && !matched),
    count(({ exact, matched, nearerAnother }) => !exact && matched && !nearerAnother),
    count(({ nearerAnother }) => nearerAnother),
    percent(sum("edits") - sum("lost"), sum("edits")),
    percent(sum("refreshed"), sum("stale")),
    percent(sum("rewordedRefreshed"), sum("reworded")),
  ];
}

function failuresOf(
  { label, regime, choice }: Scenario,
  { name, exact, matched, nearerAnother, lost }: Outcome,
): string[] {
  if (lost > 0 && !choice) return [`${label}: ${name} lost ${lost} of its texts`];
  return regime === "known" && matched && !exact && !nearerAnother ? [`${label}: ${name} is matched, and wrong`] : [];
}
