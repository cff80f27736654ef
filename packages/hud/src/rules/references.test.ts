import { writeResource } from "@modmend/resource";
import { compileScript } from "@modmend/resource/panorama";
import { expect, test } from "vitest";
import { hudReferences } from "../index.js";
import { hud, LAYOUT, panels, run, SHEET } from "../test/scene.js";

const SCRIPT = "panorama/scripts/clock.vjs_c";
const ICON = "panorama/images/clock_png.vtex_c";
const script = () => writeResource(compileScript("throw 1;"));
const image = (url) => `<Image src="${url}"/>`;
const check = (input) => run({ game: hud(""), rules: [hudReferences], audience: "author", ...input });

test.each([
  [
    "a sheet",
    hud("", { styles: ["panorama/styles/hub.vcss_c"] }),
    { code: "include-missing", symptom: "crashRisk", nearest: [SHEET] },
  ],
  ["a script", hud("", { scripts: [SCRIPT] }), { code: "include-missing", place: SCRIPT, impact: "defect" }],
  ["an import", '@import url("s2r://panorama/styles/gone.vcss_c");', { code: "import-missing", symptom: "interface" }],
  [
    "a layout's image",
    hud(image("s2r://panorama/images/clock_png.vtex")),
    { code: "image-missing", place: ICON, impact: "symptom" },
  ],
  [
    "a sheet's image",
    '#A{background-image: url("s2r://Panorama/Images/clock_png.vtex");}',
    { code: "image-missing", place: ICON },
  ],
])("reports %s that is gone, with a game and with a game summary", async (_, mod, finding) => {
  const { findings } = await check({ mod });
  expect(findings).toMatchObject([finding]);
  expect((await check({ mod, baselineOnly: true })).findings).toEqual(findings);
});

test.each([
  ["another mod has", { mods: [hud("", { scripts: [SCRIPT] }), { [SCRIPT]: script() }] }],
  ["the game's own layout lacks too", { mod: hud("", { scripts: [SCRIPT] }), game: hud("", { scripts: [SCRIPT] }) }],
  [
    "is no file",
    { mod: hud(image("panel://Scene") + image("s2r://panorama/{s:icon}.vtex") + image("file://{resources}/a.webm")) },
  ],
  ["is named by its source", { mod: { [LAYOUT]: hud(image("s2r://panorama/a.svg")), "panorama/a.vsvg_c": script() } }],
])("is silent on what %s", async (_, input) => {
  expect((await check(input)).findings).toEqual([]);
});

test.each([
  ["dropped by a graft", panels("A"), []],
  ["masked", panels("A", "B"), ["masked", "masked-include-missing"]],
])("an include that is %s is no crash risk, with a game and with a game summary", async (_, own, codes) => {
  const input = { game: hud(panels("A", "B")), mod: hud(own, { styles: [SHEET, "panorama/styles/own.vcss_c"] }) };
  expect((await run(input)).codes).toEqual(codes);
  expect((await run({ ...input, baselineOnly: true })).codes).toEqual(codes);
  expect((await check(input)).codes).toEqual(["include-missing"]);
});

test("a long run of missing images is one finding after the first few", async () => {
  const images = Array.from({ length: 12 }, (_, index) => image(`s2r://panorama/images/${index}_png.vtex`));
  const { findings } = await check({ mod: hud(images.join("")) });
  expect(findings.map(({ code }) => code)).toEqual([...Array(3).fill("image-missing"), "more-images-missing"]);
  expect(findings[3].message).toContain("9 more images");
});

test("a layout that nothing loads is no risk", async () => {
  const mod = { "panorama/layout/unused.vxml_c": hud("", { scripts: [SCRIPT] }) };
  expect((await check({ mod })).findings).toMatchObject([{ code: "include-missing", severity: "info" }]);
});

test("says when a script replaces the game's, and never writes it", async () => {
  const result = await run({ mod: { [SCRIPT]: script() }, game: { [SCRIPT]: script() } });
  expect(result).toMatchObject({ repairs: [], findings: [{ code: "script-replaced", severity: "info" }] });
  expect((await run({ mod: { [SCRIPT]: script() }, game: hud("") })).findings).toEqual([]);
});
