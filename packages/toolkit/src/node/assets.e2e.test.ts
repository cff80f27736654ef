import { readdirSync } from "node:fs";
import { memoryFiles } from "@modmend/binary";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { assetGame, corpusFolder, corpusVpk } from "@modmend/fixtures/node";
import { assess } from "@modmend/health";
import { bundledHistory } from "@modmend/history/bundled";
import { kv3ToJson } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { runRule } from "@modmend/rule";
import { beforeAll, describe, expect, test } from "vitest";
import { playerRules } from "../rules.js";

const NEW_RULES = /^(?:sound|texture|particle|archive)\/|^hud\/script$/;
const folders = (path) => (hasCorpus() ? readdirSync(corpusPath(path)) : []);
const packed = (folder) => () =>
  corpusVpk(
    folder,
    folders(folder).find((file) => file.endsWith(".vpk")),
  );
// The corpus keeps the sounds, images and effects of two mods apart from their other files.
const loose = (name) => async () =>
  memoryFiles({
    ...corpusFolder("deadlock/loose", name),
    ...(name === "hantu-shiv" && corpusFolder("assets/hantu-shiv")),
    ...(name === "purple-hand-hero-draft" && corpusFolder("assets/purple-hand")),
  });
const mods = {
  ...Object.fromEntries(folders("deadlock/mods").map((name) => [name, packed(`deadlock/mods/${name}`)])),
  ...Object.fromEntries(folders("deadlock/loose").map((name) => [name, loose(name)])),
  "addon-loader": packed("assets/addon-loader"),
};

describe.skipIf(!hasCorpus())("on the real events and textures of build 6640", () => {
  let game;
  const history = bundledHistory();
  beforeAll(() => {
    game = assetGame(6640);
  });
  async function check(mod) {
    const result = await runRule(playerRules, { mod, game: game.files, build: "6640", history });
    return { ...assess({ ...result, findings: [...result.findings, ...result.refusals] }), files: result.files };
  }
  const alarms = ({ findings }) => findings.filter(({ rule, severity }) => NEW_RULES.test(rule) && severity !== "info");

  test.each(Object.keys(mods))(
    "%s gets a verdict, and no alarm over its sounds, textures, effects or scripts",
    async (name) => {
      const health = await check(await mods[name]());
      expect(health.status).not.toBe("notCovered");
      // Of the sounds that this mod's events name, the corpus has only one.
      const lacking = ({ code }) => name === "hantu-shiv" && code === "missing-sound";
      expect(alarms(health).filter((it) => !lacking(it))).toEqual([]);
    },
  );

  test.each([
    ["crit-sound", "All 6 sounds still play: hit markers."],
    ["doorman-sound", "All 3 sounds still play: The Doorman's Hotel Guest."],
    ["infernus-dash-sound", "All 3 sounds still play: Infernus' Flame Dash."],
    ["addon-loader", "All 3 sounds still play: Magic Carpet."],
  ])("%s works: %s", async (name, summary) => {
    expect(await check(await mods[name]())).toMatchObject({ status: "works", summary });
  });

  test("the text events of hit-sounds are compiled and rebased, and play its own sounds", async () => {
    const path = "soundevents/damage.vsndevts_c";
    const { status, files } = await check(await mods["hit-sounds"]());
    const [events, today] = [files.get(path), game.packed[path]].map((it) => kv3ToJson(readResource(it).kv3("DATA")));
    expect(status).toBe("fixable");
    expect(Object.keys(events)).toEqual(expect.arrayContaining(Object.keys(today)));
    expect(events["Damage.Send"].vsnd_files).toBe("sounds/hit_indicators/damage_send_default.vsnd");
  });

  test("outline-colours-uncompiled is compiled onto today's table", async () => {
    const { status, summary, files } = await check(await mods["outline-colours-uncompiled"]());
    expect(summary).toMatch(/^Its author packed part of it in a form that the game cannot read/);
    expect([status, ...files.keys()]).toEqual(["fixable", "scripts/generic_data.vdata_c"]);
  });

  test("the game's own sounds, events and textures, as a mod, work", async () => {
    // Voice lines are nine in ten of these files, and one hero's stand for them all.
    const isTaken = (path) =>
      /\.v(?:snd|sndevts|sndstck|tex)_c$/.test(path) && !/^sounds\/vo\/(?!haze)|_hero_(?!haze|yakuza)/.test(path);
    const paths = game.files.paths().filter(isTaken);
    const health = await check(memoryFiles(Object.fromEntries(paths.map((path) => [path, game.packed[path]]))));
    expect(health.findings.filter(({ code }) => code !== "in-effect")).toEqual([]);
    expect(health).toMatchObject({ status: "works", skipped: [] });
  });
});
