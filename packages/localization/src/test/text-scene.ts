import { createSeries, emptyHistory } from "@modmend/history";
import { testRule } from "@modmend/rule/testing";
import { localizationHistory, localizationRules, readTokenFile, writeTokenFile } from "../index.js";

/** `main_english` stands for `resource/localization/main/main_english.txt`. */
export const pathOf = (name) => `resource/localization/${name.replace(/_[a-z]+$/, "")}/${name}.txt`;

export const fileOf = (texts) =>
  texts instanceof Uint8Array
    ? texts
    : writeTokenFile({
        tokens: Object.entries(texts).flatMap(([key, value]) => (value === undefined ? [] : { key, value })),
      });

export const textsOf = (bytes) => Object.fromEntries(readTokenFile(bytes).tokens.map(({ key, value }) => [key, value]));

const filesOf = (named) =>
  Object.fromEntries(Object.entries(named).map(([name, texts]) => [pathOf(name), fileOf(texts)]));

/** Runs the rule. Files are plain texts by short name. `past` lists builds 1, 2 and so on, and `today` is the next. */
export async function runText({ past = [], today, mod, mods = [], run = testRule, ...rest }) {
  const builds = past.map(filesOf);
  const series = async (path) => {
    const versions = builds.flatMap((files, at) =>
      files[path] ? { build: `${at + 1}`, ...localizationHistory.snapshot(files[path], path) } : [],
    );
    return versions.length > 0 ? createSeries(versions) : undefined;
  };
  const result = await run(localizationRules, {
    game: today && filesOf(today),
    build: `${past.length + 1}`,
    history: { ...emptyHistory, series },
    mod: mod && filesOf(mod),
    mods: mods.map(({ texts, ...about }) => ({ ...about, files: filesOf(texts) })),
    ...rest,
  });
  return { ...result, texts: result.output && textsOf(result.output) };
}

/** Tokens that no build changes, so that a sample file is mostly the game's. */
export const STEADY = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`steady_${at}`, `Steady ${at}`]));
