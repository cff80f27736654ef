import { readdirSync } from "node:fs";
import { layeredFiles, memoryFiles } from "@modmend/binary";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { corpusFolder, corpusVpk, snapshot } from "@modmend/fixtures/node";
import { runRule } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { archiveRules } from "./rules/all.js";
import { noEffect } from "./rules/no-effect.js";
import { codes, historyWith, naming } from "./test/art.js";

const open = (name) =>
  corpusVpk(
    "deadlock/mods",
    name,
    readdirSync(corpusPath("deadlock/mods", name)).find((file) => file.endsWith(".vpk")),
  );
const folders = (kind) => (hasCorpus() ? readdirSync(corpusPath("deadlock", kind)) : []);
const BROKEN = "outline-colours-uncompiled";
// A mod adds textures, scripts and copies of base styles. Its other compiled files replace the game's.
const isTarget = (path) => /_c$/.test(path) && !/\.vtex_c$|\.vjs_c$|styles\/(base|draft)\//.test(path);

describe.skipIf(!hasCorpus())("real mods", () => {
  const game = () => snapshot(6405).files;
  const gameWith = (paths) =>
    layeredFiles([game(), memoryFiles(Object.fromEntries(paths.map((path) => [path, naming()])))]);
  const working = [
    ...folders("mods").flatMap((name) => (name === BROKEN ? [] : [[name, () => open(name)]])),
    ...folders("loose").map((name) => [name, async () => memoryFiles({ ...corpusFolder("deadlock/loose", name) })]),
  ];

  test.each(working)("%s is not flagged by a game that has its target paths", async (_, load) => {
    const mod = await load();
    expect(codes(await runRule(noEffect, { mod, game: gameWith(mod.paths()) }))).toEqual([]);
    const { findings } = await runRule(noEffect, { mod, game: gameWith(mod.paths().filter(isTarget)) });
    expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
  });

  test("on a snapshot, sounds that its events name are loaded, and materials cannot be judged", async () => {
    for (const name of ["crit-sound", "doorman-sound", "infernus-dash-sound"]) {
      expect(await runRule(noEffect, { mod: await open(name), game: game() })).toMatchObject({
        findings: [],
        skipped: [],
      });
    }
    const mod = await open("sinner-light-fix");
    expect(await runRule(noEffect, { mod, game: game() })).toMatchObject({
      findings: [],
      skipped: [{ decisive: true }],
    });
    expect(codes(await runRule(noEffect, { mod, game: gameWith(["a.vmat_c", "a.vtex_c"]) }))).toContain(
      "nothing-loaded",
    );
  });

  test("an interface mod with a prop in a hero's old folder is no skin", async () => {
    const { findings } = await runRule(noEffect, {
      mod: await open("qol-lite-1.4"),
      game: gameWith(["a.vmat_c", "a.vtex_c"]),
      history: historyWith("hero_forge", "models/heroes_staging/engineer/engineer.vmdl"),
    });
    expect(new Set(findings.map(({ severity }) => severity))).toEqual(new Set(["info"]));
  });

  test.each([
    ["hit-sounds", ["text-sound-events", "text-sound-events"]],
    [BROKEN, ["nothing-compiled", "crc-unset", "source-file"]],
    ["qol-lite-1.4", ["bad-sums"]],
    ["crit-sound", []],
  ])("the packaging of %s gives %j with no game", async (name, expected) => {
    expect(codes(await runRule(archiveRules, { mod: await open(name), audience: "author" }))).toEqual(expected);
  });
});
