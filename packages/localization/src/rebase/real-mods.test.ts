import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { corpusFolder, historyBuild } from "@modmend/fixtures/node";
import { bundledHistory } from "@modmend/history/bundled";
import { runRule } from "@modmend/rule";
import { openVpk } from "@modmend/vpk";
import { describe, expect, test } from "vitest";
import { followTokenMove, localizationRebase, localizationRules } from "../index.js";
import { pathOf, textsOf } from "../test/text-scene.js";

const history = bundledHistory();
const gameAt = (build) => historyBuild(build, { only: /^resource\/localization\/(?!citadel_generated_vo)/ }).loose;
const fix = (mod, build, rules = localizationRebase) =>
  runRule(rules, { mod, game: gameAt(build), build: `${build}`, history });
const nameOf = (path) => path.replace(/.*\/citadel_|\.txt/g, "");
const lowered = (bytes) =>
  Object.fromEntries(Object.entries(textsOf(bytes)).map(([key, text]) => [key.toLowerCase(), text]));

describe.skipIf(!hasCorpus())("real translations", () => {
  test.each([
    [
      "chinese",
      5234,
      {
        heroes_schinese: [979, 993, 1264],
        heroes_tchinese: [979, 993, 1264],
        main_schinese: [2137],
        main_tchinese: [1198, 2137],
      },
    ],
    ["turkish", 5234, { attributes_turkish: [44], heroes_turkish: [1095], mods_turkish: [445] }],
  ])(
    "the %s mod on %i keeps every translation that is not outdated, and lacks none of the game's",
    async (name, build, lines) => {
      const mod = await openVpk(readCorpus(`deadlock/mods/${name}-localization/pak01_dir.vpk`));
      const result = await fix(mod, build);
      expect(result.baselines).toHaveLength(mod.paths("txt").length);
      expect(result.review.length).toBeLessThanOrEqual(Object.keys(lines).length + 1);
      for (const path of mod.paths("txt")) {
        const about = (code) => result.findings.filter((it) => it.resource === path && it.code === code);
        expect(result.baselines.find(({ resource }) => resource === path).builds).toContain("5044");
        expect(about("syntax-error").map(({ place }) => place)).toEqual(
          (lines[nameOf(path)] ?? []).map((line) => `line ${line}`),
        );

        const original = await mod.read(path);
        const fixed = lowered(result.files.get(path) ?? original);
        const englishPath = path.replace(/[a-z]+\.txt$/, "english.txt");
        const english = [5044, build].map((it) => lowered(gameAt(it)[englishPath]));
        const outdated = about("outdated-translation").flatMap(({ found }) => found.toLowerCase().split(", "));
        const translated = Object.entries(lowered(original)).filter(([key, text]) =>
          english.every((it) => it[key] !== text),
        );
        expect(
          translated
            .filter(([key, text]) => fixed[key] !== text)
            .map(([key]) => key)
            .sort(),
        ).toEqual(outdated.sort());

        const official = gameAt(build)[path];
        const expected = Object.keys(lowered(official ?? original));
        const amiss = official
          ? expected.filter((key) => !(key in fixed))
          : Object.keys(fixed).filter((key) => !expected.includes(key));
        expect(amiss).toEqual([]);
      }
    },
  );

  test.each([
    [
      "arabic-translation",
      {
        gc_english: ["matched", "6267"],
        gc_hero_names_english: ["matched", "6245"],
        heroes_english: ["matched", "6514"],
        mods_english: ["matched", "6514"],
      },
    ],
    [
      "community-items",
      {
        gc_hero_names_english: ["matched", "5763"],
        gc_mod_names_english: ["matched", "5747"],
        mods_english: ["matched", "6018"],
      },
    ],
    ["vietnamese-translation", { gc_vietnamese: ["matched", "5100"], mods_vietnamese: ["matched", "5086"] }],
  ])("%s gets its baselines on 6640", async (name, expected) => {
    const { baselines, review } = await fix(corpusFolder(`deadlock/loose/${name}`), 6640);
    for (const [file, [state, build]] of Object.entries(expected)) {
      expect(baselines.find(({ resource }) => nameOf(resource) === file)).toMatchObject({
        state,
        builds: expect.arrayContaining([build]),
      });
    }
    expect(review.length).toBeLessThanOrEqual(1);
  });

  test("an old rename of a hero follows the name to its new file and key, and an unedited file changes nothing there", async () => {
    const [path, names] = [pathOf("citadel_gc_english"), pathOf("citadel_gc_hero_names_english")];
    const stock = gameAt(5554)[path];
    const text = new TextDecoder().decode(stock).replace(/("hero_atlas"\s+)"Abrams"/, '$1"Bull"');
    const { files, findings } = await fix({ [path]: new TextEncoder().encode(text) }, 6405, localizationRules);
    expect([textsOf(files.get(names)), findings]).toEqual([
      { ...textsOf(gameAt(6405)[names]), "hero_atlas:n": "Bull" },
      [],
    ]);
    expect([...(await fix({ [path]: stock }, 6405, localizationRules)).files.keys()]).toEqual([path]);
  });

  test("the Chinese mod's item names follow the game to their own file", async () => {
    const mod = await openVpk(readCorpus("deadlock/mods/chinese-localization/pak01_dir.vpk"));
    const names = pathOf("citadel_gc_mod_names_schinese");
    const { files, repairs } = await fix(mod, 6405, localizationRules);
    expect(repairs.map(({ rule }) => rule)).toContain(followTokenMove.id);
    const sources = mod.paths("txt").filter((path) => path.endsWith("_schinese.txt"));
    const authored = Object.assign({}, ...(await Promise.all(sources.map(async (it) => lowered(await mod.read(it))))));
    const carried = lowered(files.get(names));
    expect(Object.keys(carried).length).toBeGreaterThanOrEqual(117);
    expect(authored).toMatchObject(carried);
    expect(Object.keys(lowered(gameAt(6405)[pathOf("citadel_gc_mod_names_english")]))).toEqual(
      expect.arrayContaining(Object.keys(carried)),
    );
    expect((await fix(mod, 5234, localizationRules)).files.has(names)).toBe(false);
  });

  test("the game's own files, in every language, need nothing", async () => {
    expect(await fix(gameAt(5234), 5234)).toMatchObject({ repairs: [], findings: [], review: [], edits: [] });
  });
});
