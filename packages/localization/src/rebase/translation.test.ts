import { runRule } from "@modmend/rule";
import { expect, test } from "vitest";
import { runText, STEADY } from "../test/text-scene.js";

const inLanguage = (texts, word) => Object.fromEntries(Object.keys(texts).map((key) => [key, `${word} ${key}`]));
const OLD = { ...STEADY, left: "Old", dropped: "Deal {s:Damage} and {i:Slow}", retired: "Gone" };
const NOW = { ...STEADY, left: "New", dropped: "Deal {s:Damage}", later: "Later" };
const TRANSLATED = { ...inLanguage(STEADY, "Çeviri"), dropped: "{s:damage} hasar" };
const MOD = { ...OLD, ...TRANSLATED };
const OFFICIAL = inLanguage(NOW, "Resmi");
const run = (texts, today = {}, setting = {}) =>
  runText({
    past: [{ main_english: OLD }],
    today: { main_english: NOW, ...today },
    mod: { main_turkish: texts },
    ...setting,
  });

test("without the language in the game, English is refreshed, none is added, and the gap is counted", async () => {
  const result = await run(MOD);
  expect(result.texts).toEqual({ ...TRANSLATED, left: "New" });
  expect(result).toMatchObject({
    review: [],
    baselines: [{ state: "matched", builds: ["1"] }],
    findings: [{ code: "untranslated", found: "1" }],
  });
});

test("with the language in the game, its text fills whatever the mod did not translate", async () => {
  expect(await run(MOD, { main_turkish: OFFICIAL })).toMatchObject({
    texts: { ...OFFICIAL, ...TRANSLATED },
    findings: [],
  });
});

test("a translation shipped as English is still one", async () => {
  const result = await run(MOD, {}, { mod: { main_english: MOD } });
  expect(result.texts).toEqual({ ...NOW, ...TRANSLATED });
  expect(result.repairs).toMatchObject([{ proof: { kind: "translation" } }]);
});

test.each([
  [{}, NOW.dropped],
  [{ main_turkish: OFFICIAL }, OFFICIAL.dropped],
])("a dropped placeholder yields to the game's text, and is reported", async (today, expected) => {
  const texts = { ...MOD, dropped: "{s:Damage} ve {i:Slow}" };
  const result = await run(texts, today);
  expect(result.texts.dropped).toBe(expected);
  expect(result.findings[0]).toMatchObject({ code: "outdated-translation", found: "dropped" });
  expect((await run(texts, today, { baselineOnly: true })).findings).toEqual(result.findings);
});

test("a translator's own placeholder, in text that the game has not changed, is kept", async () => {
  const own = { steady_0: "{s:Cooldown}", dropped: "{g:citadel_binding:'Jump'} {s:Damage}" };
  expect((await run({ ...MOD, ...own })).texts).toMatchObject(own);
});

test("an English rewording keeps a dropped placeholder, with a note", async () => {
  const result = await run(MOD, {}, { mod: { main_english: { ...OLD, dropped: "{i:Slow} slow" } } });
  expect(result).toMatchObject({
    texts: { dropped: "{i:Slow} slow" },
    findings: [{ code: "placeholder-missing", severity: "info" }],
  });
});

test("a mod that shows English in place of the game's language goes on doing so", async () => {
  const { texts } = await run(OLD, { main_turkish: OFFICIAL }, { run: runRule });
  expect(texts).toEqual({ ...NOW, later: OFFICIAL.later });
});

test("a few English words put into the game's own language are edits", async () => {
  const { texts } = await run({ ...OFFICIAL, later: undefined, steady_0: NOW.steady_0 }, { main_turkish: OFFICIAL });
  expect(texts).toEqual({ ...OFFICIAL, steady_0: NOW.steady_0 });
});

test("one translation's leftover English does not contest another's text", async () => {
  const mods = [{ id: "b", texts: { main_turkish: { ...MOD, left: "Sol" } } }];
  expect(await run(MOD, {}, { mods })).toMatchObject({ texts: { left: "Sol" }, review: [] });
});

test("an uncertain translation gets one decision for all its files", async () => {
  const texts = { ...MOD, stray: "x" };
  const setting = {
    past: [{ main_english: OLD, shop_english: OLD }],
    today: { main_english: NOW, shop_english: NOW },
    mod: { main_turkish: texts, shop_turkish: texts },
  };
  const result = await runText(setting);
  expect(result).toMatchObject({ repairs: { length: 2 }, review: [{ kind: "staleText", key: "translation:mod" }] });
  expect(result.review[0].decided).toBe(true);
  expect((await runText({ ...setting, answers: { "translation:mod": "keep" } })).outputs).toEqual([]);
});
