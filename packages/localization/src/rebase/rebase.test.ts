import { encodeText, encodeUtf8, memoryFiles } from "@modmend/binary";
import { runRule } from "@modmend/rule";
import { editListsFile } from "@modmend/rule/internal";
import { describe, expect, test } from "vitest";
import { localizationRebase } from "../index.js";
import { fileOf, pathOf, runText, STEADY, textsOf } from "../test/text-scene.js";

const OLD = { ...STEADY, Name: "Owl", reworded: "Old", retired: "Gone" };
const NOW = { ...STEADY, Name: "Owl", reworded: "New", later: "Later" };
const GAME = {
  past: [{ main_english: { ...OLD, first: "First" } }, { main_english: OLD }],
  today: { main_english: NOW },
};
const english = (texts, setting = {}) => runText({ ...GAME, mod: { main_english: texts }, ...setting });
const source = (texts, ...lines) =>
  `"lang"\n{\n"Tokens"\n{\n${[...lines, ...Object.entries(texts).map(([key, value]) => `"${key}" "${value}"`)].join("\n")}\n}\n}\n`;

describe("a stale copy", () => {
  test("becomes today's file with the author's changes, additions and deletions, and asks nothing", async () => {
    const result = await english({ ...OLD, Name: "Barn Owl", own: "Mine", steady_0: undefined });
    expect(result.texts).toEqual({ ...NOW, Name: "Barn Owl", own: "Mine", steady_0: undefined });
    expect(result).toMatchObject({
      review: [],
      findings: [],
      baselines: [{ state: "matched", builds: ["2"], edits: 3, reverts: 3 }],
    });
    expect(result.edits).toMatchObject([
      { path: "Name", kind: "changed", modValue: "Barn Owl", gameValue: "Owl", result: "Barn Owl" },
      { path: "own", kind: "added" },
      { path: "steady_0", kind: "removed", gameValue: "Steady 0" },
    ]);
  });

  test("is left alone when it is today's file, edited or not, whatever the case of its keys", async () => {
    for (const texts of [NOW, { ...NOW, Name: undefined, NAME: "Barn Owl" }]) {
      expect(await english(texts)).toMatchObject({ repairs: [], findings: [], review: [], outputs: [] });
    }
  });

  test("gives the same bytes in every encoding, with any marks and line ends", async () => {
    const text = source({ ...OLD, Name: "Baykuş\n猫头鹰" }, '"broken" "no end');
    const outputs = new Set();
    for (const encoding of ["utf-8", "utf-16le", "utf-16be"]) {
      for (const [byteOrderMarks, end] of [
        [0, "\n"],
        [1, "\r\n"],
        [2, "\r"],
      ]) {
        const result = await english(encodeText({ text: text.replaceAll("\n", end), encoding, byteOrderMarks }));
        outputs.add(JSON.stringify([result.outputs[0].sha256, result.findings, result.review]));
      }
    }
    expect(outputs.size).toBe(1);
  });

  test("of only a few tokens deletes nothing", async () => {
    expect(await english({ Name: "Barn Owl" })).toMatchObject({ texts: { ...NOW, Name: "Barn Owl" }, review: [] });
    const trimmed = await english(Object.fromEntries(Object.entries(OLD).slice(0, 3)), {
      past: [
        { main_english: { a: "1", ...STEADY, ...OLD } },
        { main_english: OLD },
        { main_english: { ...OLD, b: "1" } },
      ],
    });
    expect(trimmed.texts).toEqual(NOW);
  });

  test("of the oldest known version deletes nothing, since it may be older still", async () => {
    const result = await english({ ...OLD, steady_0: undefined }, { past: [{ main_english: OLD }] });
    expect(result).toMatchObject({ texts: NOW, baselines: [{ state: "approximate" }] });
  });

  test("keeps the author's text beside a repeat of the game's", async () => {
    const result = await english(encodeUtf8(source(OLD, '"Name" "Barn Owl"')));
    expect(result).toMatchObject({
      texts: { Name: "Barn Owl" },
      findings: [{ code: "duplicate-token", found: "Name" }],
    });
  });

  test("is judged against the base that its author declares", async () => {
    const stock = { ...OLD, reworded: "Unseen" };
    const base = { files: memoryFiles({ [pathOf("main_english")]: fileOf(stock) }) };
    expect(await english({ ...stock, Name: "Barn Owl" }, { base })).toMatchObject({
      texts: { ...NOW, Name: "Barn Owl" },
      review: [],
    });
  });

  test("gets the same verdict from a game summary, without the output", async () => {
    const texts = { ...OLD, Name: "Barn Owl", retired: "Mine" };
    const [full, summarised] = [await english(texts), await english(texts, { baselineOnly: true })];
    expect(summarised).toMatchObject({ outputs: [], skipped: [], baselines: full.baselines, findings: full.findings });
    expect(summarised.repairs).toEqual([{ ...full.repairs[0], outputs: [] }]);
  });
});

describe("an uncertain baseline", () => {
  const between = { ...OLD, reworded: "Unseen", Name: "Barn Owl", own: "Mine" };
  const unseen = (texts, setting) => english(texts, { build: "9", ...setting });
  const key = `baseline:${pathOf("main_english")}:mod`;

  test("keeps what no build shipped, and lists both groups for review", async () => {
    const result = await unseen(between);
    expect(result.texts).toEqual({ ...NOW, reworded: "Unseen", Name: "Barn Owl", own: "Mine" });
    expect(result.review).toMatchObject([{ kind: "baseline", key, details: [{ count: 3 }, { items: ["retired"] }] }]);
  });

  test.each([
    ["added", { own: "Mine" }],
    ["pick:na, own", { Name: "Barn Owl", own: "Mine" }],
  ])("keeps less on the answer %s", async (option, kept) => {
    expect((await unseen(between, { answers: { [key]: option } })).texts).toEqual({ ...NOW, ...kept });
  });

  test("names what the player picked in vain", async () => {
    const picking = async (names) =>
      (await unseen(between, { answers: { [key]: `pick:${names}` } })).repairs[0].message;
    expect(await picking("na, onw")).toMatch(/no difference matches onw\.$/);
    expect(await picking("na, own")).not.toContain("picked");
  });

  test("replays the approved edits on a later patch, with no history", async () => {
    const [{ memo }] = (await unseen(between)).review;
    const later = { past: [], today: { main_english: { ...NOW, steady_1: "Patched" } }, run: runRule };
    expect((await unseen(between, later)).texts.steady_1).toBe("Steady 1");
    const frozen = await unseen(between, { ...later, answers: { [key]: { option: "keep", memo } } });
    expect(frozen.texts).toEqual({ ...NOW, steady_1: "Patched", reworded: "Unseen", Name: "Barn Owl", own: "Mine" });
  });

  test("is no longer uncertain once the result is exported with its edit list", async () => {
    const { outputs, output } = await unseen(between);
    const list = editListsFile(outputs);
    const mods = [{ id: "exported", files: { [pathOf("main_english")]: output, [list.path]: list.bytes } }];
    const result = await runRule(localizationRebase, {
      mods,
      game: { [pathOf("main_english")]: fileOf({ ...NOW, later: "Patched" }) },
    });
    expect(result).toMatchObject({ review: [], baselines: [{ state: "matched", edits: 3 }] });
    expect(textsOf(result.output)).toMatchObject({ later: "Patched", Name: "Barn Owl" });
  });

  test("is left to another tool's overlay, as a matched one is not", async () => {
    const foreign = [{ name: "other_tool", files: memoryFiles({ [pathOf("main_english")]: fileOf(NOW) }) }];
    expect(await unseen(between, { foreign })).toMatchObject({ outputs: [], findings: [{ code: "left-to-overlay" }] });
    expect((await unseen(OLD, { foreign })).outputs).toHaveLength(1);
  });
});

describe("several mods", () => {
  const editing = (id, edits, base = NOW) => ({ id, texts: { main_english: { ...base, ...edits } } });
  const merge = (mods, setting = {}) => runText({ ...GAME, mods, ...setting });

  test("64 of them all take effect, with one question for the token that they contest", async () => {
    const mods = Array.from({ length: 64 }, (_, at) =>
      editing(`m${at}`, { [`own_${at}`]: `${at}`, Name: `Owl ${at}` }, at % 2 ? OLD : NOW),
    );
    const result = await merge(mods);
    expect(result.texts).toEqual({
      ...NOW,
      Name: "Owl 0",
      ...Object.fromEntries(mods.map((_, at) => [`own_${at}`, `${at}`])),
    });
    expect(result.repairs).toHaveLength(64);
    expect(result.review).toMatchObject([{ kind: "conflict", default: "m0", options: { length: 65 } }]);
  });

  test.each([
    ["b", "B"],
    ["vanilla", "Owl"],
  ])("a conflict follows the answer %s", async (option, expected) => {
    const mods = [editing("a", { Name: "A" }), editing("b", { Name: "B" })];
    const [{ key, options }] = (await merge(mods)).review;
    expect(options.map(({ label }) => label)).toEqual(['a: "A"', 'b: "B"', `The game's text: "Owl"`]);
    expect((await merge(mods, { answers: { [key]: option } })).texts.Name).toBe(expected);
  });

  test("only the mod that loses a conflict is told so", async () => {
    const { repairs } = await merge([editing("a", { Name: "A" }, OLD), editing("b", { Name: "B" }, OLD)]);
    const losers = repairs.filter(({ message }) => message.endsWith("1 edit of the mod's lost a conflict."));
    expect([repairs.length, losers.map(({ mod }) => mod)]).toEqual([2, ["b"]]);
  });

  test("the same edit twice is no conflict, and many conflicts are one question", async () => {
    expect((await merge([editing("a", { Name: "A" }), editing("b", { Name: "A" })])).review).toEqual([]);
    const six = (text) =>
      Object.fromEntries(
        Object.keys(STEADY)
          .slice(0, 6)
          .map((key) => [key, text]),
      );
    const mods = [editing("a", six("A")), editing("b", six("B"))];
    const { review } = await merge(mods);
    expect(review).toMatchObject([{ details: [{ count: 6 }] }]);
    expect((await merge(mods, { answers: { [review[0].key]: "b" } })).texts).toEqual({ ...NOW, ...six("B") });
  });

  test("one that is not fixed protects the file only when it loads first", async () => {
    const [fixed, other] = [editing("a", { Name: "A" }, OLD), { ...editing("b", { Name: "B" }), fixed: false }];
    expect(await merge([other, fixed])).toMatchObject({ outputs: [], blocked: [{ mod: "a", by: "b" }] });
    expect(await merge([fixed, other])).toMatchObject({ texts: { ...NOW, Name: "A" }, blocked: [] });
  });

  test("an unreadable one does not keep the others out", async () => {
    const result = await merge([
      { id: "a", texts: { main_english: encodeUtf8("Thanks for downloading") } },
      editing("b", { Name: "B" }),
    ]);
    expect(result).toMatchObject({
      texts: { ...NOW, Name: "B" },
      findings: [{ code: "unreadable-file", mod: "a" }],
      review: [{ kind: "parseError" }],
    });
  });
});

describe("a syntax error", () => {
  const { Name: _, ...rest } = { ...OLD, own: "Mine" };
  const broken = encodeUtf8(source(rest, '"Name" "Barn Owl'));

  test("is named by line, costs only that line, and is not taken for a deletion", async () => {
    const result = await english(broken);
    expect(result.texts).toEqual({ ...NOW, own: "Mine" });
    expect(result).toMatchObject({
      findings: [{ code: "syntax-error", place: "line 5", found: "Name" }],
      review: [{ kind: "parseError" }],
    });
    expect((await english(broken, { answers: { [result.review[0].key]: "skip" } })).texts).toEqual(NOW);
  });

  test("is reported with no game at all, and the rest is skipped", async () => {
    expect(await english(broken, { today: undefined })).toMatchObject({
      findings: [{ code: "syntax-error" }],
      skipped: [{}],
      repairs: [],
    });
  });

  test("on every line gives a short report", async () => {
    const { findings } = await english(encodeUtf8(source(OLD, ...Array(40).fill("bare words"))));
    expect(findings).toHaveLength(26);
    expect(findings.at(-1).message).toContain("15 lines more");
  });
});

describe("an edit to a token that is gone from the file", () => {
  const names = (texts) => ({ main_english: NOW, names_english: texts });
  const textsAt = ({ files }, name) => files.has(pathOf(name)) && textsOf(files.get(pathOf(name)));

  test.each([
    ["another file", names({ retired: "Gone", other: "Other" }), "names_english", { retired: "Mine", other: "Other" }],
    [
      "a key with a suffix",
      { main_english: { ...NOW, "retired:n": "#|f|#Other" } },
      "main_english",
      { "retired:n": "#|f|#Mine" },
    ],
    [
      "a like key with the same text",
      { main_english: { ...NOW, now_retired: "Gone" } },
      "main_english",
      { now_retired: "Mine" },
    ],
  ])("is kept, and carried to %s", async (_, today, name, texts) => {
    const result = await english({ ...OLD, retired: "Mine" }, { today });
    expect([textsAt(result, "main_english").retired, textsAt(result, name), result.findings]).toMatchObject([
      "Mine",
      texts,
      [],
    ]);
  });

  test.each([
    ["an unlike key has its text", "Mine", { today: { main_english: { ...NOW, unrelated: "Gone" } } }, "token-retired"],
    ["it needs a variable that the new token lacks", "{s:old}", { today: names({ retired: "Gone" }) }, "token-moved"],
    ["the new token has plural forms", "Mine", { today: names({ "retired:p": "One#|#Many" }) }, "token-moved"],
    [
      "another mod sets the new token",
      "Mine",
      { today: names({ retired: "Gone" }), mods: [{ id: "other", texts: { names_english: { retired: "Theirs" } } }] },
      "token-moved",
    ],
  ])("is only reported when %s", async (_, retired, setting, code) => {
    const result = await english({ ...OLD, retired }, setting);
    expect([result.texts.retired, result.findings.map((it) => it.code)]).toEqual([retired, [code]]);
  });

  test("is only noted when a copy of an unknown build may never have been edited there", async () => {
    const german = (texts) => Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, `${text} (de)`]));
    const today = { main_english: NOW, main_german: german(NOW), names_english: { retired: "Gone" } };
    const { findings } = await runText({
      ...GAME,
      today,
      mod: { main_german: { ...german(OLD), Name: "Eule" } },
      run: runRule,
    });
    expect(findings).toMatchObject([{ code: "token-moved", severity: "info", impact: "none" }]);
  });

  test("is not reported when the mod also has the token where it went", async () => {
    const today = { main_english: NOW, names_english: { retired: "Gone" } };
    expect(
      (
        await runText({
          ...GAME,
          today,
          mod: { main_english: { ...OLD, retired: "Mine" }, names_english: { retired: "Mine" } },
        })
      ).findings,
    ).toEqual([]);
  });
});

test("names the first 25 lines that cannot be read, and counts the rest", async () => {
  const { findings } = await english(encodeUtf8(source(NOW, ...Array(27).fill("not a token"))));
  expect(findings.slice(24)).toMatchObject([
    { code: "syntax-error", place: "line 29" },
    { code: "more-syntax-errors", message: expect.stringContaining("2 lines") },
  ]);
});
