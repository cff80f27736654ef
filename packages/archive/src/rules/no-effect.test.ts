import { memoryFiles } from "@modmend/binary";
import { compileFiles } from "@modmend/fixtures";
import { buildEvents, buildParticle } from "@modmend/fixtures/assets";
import { defineRule, runRule } from "@modmend/rule";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import {
  codes,
  HEROES,
  heroArt,
  heroTable,
  historyWith,
  material,
  NEW,
  naming,
  OLD,
  reworkedGame,
  table,
  text,
  texture,
  watched,
  without,
} from "../test/art.js";
import { noEffect } from "./no-effect.js";

const run = (mod, input = {}) => testRule(noEffect, { mod, game: reworkedGame, ...input });
const sound = naming("x.vsnd");
const SILENT = { findings: [], skipped: [] };

describe("paths that the game lacks", () => {
  test("a mod with none that loads needs an update, with the symptom of its kind", async () => {
    expect((await run({ "sounds/gone.vsnd_c": sound, "readme.txt": text("hi") })).findings).toMatchObject([
      { code: "nothing-loaded", severity: "error", impact: "defect", symptom: "sound" },
      { code: "unknown-path", resource: "sounds/gone.vsnd_c", impact: "none" },
    ]);
  });

  test("one dead file beside a live one is only information", async () => {
    const { findings } = await run({ "sounds/gone.vsnd_c": sound, "sounds/step.vsnd_c": sound });
    expect(findings).toMatchObject([{ code: "unknown-path", severity: "info" }]);
  });

  test.each([
    ["an extra folder", "my_mod/sounds/step.vsnd_c"],
    ["another folder", "sounds/old/step.vsnd_c"],
    ["a misspelling", "sounds/stpe.vsnd_c"],
  ])("an author is told the path meant, after %s", async (_, path) => {
    const { findings } = await run({ [path]: sound }, { audience: "author" });
    expect(findings[1].nearest).toEqual(["sounds/step.vsnd_c"]);
  });

  test("bundled default textures do not keep a dead mod alive, and are no dead mod by themselves", async () => {
    const bundled = { "materials/default/default_mask_tga_1.vtex_c": texture() };
    const game = { ...reworkedGame, ...bundled };
    expect(codes(await run({ ...bundled, "materials/gone.vmat_c": material() }, { game }))).toContain("nothing-loaded");
    expect(await run(bundled, { game })).toMatchObject(SILENT);
  });

  test.each([
    ["only sources", { "scripts/heroes.vdata": text("{}") }, "nothing-compiled"],
    ["only notes", { "readme.txt": text("hi"), "desktop.ini": text("") }, "empty"],
  ])("%s is a defect even with no game", async (_, mod, code) => {
    expect((await run(mod, { game: undefined })).findings).toMatchObject([{ code, impact: "defect" }]);
  });

  const layout = (body) => compileFiles({ "panorama/layout/hud.xml": `<root>${body}<Panel /></root>` });
  const style = (css, name = "hud") => compileFiles({ [`panorama/styles/${name}.css`]: css });
  const script = (code) => compileFiles({ "panorama/scripts/hud.js": code });
  const events = (file) => compileFiles({ "soundevents/ui.vsndevts": `{ Click = { vsnd_files = "${file}" } }` });
  const game = {
    ...reworkedGame,
    ...layout(""),
    ...style("a{}"),
    ...script(""),
    ...events("sounds/step.vsnd"),
    "particles/a.vpcf_c": naming(),
  };
  const [NEW_SOUND, NEW_STYLE] = ["sounds/mine.vsnd_c", "panorama/styles/mine.vcss_c"];

  test.each([
    ["a sound event", events("sounds/mine.vsnd"), { [NEW_SOUND]: sound }],
    ["a layout", layout('<styles><include src="s2r://panorama/styles/mine.vcss_c" /></styles>'), style("b{}", "mine")],
    ["a style", style('@import url("s2r://panorama/styles/mine.vcss_c");'), style("b{}", "mine")],
    ["a string in a script", script('play("sounds/mine.vsnd")'), { [NEW_SOUND]: sound }],
    ["a script that may build the name", script('load("styles/" + name)'), style("b{}", "mine")],
    [
      "a table",
      { "scripts/misc.vdata_c": table({ row: { m_effect: "particles/mine.vpcf" } }) },
      { "particles/mine.vpcf_c": naming() },
    ],
    [
      "a chain of references",
      { "particles/a.vpcf_c": naming("m.vmat") },
      { "m.vmat_c": material("t.vtex_c"), "t.vtex_c": texture() },
    ],
    [
      "sound events that cannot be read",
      { "soundevents/ui.vsndevts_c": text("not compiled at all") },
      { [NEW_SOUND]: sound },
    ],
    ["a map", { "maps/mine.vpk": text("") }, { "m.vmat_c": material() }],
  ])("a new file is loaded through %s, and not without it", async (_, link, files) => {
    expect(await run({ ...link, ...files }, { game })).toMatchObject(SILENT);
    expect(codes(await run(files, { game }))).toContain("nothing-loaded");
  });

  test("unreadable sound events cannot stand for a style", async () => {
    const mod = { "soundevents/ui.vsndevts_c": text("not compiled at all"), ...style("b{}", "mine") };
    expect((await run(mod, { game })).findings).toMatchObject([{ resource: NEW_STYLE }]);
  });

  test("dead files do not keep each other alive", async () => {
    expect(codes(await run({ "a.vmdl_c": naming("b.vmdl"), "b.vmdl_c": naming("a.vmdl") }))).toContain(
      "nothing-loaded",
    );
  });

  test.each([
    "resource/localization/citadel_main/citadel_main_turkish.txt",
    "panorama/fonts/a.ttf",
    "soundevents/hero/new.vsndevts_c",
    "scripts/new.vdata_c",
    "something/unheard_of.vnew_c",
  ])("%s is loaded by convention", async (path) => {
    expect(await run({ [path]: naming() })).toMatchObject(SILENT);
  });

  test.each([false, true])(
    "the game's own event can name a sound that is gone (baseline: %s)",
    async (baselineOnly) => {
      const input = { game: { ...game, ...events("sounds/ui/click.vsnd") }, baselineOnly };
      expect(await run({ "sounds/ui/click.vsnd_c": sound }, input)).toMatchObject(SILENT);
      expect(codes(await run({ "sounds/ui/clack.vsnd_c": sound }, input))).toContain("nothing-loaded");
    },
  );

  test("an add-on is loaded through its main mod, and a hidden table still vouches for its mod's files", async () => {
    const main = { id: "main", fixed: false, files: events("sounds/mine.vsnd") };
    expect(await run({ [NEW_SOUND]: sound }, { game, mods: [main] })).toMatchObject(SILENT);
    const mods = [
      { ...main, files: events("sounds/step.vsnd") },
      { id: "late", files: { ...main.files, [NEW_SOUND]: sound } },
    ];
    expect(await run(undefined, { game, mods })).toMatchObject(SILENT);
  });

  test.each([
    ["no game", undefined, "the installed game"],
    [
      "a game with no sounds at all",
      without(reworkedGame, "sounds/step.vsnd_c"),
      expect.stringContaining("no .vsnd_c files"),
    ],
  ])("with %s it is skipped, and neither passed nor accused", async (_, game, needs) => {
    const result = await run({ [NEW_SOUND]: sound }, { game });
    expect(result).toMatchObject({ findings: [], checked: [], skipped: [{ needs, decisive: true }] });
  });

  test("a baseline file gives the game's findings", async () => {
    const mod = { "sounds/gone.vsnd_c": sound, [`${NEW}/renamed.vtex_c`]: texture() };
    const [full, summary] = [await run(mod), await run(mod, { baselineOnly: true })];
    expect(codes(full)).toEqual(["hero-unaffected", "unknown-path", "unknown-path"]);
    expect(summary.findings).toEqual(full.findings);
  });
});

describe("files that the game has kept", () => {
  const gold = { [`${OLD}/body.vmat_c`]: material(`${OLD}/gold.vtex_c`), [`${OLD}/gold.vtex_c`]: texture(9) };
  const history = historyWith("hero_synth", `${OLD}/synth.vmdl`);

  test.each([
    ["with the old model", reworkedGame],
    ["without it", without(reworkedGame, `${OLD}/synth.vmdl_c`)],
  ])("a skin that its hero no longer loads is a defect, %s", async (_, game) => {
    const { findings } = await run(gold, { game, history });
    expect(findings).toMatchObject([
      { code: "hero-unaffected", impact: "defect", message: expect.stringContaining(`${NEW}/pocket.vmdl_c`) },
      { code: "retired", resource: `${OLD}/body.vmat_c` },
      { code: "unknown-path", resource: `${OLD}/gold.vtex_c` },
    ]);
  });

  test("a baseline file cannot tell what the hero uses, and says so", async () => {
    expect(await run(gold, { history, baselineOnly: true })).toMatchObject({ findings: [], skipped: [{}] });
  });

  test("a sound that still plays does not make that skin a working one", async () => {
    expect(codes(await run({ ...gold, "sounds/step.vsnd_c": sound }, { history }))).toContain("hero-unaffected");
  });

  test("a stray texture in a hero's folder does not condemn a sound mod", async () => {
    const mod = { [`${OLD}/stray.vtex_c`]: texture(), "sounds/step.vsnd_c": sound };
    expect(codes(await run(mod, { history }))).toEqual(["unknown-path"]);
  });

  test("history ties a folder to its hero where the name does not", async () => {
    const folder = "models/heroes_staging/prototype";
    const [game, mod] = [{ ...reworkedGame, ...heroArt(folder, "p") }, { [`${folder}/body.vtex_c`]: texture(9) }];
    expect(await run(mod, { game })).toMatchObject(SILENT);
    expect(codes(await run(mod, { game, history: historyWith("hero_synth", `${folder}/p.vmdl`) }))).toContain(
      "hero-unaffected",
    );
  });

  const usesOld = naming(`${OLD}/body.vmat`);
  test.each([
    ["the hero's current model", { [`${NEW}/pocket.vmdl_c`]: usesOld }],
    ["another hero's model", { "models/heroes_staging/haze/haze.vmdl_c": usesOld }],
    [
      "an ability's effect",
      {
        "scripts/abilities.vdata_c": table({ cloak: { m_fx: "particles/synth/a.vpcf" } }),
        "particles/synth/a.vpcf_c": usesOld,
      },
    ],
  ])("they are in use while %s leads to them", async (_, files) => {
    expect(await run(gold, { game: { ...reworkedGame, ...files }, history })).toMatchObject(SILENT);
  });

  test("they are in use when the mod's own table binds the old model", async () => {
    const mod = { ...gold, [HEROES]: heroTable({ hero_synth: `${OLD}/synth` }) };
    expect(await run(mod, { history })).toMatchObject(SILENT);
  });

  test.each([
    ["the hero's model cannot be read", gold, { [`${NEW}/pocket.vmdl_c`]: text("damaged") }],
    ["the old model never used them", gold, { [`${OLD}/synth.vmdl_c`]: naming() }],
    [
      "they lie beside a current model that does not name them",
      { [`${NEW}/prop.vmat_c`]: material() },
      { [`${NEW}/prop.vmat_c`]: material() },
    ],
  ])("it is left open when %s", async (_, mod, files) => {
    const result = await run(without(mod, `${OLD}/gold.vtex_c`), { game: { ...reworkedGame, ...files }, history });
    expect(result).toMatchObject({ findings: [], skipped: [{ decisive: true }] });
  });

  test("a recolour of the current model is silent", async () => {
    expect(await run({ [`${NEW}/body.vtex_c`]: texture(9) })).toMatchObject(SILENT);
  });

  test("a repair that moves the model serves it and all that it names, even while it is held back", async () => {
    const move = defineRule({
      ...noEffect,
      id: "test/move",
      scope: "resource",
      phase: "models",
      extensions: ["vmdl_c"],
      gather: ({ file }) => file.bytes(),
      judge: (content) => ({ outputs: [{ path: `${NEW}/pocket.vmdl_c`, content }], repairs: [{}] }),
    });
    const input = { mod: { ...gold, [`${OLD}/synth.vmdl_c`]: usesOld }, game: reworkedGame, history };
    expect(codes(await runRule(noEffect, input))).toContain("hero-unaffected");
    expect(codes(await runRule([move, noEffect], input))).toEqual([]);
    const mods = [{ id: "rival", fixed: false, files: { [`${NEW}/pocket.vmdl_c`]: naming() } }];
    expect(await runRule([move, noEffect], { ...input, mods })).toMatchObject({
      findings: [],
      blocked: [{ by: "rival" }],
    });
  });
});

describe("files that the game ships and no longer names", () => {
  const [OLD_TRACER, NEW_TRACER, SPARK] = ["old", "new", "spark"].map((it) => `particles/weapon_fx/haze/${it}.vpcf_c`);
  const effect = (...children) => buildParticle({ children: children.map((it) => it.slice(0, -2)) });
  const [STALE, CURRENT] = ["1a2b", "3c4d"].map((hash) => `models/props/urn/color_psd_${hash}.vtex_c`);
  const game = {
    ...reworkedGame,
    "scripts/abilities.vdata_c": table({
      gun: { m_tracer: NEW_TRACER.slice(0, -2), m_icon: "file://{images}/gun.psd" },
    }),
    [OLD_TRACER]: effect(SPARK),
    [NEW_TRACER]: effect(),
    [SPARK]: effect(),
    "models/props/urn/urn.vmat_c": material(CURRENT),
    [STALE]: texture(),
    [CURRENT]: texture(),
    "soundevents/ui.vsndevts_c": buildEvents({ Click: { track_2: { track_vsnd_files: ["Sounds/Click.vsnd"] } } }),
    "soundstacks/play.vsndstck_c": buildEvents({ play: { operators: [{ value: "sounds/default.vsnd" }] } }),
  };

  test.each([
    ["a tracer that the table has replaced", OLD_TRACER, effect()],
    ["the child of that tracer", SPARK, effect()],
    ["a texture that its material has replaced", STALE, texture()],
    ["a sound that no event plays", "sounds/step.vsnd_c", sound],
  ])("%s is dead", async (_, path, content) => {
    expect(codes(await run({ [path]: content }, { game }))).toEqual(["nothing-loaded", "unused"]);
  });

  test.each([
    ["the tracer that the table names", NEW_TRACER, {}],
    ["a child of that tracer", SPARK, { [NEW_TRACER]: effect(SPARK) }],
    ["a child of an effect that a map may start", SPARK, { "particles/environment/fire.vpcf_c": effect(SPARK) }],
    [
      "an effect that the hero's clip starts",
      SPARK,
      { "models/heroes_staging/haze/clips/run.vnmclip_c": naming(SPARK) },
    ],
    [
      "an effect that code names",
      "particles/weapon_fx/default_tracer.vpcf_c",
      {
        "particles/weapon_fx/default_tracer.vpcf_c": effect(),
        "particles/weapon_fx/beside.vpcf_c": effect(),
        "scripts/misc.vdata_c": table({ row: { m_fx: "particles/weapon_fx/beside.vpcf" } }),
      },
    ],
    ["an effect that an unreadable one may start", SPARK, { [NEW_TRACER]: text("damaged") }],
    ["the texture that the material names", CURRENT, {}],
    ["a texture that a distant material names", STALE, { "materials/far.vmat_c": material(STALE) }],
    ["a sound that a track names in capitals", "sounds/click.vsnd_c", {}],
    ["a sound that a stack defaults to", "sounds/default.vsnd_c", {}],
    ["an icon that a table names and the game lacks", "panorama/images/gun_psd.vtex_c", {}],
  ])("%s is in use", async (_, path, files) => {
    expect(await run({ [path]: effect() }, { game: { ...game, ...files } })).toMatchObject(SILENT);
  });

  test("an icon dies when the game's image becomes a PNG", async () => {
    const files = { ...game, "panorama/images/card_png.vtex_c": texture() };
    expect(codes(await run({ "panorama/images/card_psd.vtex_c": texture() }, { game: files }))).toContain(
      "nothing-loaded",
    );
    expect(await run({ "panorama/images/card_png.vtex_c": texture() }, { game: files })).toMatchObject(SILENT);
  });
});

describe("on a large game", () => {
  const many = (count, name, content) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [name(n), content]));
  const sounds = many(5000, (n) => `sounds/vo/line_${n}.vsnd_c`, sound);
  const bulk = {
    ...sounds,
    ...many(2000, (n) => `particles/p${n}.vpcf_c`, naming()),
    ...many(300, (n) => `soundevents/e${n}.vsndevts_c`, buildEvents({})),
    "soundevents/vo/lines.vsndevts_c": buildEvents({
      Line: { vsnd_files: Object.keys(sounds).map((it) => it.slice(0, -2)) },
    }),
  };
  const game = memoryFiles({ ...reworkedGame, ...bulk });

  test("a player's check of a large sound mod reads no sound, and only the events that play it", async () => {
    const [mod, host] = [watched(memoryFiles(sounds)), watched(game)];
    const { reads } = await runRule(noEffect, { mod: mod.files, game: host.files });
    expect([mod.read, host.read, Object.keys(reads).length]).toEqual([[], ["soundevents/vo/lines.vsndevts_c"], 4]);
  });

  test("a retired skin is proved from the heroes' own files", async () => {
    const host = watched(game);
    const result = await runRule(noEffect, { mod: { [`${OLD}/body.vmat_c`]: material() }, game: host.files });
    expect(codes(result)).toContain("hero-unaffected");
    expect(host.read.length).toBeLessThan(10);
    expect(Object.keys(result.reads).length).toBeLessThan(20);
  });

  test("a long list of dead files ends in one finding", async () => {
    const { findings } = await runRule(noEffect, { mod: many(300, (n) => `sounds/old/${n}.vsnd_c`, sound), game });
    expect(findings).toHaveLength(27);
    expect(findings.at(-1).message).toContain("another 275 files");
    expect(findings.at(-1).resources).toHaveLength(275);
  });
});
