import { styleOf } from "@modmend/fixtures/panorama";
import { writeResource } from "@modmend/resource";
import { compileStyle, withStyle } from "@modmend/resource/panorama";
import { describe, expect, test } from "vitest";
import { hud, LAYOUT, panels, run, SHEET } from "../test/scene.js";

const COPY = "panorama/styles/base/hud.vcss_c";
const importOf = (path) => `@import url("s2r://${path}");`;
const SAME = ".x{a: 0;}.y{a: 0;}.z{a: 0;}";

describe("one mod", () => {
  test.each([
    [
      "declarations",
      "#A{a: 1;b: 1;c: 1;}",
      "#A{a: own;b: 1;d: 1, 2;}",
      "#A{a: 1;b: 2;c: 1;}",
      "#A{a: own;b: 2;d: 1, 2;}",
    ],
    [
      "a last rule after the game's new ones",
      "#A{a: 1;}",
      "#A{a: 1;}.own{b: 1;}",
      "#A{a: 1;}#B{b: 2;}",
      "#A{a: 1;}#B{b: 2;}.own{b: 1;}",
    ],
    [
      "a rule after all that it overrode",
      "#A{a: 1;}#B{b: 1;}#C{c: 1;}",
      "#A{a: 1;}#B{b: 1;}.own{}#C{c: 1;}",
      "#B{b: 1;}#C{c: 1;}#A{a: 1;}",
      "#B{b: 1;}#C{c: 1;}#A{a: 1;}.own{}",
    ],
    [
      "an edit to one of a selector's rules",
      "#A{a: 1;}#A{b: 1;}",
      "#A{a: 1;}#A{b: own;}",
      "#A{c: 1;}#A{a: 1;}#A{b: 1;}",
      "#A{c: 1;}#A{a: 1;}#A{b: own;}",
    ],
    ["a repeated property", "#A{a: 1;a: 2;}", "#A{a: 1;a: own;}", "#A{a: 2;b: 1;}", "#A{a: own;b: 1;}"],
    ["a deleted rule", "#A{a: 1;}#B{b: 1;}", "#B{b: 1;}", "#A{a: 1;}#B{b: 2;}", "#B{b: 2;}"],
    [
      "a declaration whose rule is retired",
      "#A{a: 1;b: 1;}",
      "#A{a: own;b: 1;}",
      "#A,#B{a: 1;b: 2;}",
      "#A,#B{a: 1;b: 2;}#A{a: own;}",
    ],
    [
      "@define and @keyframes",
      "@define c: 1;@define d: 1;@keyframes 'k'{0%{a: 1;}}",
      "@define c: own;@define d: 1;@keyframes 'k'{0%{a: own;}}",
      "@define c: 1;@define d: 2;@keyframes 'k'{0%{a: 1;}}",
      "@define c: own;@define d: 2;@keyframes 'k'{0%{a: own;}}",
    ],
    [
      "a value with a bracket missing",
      "#A{a: f(1;b: 1;}",
      "#A{a: f(1;b: own;}",
      "#A{a: f(1;b: 1;c: 1;}",
      "#A{a: f(1;b: own;c: 1;}",
    ],
  ])("replays %s", async (_, ...versions) => {
    const [base, mod, game, expected] = versions.map((css) => SAME + css);
    expect((await run({ past: [base], mod, game })).css).toBe(expected);
  });

  test("keeps imports first, and a retired @define that the author uses", async () => {
    const own = "panorama/styles/own.vcss_c";
    const base = `@define old: 1;@define unused: 1;${SAME}`;
    const mod = { [SHEET]: `${importOf(own)}${base}#Own{a: old;}`, [own]: "" };
    const result = await run({ past: [base], mod, game: `#New{a: 1;}${SAME}` });
    expect(result.css).toBe(`${importOf(own)}@define old: 1;#New{a: 1;}${SAME}#Own{a: old;}`);
  });

  test("takes neither formatting nor comments for edits", async () => {
    const mod = "/* mine */\r\n#A ,\r\n#B>Label\r\n{\r\n\ta:rgb(1,2,3) ; // tint\r\n}";
    const result = await run({ past: ["#A,#B > Label{a: rgb(1, 2, 3);}"], mod, game: "#A,#B > Label{a: red;}" });
    expect(result).toMatchObject({ css: "#A,#B > Label{a: red;}", edits: [] });
  });

  test.each([
    ["is current", [SAME], `${SAME}#Own{a: 1;}`, "matched"],
    ["is the author's own work", [".x{a: 1;}.y{a: 0;}.old{}", SAME], ".x{a: 1;}#Own{}", "unavailable"],
  ])("changes nothing in a sheet that %s", async (_, past, mod, state) => {
    expect(await run({ past, mod, game: SAME })).toMatchObject({ repairs: [], findings: [], baselines: [{ state }] });
  });

  test.each([
    ["#A{a: 1;#B{b: 1;}", "line 1, column 11"],
    ["#A{a: 1;}}", "line 1, column 10"],
    ["#A{a: 1;", "line 1, column 3"],
    ['#A{a: "x;}\n#B{b: "y";}', "line 1, column 7"],
  ])("leaves %s alone, and says where it goes wrong", async (css, place) => {
    const mod = { [SHEET]: writeResource(withStyle(compileStyle(""), css)) };
    expect(await run({ past: [SAME], mod, game: SAME })).toMatchObject({
      repairs: [],
      findings: [{ code: "css-unreadable", place }],
    });
  });

  test("refreshes a bundled copy, and leaves the sheet that imports it", async () => {
    const mod = { [SHEET]: `${importOf(COPY)}.x{a: own;}`, [COPY]: SAME.replace(".y{a: 0", ".y{a: own") };
    const result = await run({ past: [SAME], mod, game: `${SAME}#New{a: 1;}` });
    expect([...result.files.keys()]).toEqual([COPY]);
    expect(styleOf(result.files.get(COPY))).toBe(`${mod[COPY]}#New{a: 1;}`);
  });

  test("does not take a sheet of the mod's own for a copy", async () => {
    const mod = { [SHEET]: `${importOf(COPY)}${SAME}`, [COPY]: ".own{a: 1;}" };
    const result = await run({ past: [SAME], mod, game: `${SAME}#New{a: 1;}` });
    expect([...result.files.keys()]).toEqual([SHEET]);
  });

  test("an uncertain sheet is repaired without a question", async () => {
    const input = { past: [`${SAME}#A{a: 1;b: 1;}`, `${SAME}#A{a: 2;b: 2;}`] };
    const [mod, game] = [`${SAME}#A{a: 1;b: 2;}`, `${SAME}#A{a: 3;b: 3;}#New{a: 1;}`];
    expect(await run({ ...input, mod, game })).toMatchObject({ css: game, review: [{ decided: true }] });
    const grafted = await run({
      ...input,
      mod: { [SHEET]: mod, [LAYOUT]: hud("") },
      game: { [SHEET]: game, [LAYOUT]: hud(panels("New")) },
    });
    expect(grafted).toMatchObject({ css: game, xml: expect.stringContaining('id="New"') });
  });
});

describe("two mods", () => {
  const both = (mods, more = {}) => run({ past: [SAME], game: SAME, mods, ...more });

  test("both take effect in one rule", async () => {
    const result = await both([SAME.replace("a: 0", "a: 1"), SAME.replace("a: 0;", "a: 0;b: 2;")]);
    expect(result).toMatchObject({ css: SAME.replace("a: 0;", "a: 1;b: 2;"), review: [] });
  });

  test("the same declaration is a question, even when one mod sets it in a rule of its own", async () => {
    const mods = [SAME.replace("a: 0", "a: 1"), `${SAME}.x{a: 2;b: 2;}`];
    const result = await both(mods);
    expect(result).toMatchObject({ css: `${mods[0]}.x{b: 2;}`, review: [{ key: `conflict:${SHEET}:.x [a]` }] });
    expect((await both(mods, { answers: { [result.review[0].key]: "b" } })).css).toBe(mods[1]);
  });

  test("many conflicts are one question", async () => {
    const many = (value) => `${SAME}#A{${Array.from({ length: 20 }, (_, index) => `p${index}: ${value};`).join("")}}`;
    expect((await both([many(1), many(2)])).review).toMatchObject([{ details: [{ count: 20 }] }]);
  });

  test("two sheets that each import a bundled copy are merged", async () => {
    const wrapper = (rule) => ({ [SHEET]: importOf(COPY) + rule, [COPY]: SAME });
    expect((await both([wrapper("#A{a: 1;}"), wrapper("#B{b: 1;}")])).css).toBe(`${SAME}#B{b: 1;}#A{a: 1;}`);
  });

  test("a first copy that is today's has no repair to its name, and an old one has", async () => {
    const today = `${SAME}#New{a: 1;}`;
    const said = async (first) => {
      const { css, repairs } = await run({ past: [SAME], game: today, mods: [first, SAME.replace("a: 0", "a: 1")] });
      expect(css).toBe(today.replace("a: 0", "a: 1"));
      return repairs.map(({ mod, message }) => `${mod}: ${message}`);
    };
    const carried = "b: Carries the author's 1 change onto today's hud.vcss_c.";
    expect(await said(today)).toEqual([carried]);
    expect(await said(SAME)).toEqual([
      "a: Replaces an old copy of hud.vcss_c with today's, and adds the changes of b.",
      carried,
    ]);
  });

  test("each of two authors is told of the other's changes", async () => {
    const { repairs } = await both([`${SAME}#A{a: 1;}`, `${SAME}#B{b: 1;}`]);
    expect(repairs.map(({ message }) => message.split(", ")[1])).toEqual([
      "together with those of b.",
      "together with those of a.",
    ]);
  });
});

describe("a mod that replaces only another's bundled copy", () => {
  const addOn = { [COPY]: SAME.replace("a: 0", "a: own") };
  const wrapper = { [SHEET]: `${importOf(COPY)}#A{a: 1;}`, [COPY]: SAME };
  const plain = `${SAME}#B{b: 1;}`;
  const together = (...mods) => run({ past: [SAME], game: SAME, mods });

  test.each([
    ["is first", [addOn, wrapper, plain]],
    ["is first and not fixed", [{ files: addOn, fixed: false }, wrapper, plain]],
    ["is merged into it", [wrapper, addOn, plain]],
  ])("keeps its effect when it %s, since the import stays", async (_, mods) => {
    const { css, findings } = await together(...mods);
    expect(css).toBeUndefined();
    expect(findings).toMatchObject([{ mod: "c", code: "overridden", message: expect.stringContaining("imports") }]);
  });

  test.each([
    ["is last and not fixed", [wrapper, plain, { files: addOn, fixed: false }]],
    ["is not imported by the first sheet", [plain, wrapper, addOn]],
  ])("is no obstacle to a merge when it %s", async (_, mods) => {
    expect((await together(...mods)).css).toMatch(/(?=.*#A\{)(?=.*#B\{)/);
  });
});
