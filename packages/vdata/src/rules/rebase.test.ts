import { encodeUtf8, memoryFiles, sha256Hex } from "@modmend/binary";
import { compileKv3 } from "@modmend/fixtures";
import { createSeries, emptyHistory, fingerprint, freezeEdits } from "@modmend/history";
import { createKv3, kv3, kv3ToJson, sameKv3Encoding } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { kv3Tree } from "@modmend/rule/internal";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { tableRebase } from "./rebase.js";
import { soundEventRebase } from "./sounds.js";

const PATH = "scripts/things.vdata_c";
const KEY = `baseline:${PATH}:mod`;
const compile = (table) => compileKv3(createKv3(table));
const print = (table) => fingerprint(kv3Tree, createKv3(table).root);
const rootOf = (bytes) => readResource(bytes).kv3("DATA").object();
const read = (bytes) => kv3ToJson(rootOf(bytes));
const codes = ({ findings }) => findings.map(({ code }) => code);

/** Builds 1, 2, 3 and so on, of which the last is installed. */
function scene(...tables) {
  const series = createSeries(tables.map((table, index) => ({ build: `${index + 1}`, fingerprint: print(table) })));
  return {
    path: PATH,
    game: compile(tables.at(-1)),
    build: `${tables.length}`,
    history: { ...emptyHistory, series: async () => series },
  };
}

const knight = (fields = {}) => ({
  knight: { m_nHealth: 1, m_nSpeed: 1, m_nArmor: 1, m_strIconImage: "a", m_vecStats: ["x", "y"], ...fields },
});
const OLD = knight();
const TODAY = { ...knight({ m_nHealth: 2, m_nSpeed: 2 }), archer: { m_nHealth: 1 } };
const today = (fields) => ({ ...TODAY, knight: { ...TODAY.knight, ...fields } });
const patched = scene(OLD, TODAY);
/** The same with builds between the two that are not on record. */
function gapScene(old, now) {
  const series = createSeries([{ build: "1", fingerprint: print(old) }]);
  return { ...scene(old, now), build: "9", history: { ...emptyHistory, series: async () => series } };
}
const unseen = gapScene(OLD, TODAY);

describe("a matched table", () => {
  test("becomes today's table with the author's edits, and says what they are", async () => {
    const result = await testRule(tableRebase, {
      ...patched,
      mod: compile({ ...knight({ m_nArmor: 9, m_vecStats: undefined }), own: { a: 1 } }),
    });
    expect(read(result.output)).toEqual({ ...today({ m_nArmor: 9, m_vecStats: undefined }), own: { a: 1 } });
    expect(result).toMatchObject({
      findings: [],
      review: [],
      baselines: [{ state: "matched", builds: ["1"], edits: 4, reverts: 3 }],
    });
    expect(result.edits).toMatchObject([
      { path: "knight.m_nArmor", kind: "changed", modValue: "9", gameValue: "1", result: "9" },
      { path: "knight.m_vecStats", kind: "removed" },
      { path: "own", kind: "added" },
    ]);
  });

  test("made on today's build needs nothing", async () => {
    expect(await testRule(tableRebase, { ...patched, mod: compile(today({ m_nArmor: 9 })) })).toMatchObject({
      repairs: [],
      outputs: [],
      findings: [],
      review: [],
    });
  });

  test("keeps the author's encodings and the game's, and its digits", async () => {
    const game = today({ m_nSpeed: kv3.uint32(2), m_flRate: 2 / 9, m_nArmor: kv3.float32(1) });
    const mod = knight({
      m_flRate: 0.222222,
      m_flOwn: kv3.float32(0.5),
      m_strIconImage: kv3.string("b").withFlag("panorama"),
    });
    const { output } = await testRule(tableRebase, {
      ...scene(knight({ m_flRate: 0.222222 }), game),
      mod: compile(mod),
    });
    const expected = {
      ...game,
      knight: { ...game.knight, m_strIconImage: mod.knight.m_strIconImage, m_flOwn: mod.knight.m_flOwn },
    };
    expect(sameKv3Encoding(rootOf(output), rootOf(compile(expected)))).toBe(true);
  });

  test("compiler notes are no edits, and the game's stay", async () => {
    const game = { ...today({ _editor: { folder: "a" } }), _include: ["game"] };
    const { output, edits } = await testRule(tableRebase, {
      ...scene(OLD, game),
      mod: compile({ ...OLD, _include: ["mine"] }),
    });
    expect([read(output), edits]).toEqual([game, []]);
  });

  test("brings along the references that its edits need", async () => {
    const resource = (name) => kv3.string(name).withFlag("resource");
    const mod = compile(knight({ m_hOwn: resource("own.vpcf"), m_hOld: resource("old.vpcf") }));
    const { output } = await testRule(tableRebase, { ...scene(knight({ m_hOld: resource("old.vpcf") }), TODAY), mod });
    expect(
      readResource(output)
        .references()
        .map(({ name }) => name),
    ).toEqual(["own.vpcf"]);
  });
});

describe("edits that cannot land", () => {
  const between = knight({ m_nHealth: 5 });

  test.each([
    ["field-removed", today({ m_nArmor: undefined })],
    ["field-reshaped", today({ m_nArmor: { m_nValue: 1 } })],
  ])("%s", async (code, game) => {
    const { output, findings } = await testRule(tableRebase, {
      ...scene(OLD, between, game),
      mod: compile(knight({ m_nArmor: 9 })),
    });
    expect(read(output)).toEqual(game);
    expect(findings).toMatchObject([{ code, severity: "warning", place: "knight.m_nArmor" }]);
  });

  test("many are counted", async () => {
    const fields = (value) => Object.fromEntries(Array.from({ length: 25 }, (_, index) => [`m_n${index}`, value]));
    const { findings } = await runRule(tableRebase, {
      ...scene(knight(fields(1)), knight({ ...fields(1), m_nHealth: 5 }), TODAY),
      mod: compile(knight(fields(2))),
    });
    expect(findings.at(-1)).toMatchObject({ code: "more-edits-left-out", found: "5" });
  });

  test("a retired row stays only when it is edited", async () => {
    const retiring = scene({ ...OLD, a: { x: 1 }, b: { x: 1 } }, { ...between, a: { x: 1 }, b: { x: 1 } }, TODAY);
    const result = await runRule(tableRebase, { ...retiring, mod: compile({ ...OLD, a: { x: 1 }, b: { x: 2 } }) });
    expect([read(result.output), codes(result)]).toEqual([{ ...TODAY, b: { x: 2 } }, ["retired-row-kept"]]);
  });

  test("an array whose entry is gone is a conflict", async () => {
    const input = {
      ...scene(OLD, between, today({ m_vecStats: ["n", "z"] })),
      mod: compile(knight({ m_vecStats: ["x", "mine"] })),
    };
    const result = await runRule(tableRebase, input);
    expect([read(result.output).knight.m_vecStats, codes(result)]).toEqual([["x", "mine"], ["entries-shifted"]]);
    const answered = await runRule(tableRebase, { ...input, answers: { [result.review[0].key]: "vanilla" } });
    expect(read(answered.output).knight.m_vecStats).toEqual(["n", "z"]);
  });
});

describe("two mods", () => {
  const pair = (first, second) => ({
    ...patched,
    mod: compile(first),
    mods: [{ id: "second", files: compile(second) }],
  });

  test("that edit different fields both take effect, even when the first is up to date", async () => {
    const result = await testRule(tableRebase, pair(today({ m_nArmor: 9 }), knight({ m_strIconImage: "b" })));
    expect(read(result.output)).toEqual(today({ m_nArmor: 9, m_strIconImage: "b" }));
    expect(result).toMatchObject({ review: [], repairs: [{ mod: "mod" }, { mod: "second" }] });
  });

  test.each([
    [undefined, 8],
    ["second", 9],
    ["vanilla", 1],
  ])("that edit the same field are a conflict: answer %s", async (answer, m_nArmor) => {
    const key = `conflict:${PATH}:knight.m_nArmor`;
    const result = await testRule(tableRebase, {
      ...pair(knight({ m_nArmor: 8 }), knight({ m_nArmor: 9 })),
      answers: answer && { [key]: answer },
    });
    expect(read(result.output)).toEqual(today({ m_nArmor }));
    expect(result.review).toMatchObject([
      {
        kind: "conflict",
        key,
        default: "mod",
        options: [{ id: "mod", label: "mod: 8" }, { id: "second" }, { id: "vanilla" }],
      },
    ]);
  });

  test.each([
    [20, 20],
    [21, 1],
  ])("with %i conflicts are asked %i times", async (conflicts, questions) => {
    const own = (value) =>
      knight(Object.fromEntries(Array.from({ length: conflicts }, (_, index) => [`m_n${index}`, value])));
    expect((await runRule(tableRebase, pair(own(1), own(2)))).review).toHaveLength(questions);
  });

  test("a shadowed uncertain table is merged unless it is left out by choice", async () => {
    const input = { ...pair(OLD, knight({ m_nHealth: 7 })), ...unseen };
    expect(read((await runRule(tableRebase, input)).output)).toEqual(today({ m_nHealth: 7 }));
    const chosen = await runRule(tableRebase, { ...input, answers: { [`baseline:${PATH}:second`]: "ignore" } });
    expect([read(chosen.output), codes(chosen)]).toEqual([TODAY, ["shadowed-uncertain"]]);
  });

  test("two large new rows of one name are told apart by a value that differs", async () => {
    const filler = Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`m_n${index}`, index]));
    const mods = [5, 6].map((m_nHealth) => ({
      id: `mod${m_nHealth}`,
      files: compile({ ...OLD, own: { ...filler, m_nHealth } }),
    }));
    const { review } = await testRule(tableRebase, { ...patched, mods });
    expect(review[0].options.slice(0, 2).map(({ label }) => label.split(": ")[1])).toEqual([
      "{ 31 fields } with m_nHealth = 5",
      "{ 31 fields } with m_nHealth = 6",
    ]);
  });

  test("a damaged shadowed table is its own mod's fault only", async () => {
    const result = await runRule(tableRebase, {
      ...patched,
      mod: compile(OLD),
      mods: [{ id: "second", files: compile(OLD).subarray(0, 40) }],
    });
    expect(result).toMatchObject({ findings: [{ code: "unreadable", mod: "second" }], repairs: [{ mod: "mod" }] });
  });

  test("a mod's second variant is not merged with its first", async () => {
    const result = await testRule(tableRebase, {
      ...patched,
      mod: compile(OLD),
      mods: [{ id: "mod", files: compile(knight({ m_nArmor: 9 })) }],
    });
    expect(read(result.output)).toEqual(TODAY);
  });
});

describe("an uncertain table", () => {
  const authored = { ...knight({ m_nHealth: 7, m_nArmor: 9, m_strIconImage: "b" }), own: { a: 1 } };
  const input = { ...unseen, mod: compile(authored) };

  test("asks, with how many values each choice keeps", async () => {
    const { review, findings } = await runRule(tableRebase, input);
    expect(review).toMatchObject([
      {
        kind: "baseline",
        key: KEY,
        default: "keep",
        options: [{ id: "keep", keeps: 4 }, { id: "looks", keeps: 2 }, { id: "added", keeps: 1 }, { id: "pick" }],
      },
    ]);
    expect(review[0].details.slice(0, 3).map(({ items }) => items)).toEqual([
      ["knight.m_nHealth", "knight.m_nArmor", "knight.m_strIconImage", "own"],
      ["knight.m_nSpeed"],
      ["archer"],
    ]);
    expect(findings).toMatchObject([
      { code: "unproved-values", found: "2 values", symptom: "gameData", impact: "symptom" },
    ]);
  });

  test("counts for looks only an edit within a list, but none within an entry that took another's place", async () => {
    const table = (...m_vecParts) => compile({ row: { m_vecParts } });
    const part = (m_name, m_nColor, m_nCost) => ({ m_name, m_nColor, m_nCost });
    const game = compile({ row: { m_vecParts: [part("a", 5, 1), part("b", 5, 1)] }, newer: {} });
    const listed = { path: PATH, game, mod: table(part("a", 6, 2), part("c", 6, 1)) };
    const { review } = await runRule(tableRebase, listed);
    expect(review[0].options.slice(0, 2)).toMatchObject([{ keeps: 4 }, { id: "looks", keeps: 1 }]);
    const { baselines } = await runRule(tableRebase, { ...listed, answers: { [KEY]: "looks" } });
    expect(baselines).toMatchObject([{ edits: 1 }]);
  });

  test.each([
    ["keep", { ...today({ m_nHealth: 7, m_nArmor: 9, m_strIconImage: "b" }), own: { a: 1 } }, ["unproved-values"]],
    ["looks", { ...today({ m_strIconImage: "b" }), own: { a: 1 } }, []],
    ["pick:own, M_NARMOR", { ...today({ m_nArmor: 9 }), own: { a: 1 } }, ["unproved-values"]],
    ["pick:knight.m_strIconImage", today({ m_strIconImage: "b" }), []],
  ])("choosing %s", async (choice, expected, left) => {
    const result = await runRule(tableRebase, { ...input, answers: { [KEY]: choice } });
    expect([read(result.output), codes(result)]).toEqual([expected, left]);
  });

  test.each([
    [4, { "panorama/styles/hud.vcss_c": new Uint8Array(1) }, "authored", true],
    [3, { "panorama/styles/hud.vcss_c": new Uint8Array(1) }, "keep", true],
    [101, { "readme.txt": new Uint8Array(1) }, "authored", undefined],
    [100, { "readme.txt": new Uint8Array(1) }, "keep", true],
  ])("%i gameplay values beside %o: the default is %s, and decided is %s", async (values, others, option, decided) => {
    const fields = Object.fromEntries(Array.from({ length: values - 1 }, (_, index) => [`m_n${index}`, 1]));
    const input = { ...unseen, mod: { [PATH]: compile(knight({ ...fields, m_nHealth: 7 })), ...others } };
    const [question] = (await runRule(tableRebase, input)).review;
    expect([question.default, question.decided]).toEqual([option, decided]);
    expect((await runRule(tableRebase, { ...input, audience: "author" })).review[0].default).toBe("keep");
  });

  test("looks only does not bring a retired row back for the sake of its icon", async () => {
    const retiring = gapScene({ ...OLD, gone: { m_nHealth: 1, m_strIconImage: "a" } }, TODAY);
    const mod = compile({ ...OLD, gone: { m_nHealth: 1, m_strIconImage: "b" } });
    const result = await runRule(tableRebase, { ...retiring, mod, answers: { [KEY]: "looks" } });
    expect([read(result.output), codes(result)]).toEqual([TODAY, ["field-removed"]]);
  });

  test("an approval freezes the edits, so that a later patch is not mistaken for one", async () => {
    const mod = compile(knight({ m_nArmor: 9 }));
    const { review } = await runRule(tableRebase, { path: PATH, game: compile({ ...OLD, archer: {} }), mod });
    const later = { path: PATH, game: compile(TODAY), mod };
    expect(read((await runRule(tableRebase, later)).output).knight.m_nHealth).toBe(1);
    const replayed = await runRule(tableRebase, {
      ...later,
      answers: { [KEY]: { option: "keep", memo: review[0].memo } },
    });
    expect(read(replayed.output)).toEqual(today({ m_nArmor: 9 }));
    expect(replayed.review).toMatchObject([{ answer: "keep" }]);
  });

  test("is left to another tool's overlay, and a matched one is not", async () => {
    const foreign = [{ name: "Another manager", files: memoryFiles({ [PATH]: patched.game }) }];
    expect(await runRule(tableRebase, { ...input, foreign })).toMatchObject({
      outputs: [],
      review: [],
      findings: [{ code: "left-to-overlay" }],
    });
    expect((await runRule(tableRebase, { ...patched, mod: compile(OLD), foreign })).outputs).toHaveLength(1);
  });

  const edits = freezeEdits({ base: print(OLD), mod: print(authored) });
  const listing = (text) =>
    encodeUtf8(JSON.stringify({ version: 1, files: { [PATH]: { sha256: sha256Hex(input.mod), edits: text } } }));

  test.each([
    ["a declared build", { base: { build: "1" } }, "matched"],
    ["a declared stock file", { base: { files: memoryFiles({ [PATH]: compile(OLD) }) } }, "matched"],
    ["an embedded edit list", { mod: { [PATH]: input.mod, "modmend/edits.json": listing(edits) } }, "matched"],
    [
      "a damaged edit list",
      { mod: { [PATH]: input.mod, "modmend/edits.json": listing(edits.slice(0, -5)) } },
      "approximate",
    ],
  ])("with %s", async (_, more, state) => {
    const result = await runRule(tableRebase, { ...input, ...more });
    expect(result.baselines).toMatchObject([{ state }]);
    expect(read(result.output).knight).toMatchObject({ m_nHealth: 7, m_nSpeed: 2 });
  });

  test("a game summary gives the same findings, and no output", async () => {
    const full = await runRule(tableRebase, input);
    const summary = await testRule(tableRebase, { ...input, baselineOnly: true });
    expect(summary).toMatchObject({
      findings: full.findings,
      baselines: full.baselines,
      review: full.review,
      outputs: [],
      repairs: [{ outputs: [] }],
    });
  });
});

describe("what is not rebased", () => {
  const untouched = { baselines: [], repairs: [], findings: [] };

  test("a table that the game does not have, and the compiler's own", async () => {
    expect(await testRule(tableRebase, { ...patched, mod: { "scripts/own.vdata_c": compile(OLD) } })).toMatchObject(
      untouched,
    );
    expect(
      await testRule(tableRebase, { ...patched, path: "panorama/image_compiler.vdata_c", mod: compile(OLD) }),
    ).toMatchObject(untouched);
  });

  test("anything without a game, which is skipped", async () => {
    expect(await testRule(tableRebase, { path: PATH, mod: compile(OLD) })).toMatchObject({
      ...untouched,
      skipped: [{ repairs: true }],
    });
  });
});

describe("vdata/sound-events", () => {
  const path = "soundevents/hero.vsndevts_c";
  const old = { "Hero.Fire": { volume: 1, vsnd_files: "a.vsnd" } };
  const game = { "Hero.Fire": { volume: 2, vsnd_files: "a.vsnd" }, "Hero.Reload": { volume: 1 } };
  const mod = compile({ "Hero.Fire": { volume: 1, vsnd_files: ["b.vsnd", "c.vsnd"] } });

  test("carries the author's sounds onto today's events", async () => {
    const { output, repairs } = await testRule(soundEventRebase, { ...scene(old, game), path, mod });
    expect(read(output)).toEqual({ ...game, "Hero.Fire": { volume: 2, vsnd_files: ["b.vsnd", "c.vsnd"] } });
    expect(repairs).toMatchObject([{ symptom: "sound" }]);
  });

  test("without history, restores newer events and asks", async () => {
    const { output, review } = await testRule(soundEventRebase, { path, game: compile(game), mod });
    expect(read(output)).toHaveProperty(["Hero.Reload"]);
    expect(review[0].options.map(({ id }) => id)).toEqual(["keep", "pick"]);
  });

  test("leaves text under the compiled name alone", async () => {
    const text = encodeUtf8("<!-- kv3 encoding:text:version{e21c7f3c-8a33-41c5-9977-a76d3a32aa0d} -->\n{}");
    expect(await testRule(soundEventRebase, { path, game: compile(game), mod: text })).toMatchObject({
      findings: [],
      outputs: [],
    });
  });
});

describe("the account of a repair", () => {
  const messages = ({ repairs }) => repairs.map(({ message }) => message);

  test("tells of an uncertain copy's edit to a removed field, and does not count it as kept", async () => {
    const removing = gapScene(knight({ m_nOld: 1 }), TODAY);
    const result = await runRule(tableRebase, { ...removing, mod: compile(knight({ m_nOld: 5 })) });
    expect([result.baselines[0].state, codes(result)]).toEqual(["approximate", ["field-removed"]]);
    expect(messages(result)[0]).toContain("with 0 values from the mod. It leaves out 1 value in fields that the game");
  });

  test("names what the player picked in vain", async () => {
    const picking = async (names) => {
      const input = { ...unseen, mod: compile(knight({ m_nHealth: 7 })), answers: { [KEY]: `pick:${names}` } };
      return messages(await runRule(tableRebase, input))[0];
    };
    expect(await picking("knight, m_nHelth")).toMatch(/no difference matches m_nHelth\.$/);
    expect(await picking("knight, m_nHealth,")).not.toContain("picked");
  });

  test("does not count a value that lost a conflict, unless the winner has the same", async () => {
    const armored = (id, m_nArmor) => ({ id, files: compile(knight({ m_nArmor, [id]: 1 })) });
    const result = await runRule(tableRebase, {
      ...patched,
      mods: [armored("a", 8), armored("b", 9), armored("c", 8)],
    });
    expect(messages(result).map((it) => it.slice(it.indexOf("file with")))).toEqual([
      "file with 2 values from the mod, merged with 2 other mods.",
      "file with 1 value from the mod, merged with 2 other mods. It leaves out 1 value that lost a conflict.",
      "file with 2 values from the mod, merged with 2 other mods.",
    ]);
  });
});
