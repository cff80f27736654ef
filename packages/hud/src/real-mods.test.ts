import { encodeUtf8 } from "@modmend/binary";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { snapshot } from "@modmend/fixtures/node";
import { layoutOf, panelIds, styleOf } from "@modmend/fixtures/panorama";
import { realPanoramaFiles } from "@modmend/fixtures/panorama/corpus";
import { emptyHistory } from "@modmend/history";
import { bundledHistory } from "@modmend/history/bundled";
import { writeResource } from "@modmend/resource";
import { compileScript, printLayoutXml } from "@modmend/resource/panorama";
import { runRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { hudHistory, hudRules } from "./index.js";
import { parseSheet, printSheet } from "./style/sheet.js";
import { LAYOUT, SHEET } from "./test/scene.js";

describe.skipIf(!hasCorpus())("real mods", () => {
  const gameAt = (build, only = /^panorama\//) => snapshot(build, { only });
  const digestOf = (bytes, path) => hudHistory.snapshot(bytes, path).fingerprint.digest;

  test.each([
    ["with history", bundledHistory()],
    ["with none", emptyHistory],
  ])("hantu-hud gets its 17 missing ids on 6405 %s, and keeps its own", async (_, history) => {
    // The corpus lacks the mod's script.
    const script = { "panorama/scripts/rejuvnbufftimer.vjs_c": writeResource(compileScript("")) };
    const [mod, game] = [{ ...(await realPanoramaFiles())["hantu-hud"], ...script }, gameAt(6405)];
    const { files, repairs } = await runRule(hudRules, { mod, game: game.files, history });
    const [before, today, after] = [mod[LAYOUT], game.packed[LAYOUT], files.get(LAYOUT)].map(layoutOf);
    const missing = panelIds(today).filter((id) => !panelIds(before).includes(id));
    expect(missing).toHaveLength(17);
    expect(repairs.find(({ rule }) => rule === "hud/missing-panel").message).toContain(missing.join(", "));
    expect(panelIds(after)).toEqual(expect.arrayContaining([...panelIds(today), "Buff", "RejuvNum"]));
    expect(panelIds(after).filter((id) => id === "Chat")).toHaveLength(1);
    expect(printLayoutXml(after)).toContain("s2r://panorama/scripts/rejuvnbufftimer.vjs_c");
    const sheets = [SHEET, "panorama/styles/base/hud.vcss_c"].map((path) => styleOf(files.get(path) ?? mod[path]));
    expect(sheets.join("")).toMatch(/[},]#ItemDraft\{[^}]*(opacity: 0|visibility: collapse)/);
  });

  test("layouts that lack no id raise no crash risk, and a redesign's omissions are information for its author", async () => {
    const real = await realPanoramaFiles();
    const mod = { ...real["qol-lite-1.4"], ...real["hantu-health-bar"], ...real["purple-hand-hero-draft"] };
    const { repairs, findings, files } = await runRule(hudRules, {
      mod,
      game: gameAt(6405).files,
      history: bundledHistory(),
      audience: "author",
    });
    expect([...repairs, ...findings].filter(({ symptom }) => symptom === "crashRisk")).toEqual([]);
    expect(findings.filter(({ impact }) => impact === "defect")).toEqual([]);
    const omitting = findings.filter(({ code }) => code === "panel-omitted").map(({ resource }) => resource);
    expect(omitting).toEqual(["panorama/layout/hud_hero_testing.vxml_c", "panorama/layout/hud_paused.vxml_c"]);
    expect(omitting.filter((path) => files.has(path))).toEqual([]);
  });

  test("a game summary gives the game's findings and repairs, and a repaired mod needs no more", async () => {
    const real = await realPanoramaFiles();
    const mod = { ...real["hantu-hud"], ...real["hantu-health-bar"] };
    const game = gameAt(
      6405,
      /\/(hud|hud_health|hud_common|npc_icons|citadel_base_styles|unit_status\w*)\.(xml|css)$/,
    ).files;
    const said = ({ repairs, findings, baselines, review }) => ({
      repairs: repairs.map(({ outputs: _, ...repair }) => repair),
      questions: review.map(({ key }) => key),
      findings,
      baselines,
    });
    const input = { mod, game, history: bundledHistory() };
    const whole = said(await testRule(hudRules, input));
    expect(whole.repairs.length).toBeGreaterThan(3);
    expect(said(await testRule(hudRules, { ...input, baselineOnly: true }))).toEqual(whole);
  });

  test("a mod of today's own files is silent", async () => {
    const game = gameAt(6405, /^panorama\/\w+\/(hud_[a-h]\w*|hud)\./).packed;
    const result = await runRule(hudRules, { mod: game, game, history: bundledHistory() });
    expect(result).toMatchObject({ repairs: [], findings: [], review: [], edits: [] });
    expect(result.baselines.length).toBeGreaterThan(30);
  });

  test("a sheet that Valve's compiler minified has the fingerprint of its decompiled text", async () => {
    const compiled = (await realPanoramaFiles())["qol-lite-1.4"]["panorama/styles/base/hud.vcss_c"];
    const source = (build) => digestOf(gameAt(build).sources["panorama/styles/hud.css"], "hud.css");
    expect(digestOf(compiled, SHEET)).toBe(source(6405));
    expect(digestOf(compiled, SHEET)).not.toBe(source(6135));
  });

  test("a compiled layout has the fingerprint of its XML", async () => {
    const path = "panorama/layout/citadel_ui_modified_stats_panel";
    const compiled = (await realPanoramaFiles())["qol-lite-1.4"][`${path}.vxml_c`];
    expect(digestOf(compiled, `${path}.vxml_c`)).toBe(digestOf(gameAt(6405).sources[`${path}.xml`], `${path}.xml`));
    expect(digestOf(encodeUtf8("<root/>"), `${path}.xml`)).not.toBe(digestOf(compiled, `${path}.vxml_c`));
  });

  test("every sheet of 6405 and of the mods is printed back with nothing but white space changed", async () => {
    const vanilla = Object.entries(gameAt(6405).sources).filter(([path]) => path.endsWith(".css"));
    const modded = Object.values(await realPanoramaFiles())
      .flatMap(Object.entries)
      .filter(([path]) => path.endsWith(".vcss_c"));
    const sheets = [
      ...vanilla.map(([, bytes]) => new TextDecoder().decode(bytes).replace(/^.*\n/, "")),
      ...modded.map(([, bytes]) => styleOf(bytes)),
    ];
    const squeeze = (css) => css.replace(/\s/g, "");
    expect(sheets).toHaveLength(459 + 38);
    expect(
      sheets.filter((css) => squeeze(printSheet(parseSheet(css))) !== squeeze(css)).map((css) => css.slice(0, 80)),
    ).toEqual([]);
  });
});
