import { readFileSync } from "node:fs";
import { runRule } from "@modmend/rule";
import { editListsFile } from "@modmend/rule/internal";
import { describe, expect, test } from "vitest";
import { hudRules } from "../index.js";
import { files, historyOf, hud, LAYOUT, panels, run, SHEET, xml } from "../test/scene.js";

const hidden = (id) => `<Panel id="${id}" style="visibility: collapse;"/>`;

describe("a panel that may be new or deleted", () => {
  const key = `panels:${LAYOUT}:a`;
  const [mod, game] = [hud(panels("A", "Own")), hud(panels("A", "B"))];
  const asked = [{ kind: "baseline", key, default: "show", decided: true, details: [{ items: ["B"] }] }];

  test("is asked about without a baseline, and is added whatever the answer", async () => {
    expect(await run({ mod, game })).toMatchObject({ review: asked, xml: xml(hud(panels("A", "B", "Own"))) });
    const result = await run({ mod, game, answers: { [key]: "hide" } });
    expect(result.xml).toBe(xml(hud(panels("A") + hidden("B") + panels("Own"))));
  });

  test("stays out of sight after a later patch, whose own panel is shown", async () => {
    const memo = readFileSync(new URL("../../samples/answered-panels-1.txt", import.meta.url), "utf8");
    expect((await run({ mod, game })).review[0].memo).toBe(memo);
    const result = await run({ mod, game: hud(panels("A", "B", "C")), answers: { [key]: { option: "hide", memo } } });
    expect(result.xml).toBe(xml(hud(panels("A") + hidden("B") + panels("C", "Own"))));
  });

  test("is asked about when deleting it from one past version gives another", async () => {
    const input = { past: [hud(panels("A")), game], mod, game: hud(panels("C", "A", "B")) };
    expect(await run(input)).toMatchObject({ review: asked, xml: xml(hud(panels("C", "A", "B", "Own"))) });
    const result = await run({ ...input, answers: { [key]: "hide" } });
    expect(result.xml).toBe(xml(hud(panels("C", "A") + hidden("B") + panels("Own"))));
  });

  test.each([
    ["its patch changed more", { past: [hud(panels("A")), hud(`<Panel id="A" new="1"/>${panels("B")}`)] }],
    ["the latest patch added it", { past: [hud(panels("A"))], game }],
    ["the base is declared", { past: [hud(panels("A")), game], base: { build: "7001" }, build: "7100" }],
    ["it wraps the mod's own", { game: hud(`<Panel id="W">${panels("A")}</Panel>`) }],
  ])("is not asked about when %s", async (_, input) => {
    const result = await run({ mod, game: hud(panels("C", "A", "B")), ...input });
    expect(result).toMatchObject({ review: [], xml: expect.any(String) });
  });
});

describe("an author's sheet that nothing provides", () => {
  const own = "panorama/styles/own.vcss_c";
  const key = `includes:${LAYOUT}:a`;
  const old = '<Label id="A" text="1"/>';
  const mod = hud(old + panels("Own"), { styles: [SHEET, own] });

  test.each([
    ["grafted", old + panels("New")],
    ["only replayed", '<Label id="A" text="2"/>'],
  ])("is dropped from a layout that is %s, so that its export needs nothing more", async (_, today) => {
    const input = { past: [hud(old)], game: hud(today) };
    const result = await run({ ...input, mod });
    expect(result).toMatchObject({
      xml: xml(hud(today + panels("Own"))),
      codes: [],
      review: [{ key, default: "drop", decided: true, details: [{ items: [own] }] }],
    });
    const list = editListsFile(result.outputs);
    const exported = await run({ ...input, mod: { [LAYOUT]: result.files.get(LAYOUT), [list.path]: list.bytes } });
    expect(exported).toMatchObject({ repairs: [], review: [], findings: [] });
  });

  test("stays when that is the answer, as a crash risk", async () => {
    const result = await runRule(hudRules, {
      mods: [{ id: "a", files: files(mod) }],
      game: files({ [LAYOUT]: hud(old + panels("New")), [SHEET]: "" }),
      history: historyOf([hud(old)]),
      answers: { [key]: "keep" },
    });
    expect(result.findings).toMatchObject([{ code: "include-missing", place: own, symptom: "crashRisk" }]);
  });

  test("stays unasked when another mod has it", async () => {
    const result = await run({ past: [hud(old)], mods: [mod, { [own]: "" }], game: hud(old + panels("New")) });
    expect(result).toMatchObject({ review: [], xml: expect.stringContaining(own) });
  });
});
