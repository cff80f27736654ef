import { readFileSync } from "node:fs";
import { encodeUtf8, memoryFiles } from "@modmend/binary";
import { freezeEdits } from "@modmend/history";
import { runRule } from "@modmend/rule";
import { editListsFile } from "@modmend/rule/internal";
import { describe, expect, test } from "vitest";
import { thawBaseline } from "../compare/frozen-baseline.js";
import { hudHistory, hudRules } from "../index.js";
import { files, historyOf, hud, LAYOUT, panels, run, SHEET, xml } from "../test/scene.js";

const box = (id, inner) => `<Panel id="${id}">${inner}</Panel>`;
const row = (kind, text, more = "") => `<Panel class="${kind}"${more}><Label text="${text}"/></Panel>`;
const printOf = (source) => hudHistory.snapshot(files(source)[LAYOUT], LAYOUT).fingerprint;

/** The author's and the game's versions of one base, which history knows. */
const rebase = (base, mod, game, more = {}) => run({ past: [hud(base)], mod: hud(mod), game: hud(game), ...more });

describe("one mod", () => {
  test.each([
    [
      "an added panel",
      panels("A", "B"),
      panels("A", "Own", "B"),
      panels("A", "B", "New"),
      panels("A", "Own", "B", "New"),
    ],
    [
      "a reordering",
      panels("A", "B", "C"),
      panels("C", "A", "B"),
      panels("A", "B", "New", "C"),
      panels("C", "A", "B", "New"),
    ],
    ["a move", panels("A", "B"), box("A", panels("B")), panels("New", "A", "B"), panels("New") + box("A", panels("B"))],
    [
      "attributes, beside the game's",
      '<Label id="A" text="1" class="x" html="true"/>',
      '<Label id="A" text="own" class="x"/>',
      '<Label id="A" text="1" class="y" html="true"/>',
      '<Label id="A" text="own" class="y"/>',
    ],
    [
      "an edit to an unnamed panel that the game has shifted",
      row("r", "1") + row("r", "2"),
      row("r", "1") + row("r", "2", ' own="1"'),
      row("r", "0") + row("r", "1") + row("r", "2"),
      row("r", "0") + row("r", "1") + row("r", "2", ' own="1"'),
    ],
    [
      "an edit to an unnamed panel that the game has wrapped",
      row("r", "1"),
      row("r", "1", ' own="1"'),
      `<Panel class="wrap">${row("r", "1")}</Panel>`,
      `<Panel class="wrap">${row("r", "1", ' own="1"')}</Panel>`,
    ],
    [
      "an id given to an unnamed panel",
      row("r", "1"),
      row("r", "1", ' id="Own"'),
      row("r", "2"),
      row("r", "2", ' id="Own"'),
    ],
    [
      "an edit to the second of two panels with one id",
      box("L", panels("X")) + box("R", panels("X")),
      box("L", panels("X")) + box("R", '<Panel id="X" own="1"/>'),
      box("R", panels("X")) + box("L", panels("X")),
      box("R", '<Panel id="X" own="1"/>') + box("L", panels("X")),
    ],
    [
      "a removed unnamed panel",
      row("a", "1") + row("b", "2"),
      row("b", "2"),
      row("a", "1") + row("b", "3"),
      row("b", "3"),
    ],
    [
      "nothing of a panel that the game has retired",
      panels("A", "Old"),
      panels("A", "Old", "Own"),
      panels("A"),
      panels("A", "Own"),
    ],
  ])("replays %s", async (_, base, mod, game, expected) => {
    const result = await rebase(base, mod, game);
    expect(result.xml).toBe(xml(hud(expected)));
    expect(result.repairs[0].rule).toBe("hud/rebase");
  });

  test("replays includes and snippets, with no review", async () => {
    const snippet = (name) => `<snippet name="${name}"><Panel/></snippet>`;
    const [own, added] = ["panorama/styles/own.vcss_c", "panorama/styles/added.vcss_c"];
    const result = await run({
      past: [hud(panels("A"), { snippets: snippet("S") })],
      mod: { [LAYOUT]: hud(panels("A"), { styles: [SHEET, own], snippets: snippet("S") + snippet("Own") }), [own]: "" },
      game: hud(panels("A"), { styles: [SHEET, added], snippets: snippet("S") + snippet("New") }),
    });
    expect(result.xml).toBe(
      xml(hud(panels("A"), { styles: [SHEET, added, own], snippets: snippet("S") + snippet("New") + snippet("Own") })),
    );
    expect(result).toMatchObject({
      review: [],
      findings: [],
      baselines: [{ state: "matched", builds: ["7001"], edits: 3 }],
    });
  });

  test("leaves a current layout alone, and lists the author's edits", async () => {
    const game = `<Label id="A" text="1"/>${panels("B", "C", "D")}`;
    const result = await rebase(panels("B", "D"), `<Label id="A" text="2"/>${box("B", panels("C", "Own"))}`, game);
    expect(result.repairs).toEqual([]);
    expect(result.edits.map(({ path, kind, modValue, gameValue }) => [path, kind, modValue, gameValue])).toEqual([
      ["#A [text]", "changed", "2", "1"],
      ["#C", "moved", "in #B", undefined],
      ["#Own", "added", 'Panel id="Own"', undefined],
      ["#D", "removed", undefined, undefined],
    ]);
  });

  test("asks before it drops an edit to a retired panel, and can keep the mod's file instead", async () => {
    const versions = [panels("A", "Old"), `${panels("A")}<Panel id="Old" own="1"/>`, panels("A", "New")];
    const result = await rebase(...versions);
    expect(result).toMatchObject({ xml: xml(hud(panels("A", "New"))), codes: ["edit-stranded"] });
    expect(result.review).toMatchObject([{ default: "replay", decided: true }]);
    expect(result.review[0].details[0].items).toEqual(["#Old"]);
    const kept = await runRule(hudRules, {
      mods: [{ id: "a", files: files(hud(versions[1])) }],
      game: files(hud(versions[2])),
      history: historyOf([hud(versions[0])]),
      answers: { [result.review[0].key]: "keep" },
    });
    expect(kept.repairs.map(({ rule }) => rule)).toEqual(["hud/missing-panel"]);
  });

  test("keeps a retired panel that holds the author's own, as a plain one", async () => {
    const result = await rebase(
      '<Panel id="A"/><OldWidget id="Old"/>',
      `<Panel id="A"/><OldWidget id="Old">${panels("Own")}</OldWidget>`,
      panels("A"),
    );
    expect(result.xml).toBe(xml(hud(panels("A") + box("Old", panels("Own")))));
    expect(result.review).toHaveLength(1);
  });

  test("asks when the author's move and the game's would make a loop", async () => {
    const result = await rebase(panels("A", "B"), box("A", panels("B")), box("B", panels("A")));
    expect(result.xml).toBe(xml(hud(box("B", panels("A")))));
    expect(result.review[0].details[0]).toMatchObject({ label: "Moves that no longer fit", items: ["#B"] });
  });

  test("refuses a replay that gives two top panels", async () => {
    const two = hud(panels("A")).replace("</root>", "<Panel/></root>");
    const result = await run({ past: [hud(panels("A"))], mod: two, game: hud(panels("A", "New")) });
    expect(result.refusals.map(({ code }) => code)).toEqual(["replay-malformed"]);
    expect(result.repairs.map(({ rule }) => rule)).toEqual(["hud/mask"]);
  });
});

describe("baselines", () => {
  const labels = (...texts) => texts.map((text, index) => `<Label id="L${index}" text="${text}"/>`).join("");
  const between = { past: [hud(labels("a", "a", "a")), hud(labels("b", "b", "b"))], mod: hud(labels("a", "b", "own")) };
  const game = hud(labels("c", "c", "c") + panels("New"));
  const expected = xml(hud(labels("c", "c", "own") + panels("New")));

  test("between two builds, what either shipped is stale and the review lists both groups", async () => {
    const result = await run({ ...between, game });
    expect(result).toMatchObject({ xml: expected, baselines: [{ state: "approximate", builds: ["7001", "7002"] }] });
    expect(result.review[0].details.map(({ items }) => items)).toEqual([["#L2 [text]"], ["#L0", "#L1", "#New"]]);
  });

  test("an approved baseline is replayed later, with no history", async () => {
    const [{ key, memo }] = (await run({ ...between, game })).review;
    expect((await run({ mod: between.mod, game, answers: { [key]: { option: "replay", memo } } })).xml).toBe(expected);
  });

  test("a stored memo of the first version is still read, for its own layout only", () => {
    const memo = readFileSync(new URL("../../samples/approved-baseline-1.txt", import.meta.url), "utf8");
    expect(thawBaseline(memo, printOf(between.mod))).toMatchObject({
      builds: ["7001", "7002"],
      bases: { length: 2 },
    });
    expect(thawBaseline(memo, printOf(game))).toBeUndefined();
  });

  const stock = hud(labels("a", "b", "x"));
  test.each([
    ["a compiled stock file", { base: { files: memoryFiles(files(stock)) } }],
    ["a decompiled stock file", { base: { files: memoryFiles({ "panorama/layout/hud.xml": encodeUtf8(stock) }) } }],
    ["a build", { past: [hud(labels("a", "b", "own")), stock], base: { build: "7002" }, build: "7100" }],
  ])("honours %s declared as the base", async (_, declared) => {
    const result = await run({ mod: between.mod, game, ...declared });
    expect(result).toMatchObject({ xml: expected, review: [], baselines: [{ state: "matched" }] });
  });

  test("an output's edit list says what the author changed on today's file", async () => {
    const result = await run({ ...between, game });
    expect(result.outputs[0].editList).toBe(freezeEdits({ base: printOf(game), mod: printOf(expected) }));
  });

  test("an embedded edit list is a match on a later build with no history, for its own layout only", async () => {
    const exported = await run({ ...between, game });
    const list = editListsFile(exported.outputs);
    const later = (layout) =>
      run({
        mod: { [LAYOUT]: layout, [list.path]: list.bytes },
        game: hud(labels("d", "d", "d") + panels("New", "Newer")),
      });
    expect(await later(exported.files.get(LAYOUT))).toMatchObject({
      xml: xml(hud(labels("d", "d", "own") + panels("New", "Newer"))),
      review: [],
      baselines: [{ state: "matched", edits: 1 }],
    });
    const changedSince = await later(expected.replace('"own"', '"other"'));
    expect(changedSince.baselines).toMatchObject([{ state: "unavailable" }]);
    expect(changedSince.xml).toBe(xml(hud(labels("c", "c", "other") + panels("New", "Newer"))));
  });
});

describe("two mods", () => {
  const base = `<Label id="A" text="1"/>${box("B", panels("C"))}`;
  const both = (a, b, more = {}) =>
    run({ past: [hud(base + panels("Old")), hud(base)], game: hud(base), mods: [hud(a), hud(b)], ...more });

  test("both take effect where they change different parts", async () => {
    const result = await both(base.replace('"1"', '"a"') + panels("OwnA"), base + panels("OwnB"));
    expect(result.xml).toBe(xml(hud(base.replace('"1"', '"a"') + panels("OwnB", "OwnA"))));
    expect(result).toMatchObject({ review: [], findings: [], repairs: [{ mod: "a" }, { mod: "b" }] });
  });

  test.each([
    [undefined, "a"],
    ["b", "b"],
    ["vanilla", "1"],
  ])("the same attribute goes by load order, and the answer %s gives %s", async (option, text) => {
    const key = `conflict:${LAYOUT}:#A [text]`;
    const result = await both(base.replace('"1"', '"a"'), base.replace('"1"', '"b"') + panels("Own"), {
      answers: option ? { [key]: option } : {},
    });
    expect(result.review).toMatchObject([{ kind: "conflict", key, default: "a", decided: true }]);
    expect(result.xml).toBe(xml(hud(base.replace('"1"', `"${text}"`) + panels("Own"))));
  });

  test("the same change twice is no conflict, and is made once", async () => {
    const result = await both(base + row("own", "x"), base + row("own", "x") + panels("Own"));
    expect(result).toMatchObject({ review: [], xml: xml(hud(base + row("own", "x") + panels("Own"))) });
  });

  test("deleting what the other works in is a question", async () => {
    const worked = base.replace('id="C"', 'id="C" own="1"');
    const result = await both('<Label id="A" text="a"/>', worked, { answers: { [`conflict:${LAYOUT}:#B`]: "b" } });
    expect(result.review[0].options.map(({ label }) => label)).toEqual([
      "a: removed",
      "b: kept and changed",
      "The game's own",
    ]);
    expect(result.xml).toBe(xml(hud(worked.replace('text="1"', 'text="a"'))));
  });

  test("without a baseline load order decides, and the loser is told", async () => {
    const result = await both(base + panels("Own"), panels("Else"), { past: [] });
    expect(result).toMatchObject({ xml: undefined, findings: [{ code: "overridden", mod: "b" }] });
    expect(result.findings[0].message).toMatch(/^a also replaces/);
  });

  test("a mod that is not fixed takes no part", async () => {
    const mods = [hud(base + panels("OwnA")), { files: hud(base + panels("OwnB")), fixed: false }];
    expect((await run({ past: [hud(base)], game: hud(base), mods })).files.size).toBe(0);
  });
});

test("a layout that another tool's overlay supplies is left to it, unless its baseline is matched", async () => {
  const foreign = [{ name: "Other tool", files: memoryFiles({ [LAYOUT]: "theirs" }), reserves: false }];
  const scene = { mod: hud(panels("A", "Own", "B")), game: hud(panels("A", "B", "New")), foreign };
  expect(await run(scene)).toMatchObject({ xml: undefined, codes: ["left-to-overlay"], review: [] });
  const past = [hud(panels("A")), hud(panels("A", "B"))];
  expect((await run({ ...scene, past })).xml).toBe(xml(hud(panels("A", "Own", "B", "New"))));
});
