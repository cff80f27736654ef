import { styleOf } from "@modmend/fixtures/panorama";
import { describe, expect, test } from "vitest";
import { hudReferences, layoutMask, missingPanel } from "../index.js";
import { hud, LAYOUT, panels, run, SHEET, xml } from "../test/scene.js";

const box = (id, inner) => `<Panel id="${id}">${inner}</Panel>`;
const snippet = (name, inner) => `<snippet name="${name}"><Panel>${inner}</Panel></snippet>`;
const hidden = (id) => `<Panel id="${id}" style="visibility: collapse;"/>`;

describe("with no baseline", () => {
  test.each([
    ["grafts in order", panels("A", "Own", "C"), panels("First", "A", "B", "C"), panels("First", "A", "B", "Own", "C")],
    [
      "grafts a whole subtree",
      panels("A"),
      box("A", box("B", '<Label text="x"/>')),
      box("A", box("B", '<Label text="x"/>')),
    ],
    [
      "follows an ancestor that the mod has moved",
      box("Own", panels("A")),
      box("A", panels("B")),
      box("Own", box("A", panels("B"))),
    ],
    [
      "moves a panel into its new wrapper",
      '<Panel id="A" own="1"/>',
      box("W", panels("A")),
      box("W", '<Panel id="A" own="1"/>'),
    ],
    [
      "never moves a panel into itself",
      box("B", panels("A")),
      box("A", box("W", panels("B"))),
      box("B", box("A", panels("W"))),
    ],
    ["retypes in place", box("A", panels("Own")), '<Button id="A"/>', `<Button id="A">${panels("Own")}</Button>`],
    [
      "names a panel that has gained an id",
      '<Label class="x" own="1"/>',
      '<Label class="x" id="A"/>',
      '<Label class="x" own="1" id="A"/>',
    ],
    [
      "repeats an id only as today's layout does",
      box("L", panels("X")),
      box("L", panels("X")) + box("R", panels("X")),
      box("L", panels("X")) + box("R", panels("X")),
    ],
    ["matches ids by case", panels("chat"), panels("Chat"), panels("chat", "Chat")],
  ])("%s", async (_, mod, game, expected) => {
    const result = await run({ mod: hud(mod), game: hud(game), rules: [missingPanel] });
    expect(result).toMatchObject({ xml: xml(hud(expected)), findings: [] });
    expect(result.review.filter(({ key }) => !key.startsWith("panels:"))).toEqual([]);
  });

  test("adds snippets, ids inside snippets and today's scripts, and names them all", async () => {
    const scripts = ["panorama/scripts/hud.vts_c"];
    const today = { scripts, snippets: snippet("Old", panels("In", "A")) + snippet("New", "") };
    const result = await run({
      mod: hud(panels("A"), { snippets: snippet("Old", panels("In")) }),
      game: hud(panels("A", "B"), today),
    });
    expect(result.xml).toBe(xml(hud(panels("A", "B"), today)));
    expect(result.repairs).toMatchObject([{ rule: "hud/missing-panel", symptom: "crashRisk" }]);
    expect(result.repairs[0].message).toMatch(
      /the game may exit.* 2 missing panels: B, Old\/A\. .*1 missing snippet: New\./,
    );
  });

  test("is silent on a layout that lacks nothing, and on one of the mod's own", async () => {
    const mod = { [LAYOUT]: hud(panels("Own", "A")), "panorama/layout/own.vxml_c": hud("") };
    expect(await run({ mod, game: hud(panels("A")) })).toMatchObject({ repairs: [], findings: [], review: [] });
  });

  test("is skipped with no game, and says what is needed with only a game summary", async () => {
    expect((await run({ mod: hud(panels("A")) })).skipped.map(({ rule }) => rule)).toContain("hud/missing-panel");
    const result = await run({ mod: hud(panels("A")), game: hud(panels("A", "B")), baselineOnly: true });
    expect(result.repairs).toMatchObject([{ outputs: [], message: expect.stringContaining("1 missing panel: B") }]);
  });
});

describe("an author's deletion", () => {
  const past = [hud(panels("A", "B", "Gone")), hud(panels("A", "B", "Gone", "C"))];

  test("stays in a current layout, as information", async () => {
    const result = await run({ past, mod: hud(panels("A", "B", "C")), game: past[1] });
    expect(result).toMatchObject({ repairs: [], findings: [{ code: "panel-omitted", severity: "info" }] });
  });

  test("comes back collapsed, for a player, in a current layout whose mod is out of date elsewhere", async () => {
    const [layout, rules] = [hud(panels("A", "B", "Gone")), "#A{a: 1;}#B{a: 1;}"];
    const builds = [rules, `${rules}#New{a: 1;}`].map((sheet) => ({ [LAYOUT]: layout, [SHEET]: sheet }));
    const input = { past: builds, game: builds[1], mod: { [LAYOUT]: hud(panels("A", "B")), [SHEET]: rules } };
    expect((await run(input)).xml).toBe(xml(hud(panels("A", "B") + hidden("Gone"))));
    expect((await run({ ...input, audience: "author" })).xml).toBeUndefined();
  });

  test("comes back collapsed in a stale layout, while a new panel comes as it is", async () => {
    const result = await run({ past, mod: hud(panels("A", "B")), game: past[1] });
    expect(result.xml).toBe(xml(hud(panels("A", "B") + hidden("Gone") + panels("C"))));
  });

  test("is not assumed of a panel that only the newer of two plausible builds had", async () => {
    const game = hud(panels("A", "B", "C", "D"));
    const result = await run({ past: [hud(panels("A")), game], mod: hud(panels("A", "B", "C")), game });
    expect(result.xml).toBe(xml(game));
  });

  test("is not assumed when only today's layout has been seen", async () => {
    expect((await run({ past: [past[1]], mod: past[0], game: past[1], isWhole: false })).xml).toBe(xml(past[1]));
  });

  test("is not trusted in a layout that may be older than history", async () => {
    const game = hud(panels("A", "B", "C"));
    const result = await run({
      past: [hud(panels("A", "B", "C", "Old")), game],
      mod: hud(panels("A", "B")),
      game,
      isWhole: false,
    });
    expect(result.xml).toBe(xml(game));
  });

  test("comes back collapsed although the game has since retyped the panel", async () => {
    const game = hud(`${panels("A", "B")}<Image id="Gone"/>${panels("C")}`);
    const result = await run({
      past: [past[0]],
      base: { build: "7001" },
      build: "7100",
      mod: hud(panels("A", "B")),
      game,
    });
    expect(result).toMatchObject({
      xml: xml(game.replace('"Gone"', '"Gone" style="visibility: collapse;"')),
      review: [],
    });
  });

  test("comes back in its own row, among unnamed rows that the author has mixed up", async () => {
    const row = (inner) => `<Panel class="row">${inner}</Panel>`;
    const tick = (id, inner = "") => `<Toggle id="${id}" class="tick" text="${id}" on="${id}">${inner}</Toggle>`;
    const old = row(tick("A") + tick("B")) + row(tick("C") + tick("D"));
    const [first, last] = [row('<Toggle id="B"/>'), tick("D", tick("A"))];
    const result = await run({ past: [hud(old)], mod: hud(first + row(last)), game: hud(old + panels("New")) });
    const back = tick("C").replace(">", ' style="visibility: collapse;">');
    expect(result.xml).toBe(xml(hud(first + row(back + last) + panels("New"))));
  });

  test("of a wrapper leaves what it held in sight", async () => {
    const old = box("W", panels("A", "B"));
    const result = await run({ past: [hud(old)], mod: hud(panels("A", "B")), game: hud(old + panels("New")) });
    expect(result.xml).toBe(xml(hud(hidden("W") + panels("New", "A", "B"))));
  });

  test("of a panel's type is asked about before it is undone", async () => {
    const result = await run({ past, mod: hud(`<Button id="A"/>${panels("B", "Gone")}`), game: past[1] });
    expect(result).toMatchObject({ xml: xml(past[1]), review: [{ default: "vanilla" }] });
  });
});

describe("style rules", () => {
  const layouts = { mod: hud(panels("A")), game: hud(`${panels("A")}<Draft id="Draft" class="wide"/>`) };
  const today =
    "@define dim: 0.5;#A{width: 2px;}#A,#Draft{opacity: dim;}.open .wide{animation-name: in;}Draft{height: 100%;}@keyframes 'in'{0%{opacity: 0;}}#Z{width: 1px;}";
  // With these, no mod's sheet is mostly a copy, which would get all of today's rules.
  const unrelated = [..."abcdef"].map((name) => `.unrelated-${name}{}`).join("");
  const game = { [LAYOUT]: layouts.game, [SHEET]: today + unrelated };
  const rules = "#Draft{opacity: dim;}.open .wide{animation-name: in;}Draft{height: 100%;}";
  const definitions = "@define dim: 0.5;@keyframes 'in'{0%{opacity: 0;}}";

  test("come with a graft, with what they need, and nothing else in the sheet changes", async () => {
    const result = await run({ mod: { [LAYOUT]: layouts.mod, [SHEET]: "#A{width:1px;}.own{}" }, game });
    expect(result.css).toBe(`${definitions}#A{width:1px;}${rules}.own{}`);
  });

  test("are not brought where the winning sheets have them", async () => {
    expect((await run({ mod: layouts.mod, game })).css).toBeUndefined();
    const result = await run({
      mod: { [LAYOUT]: layouts.mod, [SHEET]: `${definitions}${rules.replace("100%", "5%")}` },
      game,
    });
    expect(result.css).toBeUndefined();
  });

  test("reach the sheet of another fixed mod, but not of one that is not fixed", async () => {
    expect((await run({ mods: [layouts.mod, ".b{}"], game })).css).toContain(rules);
    const result = await run({ mods: [layouts.mod, { files: ".b{}", fixed: false }], game });
    expect(result).toMatchObject({ xml: xml(layouts.game), css: undefined, codes: ["styles-missing"] });
  });

  test("bring the include that has them, before the author's own, and no other", async () => {
    const [needed, other, own] = ["needed", "other", "own"].map((name) => `panorama/styles/${name}.vcss_c`);
    const result = await run({
      mod: { [LAYOUT]: hud(panels("A"), { styles: [SHEET, own] }), [own]: "" },
      game: {
        [LAYOUT]: hud(panels("A", "B"), { styles: [SHEET, needed, other] }),
        [needed]: "#B{width: 1px;}",
        [other]: "#Z{width: 1px;}",
      },
    });
    expect(result.xml).toBe(xml(hud(panels("A", "B"), { styles: [SHEET, needed, own] })));
  });

  test("go into the author's own sheet where that has replaced the game's include", async () => {
    const own = "panorama/styles/own.vcss_c";
    const mod = { [LAYOUT]: hud(panels("A"), { styles: [own] }), [own]: "" };
    const result = await run({ past: [layouts.mod], mod, game });
    expect(styleOf(result.files.get(own))).toBe(definitions + rules);
  });
});

describe("masking", () => {
  const game = hud(panels("A", "B"));
  const key = `mask:${LAYOUT}:a`;
  const rules = [missingPanel, layoutMask, hudReferences];

  test.each([
    ["no-top-panel", "<root/>"],
    ["unrelated-layout", hud(panels("Own"), { top: "Shop" })],
    ["unreadable", { [LAYOUT]: new TextEncoder().encode("<root>not compiled</root>") }],
  ])("is the default after %s, and can be declined", async (code, mod) => {
    const masked = await run({ mod, game, rules });
    expect(masked).toMatchObject({
      xml: xml(game),
      codes: ["masked"],
      review: [{ kind: "mask", key, default: "mask" }],
    });
    expect(masked.review[0].message).toMatch(/^The game may exit .* you lose /);
    const kept = await run({ mod, game, rules, answers: { [key]: "keep" } });
    expect(kept).toMatchObject({ xml: undefined, codes: [code] });
    expect([...kept.findings, ...kept.refusals][0].symptom).toBe("crashRisk");
  });

  test("follows a graft that would leave an id out", async () => {
    const named = (id, inner) => hud(inner).replace("<Hud>", `<Hud id="${id}">`);
    const input = { mod: named("B", ""), game: named("A", panels("B")) };
    expect((await run({ ...input, rules: [missingPanel] })).codes).toEqual(["graft-incomplete"]);
    expect((await run(input)).codes).toEqual(["masked"]);
  });

  test("lists what is lost, for a layout that includes a file that nothing provides", async () => {
    const result = await run({
      mod: hud(panels("A", "B", "Own"), { styles: [SHEET, "panorama/styles/own.vcss_c"] }),
      game,
    });
    expect(result.codes).toEqual(["masked", "masked-include-missing"]);
    expect(result.review[0].details[0].items).toContain("#Own");
  });

  test("is not needed for an include that the game has retired", async () => {
    const old = hud(panels("A", "B"), { styles: [SHEET, "panorama/styles/old.vcss_c"] });
    const result = await run({ past: [old], mod: old, game, rules });
    expect(result).toMatchObject({
      xml: xml(game),
      review: [],
      repairs: [{ rule: "hud/missing-panel", symptom: "crashRisk" }],
    });
  });
});
