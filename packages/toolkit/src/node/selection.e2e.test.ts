import { existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { decodeUtf8 } from "@modmend/binary/internal";
import { compileFiles, withGameFiles } from "@modmend/fixtures";
import { buildClip, buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { corpusPath, hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { sampleGame, sampleMods, tableMod } from "@modmend/fixtures/demo";
import { buildModel } from "@modmend/fixtures/model";
import { snapshot } from "@modmend/fixtures/node";
import { readResource } from "@modmend/resource";
import { openVpkFile } from "@modmend/vpk/node";
import { describe, expect, test } from "vitest";
import { candleMod, minionGame } from "../../../material/src/test/minions.js";
import { folderContent, overlayFile, overlayPath, setUpGame } from "../test/player.js";
import { check, fix, listMods, useOriginalFiles } from "./index.js";

const HEROES = "scripts/heroes.vdata_c";
const TEXT = "resource/localization/citadel_heroes/citadel_heroes_english.txt";
const STYLE = "panorama/styles/sample.css";
const SOUNDS = "soundevents/sample.vsndevts";

const renaming = (token, text) => ({
  [TEXT]: sampleGame(1).loose[TEXT].replace(new RegExp(`("${token}"\t)".*"`), `$1"${text}"`),
});

function insect(name) {
  const [skeleton, model, clip] = ["vnmskel", "vmdl", "vnmclip"].map(
    (extension) => `models/${name}/${name}.${extension}_c`,
  );
  const graph = `animgraphs/${name}.vnmgraph_c`;
  const legs = Array.from({ length: 9 }, (_, leg) => ({
    name: `leg${leg}`,
    parent: "shell",
    position: [leg + 1, 2, 0],
  }));
  const old = [{ name: "shell" }, ...legs];
  const today = [old[0], { name: "attachWorld", parent: "shell" }, ...legs.toReversed()];
  const rigged = (bones) =>
    buildModel({
      bones,
      graphs: { "": graph.slice(0, -2) },
      skeleton: skeleton.slice(0, -2),
      material: "models/heroes/sample.vmat",
    });
  return {
    game: {
      [skeleton]: buildSkeleton({ bones: today }),
      [model]: rigged(today),
      [graph]: buildGraph({ skeleton, resources: [clip] }),
      [clip]: buildClip({ skeleton, tracks: today }),
    },
    skeletonMod: { [skeleton]: buildSkeleton({ bones: old }) },
    clipMod: { [clip]: buildClip({ skeleton, tracks: old }), [model]: rigged(old) },
  };
}

const patched = (patch, { colour = "red", volume = 1 } = {}) =>
  compileFiles({
    [STYLE]: `.Ammo { color: ${colour}; width: 9px; height: 8px; } .Map { width: ${100 + patch}px; margin: 1px; }`,
    [SOUNDS]: `{ Step = { type = "default" volume = ${volume} } Jump = { type = "default" pitch = ${patch + 1} } }`,
  });

async function withHistory(extra, mods) {
  const build = (patch) => withGameFiles(sampleGame(patch), { packed: extra(patch) });
  const game = await setUpGame(build(0));
  for (const patch of [1, 2]) {
    await check(game.options);
    await game.install.patch(build(patch));
  }
  for (const [index, mod] of mods.entries()) await game.install.addMod(index + 1, mod);
  return game;
}

/** Fixes each selection of the installed mods in both orders. Gives each order's repairs with all of them selected. */
async function selectionMatrix({ install, options }, selections) {
  const { mods } = await listMods(options);
  const ids = mods.map(({ id }) => id);
  const slots = mods.map(({ files }) => join(install.citadel, files[0]));
  const archives = await Promise.all(slots.map(async (slot) => new Set((await openVpkFile(slot)).paths())));
  const hashes = () => Object.values(folderContent(join(install.citadel, "addons"))).sort();
  const original = hashes();
  const everything = {};

  for (const order of ["forward", "reverse"]) {
    if (order === "reverse")
      for (const [index, slot] of slots.entries()) renameSync(slot, join(slot, `../pak${90 - index}_dir.vpk`));
    const loadOrder = order === "forward" ? [...ids.keys()] : [...ids.keys()].reverse();
    for (const [name, isSelected] of Object.entries(selections)) {
      const label = `${name}, ${order}`;
      const selected = ids.filter((_, index) => isSelected(index));
      await useOriginalFiles({ ...options, mods: ids.filter((id) => !selected.includes(id)) });
      const { repairs, outputs, review } = await fix({ ...options, mods: selected, yes: true });
      everything[order] ??= repairs.map((repair) => ({ ...repair, index: ids.indexOf(repair.mod) }));
      expect(review, label).toEqual([]);
      expect(selected, label).toEqual(expect.arrayContaining(repairs.map(({ mod }) => mod)));

      const isProtected = (path) => {
        const providers = loadOrder.filter((index) => archives[index].has(path));
        return providers.slice(0, 1).some((index) => !isSelected(index));
      };
      const due = everything[order].filter(({ index, outputs }) => isSelected(index) && !outputs.some(isProtected));
      expect(outputs.filter(isProtected), label).toEqual([]);
      const wanted = new Set(due.flatMap(({ outputs }) => outputs));
      expect(outputs.toSorted(), label).toEqual([...wanted].sort());
      const overlay = existsSync(overlayPath(install)) ? await openVpkFile(overlayPath(install)) : undefined;
      expect(overlay?.paths().toSorted() ?? [], label).toEqual(outputs.toSorted());
      for (const path of outputs.filter((it) => it.endsWith("_c"))) {
        const resource = readResource(await overlay.read(path));
        for (const { index, isKv3 } of resource.blocks) if (isKv3) expect(resource.kv3(index).root.kind).toBe("object");
      }
    }
  }
  expect(hashes()).toEqual(original);
  return everything;
}

const families = (repairs) => [...new Set(repairs.map(({ rule }) => rule.split("/")[0]))].sort();

describe("only the selected are repaired, and what an opted-out mod supplies is never touched, in both orders", () => {
  const SELECTIONS = {
    all: () => true,
    none: () => false,
    alternating: (index) => index % 2 === 0,
    one: (index) => index === 4,
    "all but one": (index) => index !== 4,
  };

  test("sixteen built mods of every family", async () => {
    const [beetle, ant] = [insect("beetle"), insect("ant")];
    const samples = sampleMods();
    const knight = Object.keys(samples[4]).find((path) => path.endsWith(".vmdl_c"));
    const { [`${STYLE.slice(0, -3)}vcss_c`]: style, [`${SOUNDS}_c`]: sounds } = patched(1, {
      colour: "blue",
      volume: 3,
    });
    const mods = [
      ...samples,
      tableMod("Tireless Archer", { archer: { EMaxHealth: 77 } }),
      renaming("sample_archer_name", "The Fletcher"),
      beetle.skeletonMod,
      ant.clipMod,
      candleMod,
      { [`${STYLE.slice(0, -3)}vcss_c`]: style },
      { [`${SOUNDS}_c`]: sounds },
      { [knight]: sampleGame(1).packed[knight] },
      { "sounds/sample/footstep.vsnd_c": sampleGame(1).packed["sounds/sample/footstep.vsnd_c"] },
    ];
    const game = await withHistory(
      (patch) => ({ ...beetle.game, ...ant.game, ...minionGame, ...patched(patch) }),
      mods,
    );
    const everything = await selectionMatrix(game, { ...SELECTIONS, "all but one table": (index) => index !== 0 });
    for (const [order, repairs] of Object.entries(everything)) {
      expect(families(repairs).join(" "), order).toBe("camera clip hud localization material model skeleton vdata");
      // Of two skins for one hero, only the one that loads is repaired.
      expect(new Set(repairs.filter(({ resource }) => resource === knight).map(({ index }) => index))).toEqual(
        new Set([order === "forward" ? 4 : 14]),
      );
    }
  });

  // It plans the real ability table twenty times, which takes minutes.
  test.skipIf(!hasCorpus() || !process.env.MODMEND_SLOW_TESTS)("every real mod", { timeout: 900_000 }, async () => {
    const inFolder = (folder) => readdirSync(corpusPath("deadlock", folder), { recursive: folder === "mods" }).sort();
    const published = inFolder("mods").filter((name) => name.endsWith(".vpk"));
    const mods = [
      ...published.map((name) => readCorpus("deadlock/mods", name)),
      ...inFolder("loose").map((name) => corpusPath("deadlock/loose", name)),
    ];
    expect(mods.length).toBeGreaterThanOrEqual(15);
    const colours = published.findIndex((name) => /^outline-colours.pak/.test(name));
    const everything = await selectionMatrix(await setUpGame(snapshot(6405), { mods }), {
      ...SELECTIONS,
      one: (index) => index === colours,
      "all but one": (index) => index !== colours,
    });
    for (const repairs of Object.values(everything))
      expect(families(repairs)).toEqual(["hud", "localization", "vdata"]);
  });
});

describe("many text mods", () => {
  const numbers = Array.from({ length: 64 }, (_, number) => number);
  const adding = (number) => ({
    [TEXT]: sampleGame(1).loose[TEXT].replace('\t\t"sample_', `\t\t"own_${number}"\t"Text ${number}"\n$&`),
  });

  test("64 that are fixed are merged into today's file", async () => {
    const { install, options } = await withHistory(() => ({}), numbers.map(adding));
    expect(await fix({ ...options, all: true })).toMatchObject({ outcome: "applied", outputs: [TEXT] });
    const merged = decodeUtf8(await overlayFile(install, TEXT));
    for (const number of numbers) expect(merged).toMatch(new RegExp(`"own_${number}"\\s+"Text ${number}"`));
    expect(merged).toMatch(/hits for 60[\s\S]*sample_alchemist_name/);
    expect(new Set((await check(options)).mods.map(({ status }) => status))).toEqual(new Set(["fixed"]));
  });

  test("one fixed beside 64 that are not keeps its table, and leaves their file alone", async () => {
    const own = { ...tableMod("Knight", { knight: { EMaxHealth: 900 } }), ...renaming("sample_knight_name", "Sir") };
    const { options } = await withHistory(() => ({}), [...numbers.map(adding), own]);
    const others = (await listMods(options)).mods.slice(0, 64).map(({ id }) => id);
    await useOriginalFiles({ ...options, mods: others });
    expect(await fix({ ...options, mods: ["Knight"] })).toMatchObject({
      outputs: [HEROES],
      blocked: [{ resource: TEXT }],
    });
  });
});
