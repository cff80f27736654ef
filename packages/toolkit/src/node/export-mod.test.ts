import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encodeUtf8, memoryFiles } from "@modmend/binary";
import { equalBytes } from "@modmend/binary/internal";
import { compileFiles, compileKv3, packMod } from "@modmend/fixtures";
import { buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { sampleMods } from "@modmend/fixtures/demo";
import { zipOf } from "@modmend/fixtures/downloads";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { corpusFolder, snapshot } from "@modmend/fixtures/node";
import { tuningTable } from "@modmend/fixtures/tables";
import { emptyHistory } from "@modmend/history";
import { kindOf } from "@modmend/rule/internal";
import { openVpkFile } from "@modmend/vpk/node";
import { describe, expect, test } from "vitest";
import { diff, playerRules, validate } from "../index.js";
import { setUpGame } from "../test/player.js";
import { sampleInstall, scratchFolder } from "../test/sample.js";
import { check, exportMod, validateFiles } from "./index.js";

const TABLE = "scripts/tuning.vdata";
const table = (speed, colour) => compileFiles({ [TABLE]: tuningTable(speed, colour) });

async function exported(options, mod, more = {}) {
  const folder = scratchFolder();
  const input = typeof mod === "string" ? mod : join(folder, "download");
  if (typeof mod !== "string") writeFileSync(input, mod);
  const report = await exportMod({ ...options, input, out: join(folder, "out.vpk"), yes: true, ...more });
  return { report, file: report.archive.file, vpk: await openVpkFile(report.archive.file) };
}

test("a player who never saw the export's build gets a match, and only the author's edits", async () => {
  const author = await setUpGame({ build: "9001", packed: table(2, "red") });
  const choose = [{ key: `baseline:${TABLE}_c:mod`, option: "pick:colour" }];
  const { file, vpk } = await exported(author.options, await packMod(table(1, "blue")), { choose });
  const later = { build: "9050", packed: table(3, "red") };
  const stripped = { [`${TABLE}_c`]: await vpk.read(`${TABLE}_c`) };
  const baselineOf = async (mod) =>
    (await check((await setUpGame(later, { mods: [mod] })).options)).mods[0].baselines[0];
  expect(await baselineOf(readFileSync(file))).toMatchObject({ state: "matched", edits: 1, reverts: 120 });
  expect((await baselineOf(stripped)).state).not.toBe("matched");

  await author.install.patch(later);
  const again = await exported(author.options, file, { yes: false });
  const { resources } = await diff(readFileSync(again.file), { game: { files: memoryFiles(table(4, "red")) } });
  expect(resources).toMatchObject([{ state: "matched", edits: [{ path: "row.colour" }] }]);
});

test("odd names are carried over, and one that no VPK can hold is named", async () => {
  const { options } = await setUpGame({ build: "9001", packed: table(2, "red") });
  const odd = ["license", "notes/ünï cöde 名.txt", "notes/a.b.c", "notes/empty.txt"];
  const content = (path) => encodeUtf8(path.includes("empty") ? "" : path);
  const files = { ...table(1, "blue"), ...Object.fromEntries([...odd, "notes/.keep"].map((it) => [it, content(it)])) };
  const { vpk, report } = await exported(options, await zipOf(files));
  for (const path of odd) expect([...(await vpk.read(path))]).toEqual([...content(path)]);
  expect(report.notes.slice(0, 1)).toMatchObject([
    { code: "entry-left-out", message: expect.stringContaining("notes/.keep") },
  ]);
});

test("damaged content is not given a fresh checksum", async () => {
  const { options } = await setUpGame({ build: "9001", packed: {} });
  const bytes = Buffer.from(await packMod({ "sounds/a.vsnd_c": encodeUtf8("some sound") }));
  bytes[bytes.indexOf("some sound")] ^= 1;
  await expect(exported(options, bytes)).rejects.toMatchObject({ code: "damaged-archive" });
});

test("each sample mod's export has nothing left to repair", async () => {
  const { install, options } = await sampleInstall();
  let repaired = 0;
  for (const slot of sampleMods().keys()) {
    const { report, file } = await exported(options, join(install.citadel, "addons", `pak0${slot + 1}_dir.vpk`));
    repaired += Math.sign(report.repairs.length);
    expect((await validateFiles([file], { game: options.game })).mods[0].repairs).toEqual([]);
  }
  expect(repaired).toBeGreaterThan(3);
});

test("a model that the game has moved is exported at its new path, and needs no second move", async () => {
  const before = humanoid({ path: "models/staging/walker", bound: false, frame: "old" });
  const after = humanoid({ path: "models/robots/walker" });
  const gameWith = (build, { name, ...hero }, more) => {
    const heroes = compileKv3(`{ hero_walker = { m_strModelName = resource_name:"${name}" } }`);
    return {
      build,
      packed: { "scripts/heroes.vdata_c": heroes, [`${name}_c`]: buildModel({ name, ...hero }), ...more },
    };
  };
  const { install, options } = await setUpGame(gameWith("9000", before));
  await check(options);
  const graphs = Object.values(after.graphs).map((it) => [`${it}_c`, buildGraph({ skeleton: after.skeleton })]);
  await install.patch(
    gameWith("9001", after, { [`${after.skeleton}_c`]: buildSkeleton(after), ...Object.fromEntries(graphs) }),
  );
  const { vpk, report, file } = await exported(
    options,
    await packMod({ [`${before.name}_c`]: buildModel({ ...before, meshes: [{}] }) }),
  );
  expect([vpk.has(`${after.name}_c`), report.remaining.repairs]).toEqual([true, []]);
  await install.addMod(1, readFileSync(file));
  expect((await check(options)).mods).toMatchObject([{ status: "works" }]);
});

describe.skipIf(!hasCorpus())("real mods", () => {
  const HUD = /\/(hud|hud_health|hud_common|npc_icons|citadel_base_styles)\.(xml|css)$/;
  const statesOn = async (game, file) =>
    (await diff(readFileSync(file), { game, history: emptyHistory })).resources.map(({ state }) => state);

  test("an interface mod is repaired for good, keeps its other entries, and gives its source", async () => {
    const game = snapshot(6135, { only: HUD });
    const { options } = await setUpGame(game);
    const source = scratchFolder();
    const { report, file, vpk } = await exported(options, corpusPath("deadlock/loose/hantu-hud"), { source });
    const original = corpusFolder("deadlock/loose/hantu-hud");
    const outputs = report.repairs.flatMap((repair) => repair.outputs);
    expect(outputs).toContain("panorama/layout/hud.vxml_c");
    for (const path of Object.keys(original)) {
      expect([path, equalBytes(await vpk.read(path), original[path])]).toEqual([path, !outputs.includes(path)]);
    }
    expect((await validate(readFileSync(file), { game })).mods[0].repairs).toEqual([]);
    const states = await statesOn(snapshot(6405, { only: HUD }), file);
    const proved = report.baselines.filter(({ state, edits }) => state === "matched" || edits === 0);
    expect(proved.length).toBeGreaterThan(0);
    expect(states.filter((state) => state === "matched")).toHaveLength(proved.length);

    for (const path of vpk.paths().filter((it) => it.startsWith("panorama/"))) {
      const digest = (bytes, name) => kindOf(playerRules, path).snapshot(bytes, name).fingerprint.digest;
      expect(
        digest(
          readFileSync(join(source, kindOf(playerRules, path).source?.pathOf(path) ?? path)),
          kindOf(playerRules, path).source?.pathOf(path) ?? path,
        ),
      ).toBe(digest(await vpk.read(path), path));
    }
    expect(readFileSync(join(source, "panorama/styles/hud_health.css"), "utf8")).toMatch(/\n\{\n\t[\w-]+: [^\n]+;\n/);
  });

  test("a translation into a language that the game lacks is matched on a later build", async () => {
    const only = /citadel_(mods|main)_english/;
    const { options } = await setUpGame(snapshot(6135, { only }));
    const { report, file } = await exported(options, corpusPath("deadlock/mods/turkish-localization/pak01_dir.vpk"));
    expect(report.remaining.repairs).toEqual([]);
    const { resources } = await diff(readFileSync(file), { game: snapshot(6405, { only }), history: emptyHistory });
    const translated = resources.filter(({ resource }) => /_(mods|main)_/.test(resource));
    expect(translated.map(({ state }) => state)).toEqual(["matched", "matched"]);
  });
});
