import { readFileSync } from "node:fs";
import { lazyFileSet } from "@modmend/fixtures";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { sampleGame, sampleMods } from "@modmend/fixtures/demo";
import { folderOf } from "@modmend/fixtures/downloads";
import { plantFault } from "@modmend/fixtures/faults";
import { readFolder, snapshot } from "@modmend/fixtures/node";
import { rigScale } from "@modmend/rig";
import { known } from "@modmend/rule";
import { describe, expect, test } from "vitest";
import { createBaseline, validate } from "./index.js";

const { packed, loose, build } = sampleGame(2);
const game = { files: lazyFileSet(packed, loose), build };
const sample = new Uint8Array(readFileSync(new URL("samples/sample-1.baseline", import.meta.url)));
const KNIGHT = Object.keys(packed).find((path) => path.endsWith("knight.vmdl_c"));

const verdictOn = async (source, options) => (await validate(source, options)).mods[0];
const keys = ({ findings }) =>
  findings.map(({ rule, code, severity, resource, place }) => [rule, code, severity, resource, place].join(" "));

/** Each of the game's findings is given too, or its rule is listed as skipped for that file. Nothing else is given. */
async function compare(source, game, baseline) {
  const [full, summarised] = [await verdictOn(source, { game }), await verdictOn(source, { baseline })];
  const isSkipped = ({ rule, resource }) =>
    summarised.skipped.some((skip) => skip.rule === rule && [resource, ""].includes(skip.resource));
  expect(keys(full)).toEqual(expect.arrayContaining(keys(summarised)));
  expect(keys(summarised)).toEqual(
    expect.arrayContaining(keys({ findings: full.findings.filter((it) => !isSkipped(it)) })),
  );
  return summarised;
}

test.each([
  ["tables", () => sampleMods()[0], "vdata/rebase"],
  ["text", () => sampleMods()[2], "localization/rebase"],
  ["layouts", () => sampleMods()[3], "hud/"],
  ["bones", () => sampleMods()[5], "model/structure"],
  ["rigs", () => ({ [KNIGHT]: plantFault(packed[KNIGHT], "misspeltBone") }), "rig/"],
  ["paths", () => ({ "models/heroes/knihgt.vmdl_c": packed[KNIGHT] }), "archive/no-effect"],
])("gives the game's findings for %s", async (_, files, rule) => {
  const verdict = await compare(folderOf(files()), game, await createBaseline(game));
  expect(verdict).toMatchObject({ build, evidence: "baseline" });
  expect(keys(verdict).filter((key) => key.startsWith(rule))).not.toEqual([]);
});

test("says that an old model needs a repair without making it", async () => {
  const { repairs } = await compare(folderOf(sampleMods()[4]), game, await createBaseline(game));
  expect(repairs).toContainEqual(expect.objectContaining({ resource: KNIGHT }));
  expect(repairs.flatMap(({ outputs }) => outputs)).toEqual([]);
});

test("skips a check that needs a game file's content", async () => {
  const gather = ({ game, path }) => known(game.file(path)).bytes();
  const rules = [{ ...rigScale, facts: [], gather, judge: () => ({}) }];
  const skippedWith = async (host) =>
    (await verdictOn({ files: { [KNIGHT]: packed[KNIGHT] } }, { ...host, rules })).skipped;
  expect(await skippedWith({ game })).toEqual([]);
  expect(await skippedWith({ baseline: sample })).toMatchObject([{ resource: KNIGHT }]);
});

describe.skipIf(!hasCorpus())("on a real build", () => {
  test("gives the game's findings for real tables and layouts", async () => {
    const real = snapshot(6405, { only: /^scripts\/generic_data|^panorama\/(layout|styles)\/hud(_health)?\./ });
    const baseline = await createBaseline(real);
    const table = await compare(readCorpus("deadlock/mods/outline-colours/pak05_dir.vpk"), real, baseline);
    const files = Object.entries(readFolder(corpusPath("deadlock/loose/hantu-hud"))).filter(([path]) =>
      path.startsWith("panorama"),
    );
    const layout = await compare({ files: Object.fromEntries(files) }, real, baseline);
    expect(keys(table).join()).toContain("vdata/rebase repair-needed");
    expect(keys(layout).join()).toContain("hud/");
  });

  test("gives every finding on a real mod's cloned heroes, word for word", async () => {
    const real = snapshot(6405, { only: /^scripts\/heroes\./ });
    const path = "scripts/heroes.vdata_c";
    const mod = { files: { [path]: readCorpus("deadlock/loose/purple-hand-hero-draft-2026-03-06", path) } };
    const { findings, skipped, repairs } = await verdictOn(mod, { baseline: await createBaseline(real) });
    expect(await verdictOn(mod, { game: real })).toMatchObject({ findings, skipped });
    expect(repairs.map(({ rule }) => rule)).toEqual(
      expect.arrayContaining(["vdata/hero-clone", "vdata/inherit-template"]),
    );
    expect(repairs.flatMap(({ outputs }) => outputs)).toEqual([]);
  });
});

test("the first version still opens", async () => {
  const verdict = await verdictOn(folderOf(sampleMods()[0]), { baseline: sample });
  expect(verdict.build).toBe(build);
  expect(verdict.baselines).toMatchObject([{ resource: "scripts/heroes.vdata_c" }]);
});

test.each([
  ["not-a-baseline", () => sample.filter((byte, index) => index !== 6 || byte !== 13)],
  ["unsupported-version", () => sample.with(8, 2)],
  ["limit-exceeded", () => sample.with(15, 0xff)],
  ["damaged-baseline", () => sample.with(100, sample[100] ^ 1)],
  ["damaged-baseline", () => sample.subarray(0, -9)],
])("a bad file is refused as %s", async (code, baseline) => {
  await expect(validate({ files: {} }, { baseline: baseline() })).rejects.toMatchObject({ code });
});
