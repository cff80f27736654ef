import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import schema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
import { packMod } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { sampleMods } from "@modmend/fixtures/demo";
import { zipOf } from "@modmend/fixtures/downloads";
import { buildMaterial, buildTexture } from "@modmend/fixtures/material";
import { snapshot } from "@modmend/fixtures/node";
import { validateReportSchema } from "@modmend/plan";
import Ajv from "ajv";
import draft4 from "ajv/lib/refs/json-schema-draft-04.json";
import { expect, test } from "vitest";
import { workshop } from "../test/author.js";
import { modmend } from "../test/run.js";
import { sampleGame, scratchFolder } from "../test/sample.js";

const [staleTable, , , , , misspeltBone, sound] = sampleMods();

function saved(name, bytes, folder = scratchFolder()) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
  return path;
}
const vpkFile = async (files) => saved("pak01_dir.vpk", await packMod(files));

test("a clean run says what it checked, and touches no state", async () => {
  const state = join(scratchFolder(), "state");
  const { code, stdout } = await modmend(["validate", await vpkFile(sound), "--strict", "--state", state]);
  expect([code, existsSync(state)]).toEqual([0, false]);
  expect(stdout).toMatch(/Passed\n {2}Checked 2 files, \d\.\d+ kB: sound\//);
  expect(stdout).toContain("No game was given");
});

test("warnings fail only under --strict, and a config regrades them", async () => {
  const { run } = await sampleGame();
  const mod = await vpkFile(staleTable);
  const config = (grade) => saved("c.json", JSON.stringify({ codes: { "vdata/*": grade, "archive/*": grade } }));
  const flags = [
    [],
    ["--strict"],
    ["--strict", "--config", config("ignore")],
    ["--config", config("error")],
    ["--config", config("off")],
  ];
  const codes = [];
  for (const more of flags) codes.push((await run("validate", mod, ...more)).code);
  expect(codes).toEqual([0, 4, 0, 1, 2]);
});

test("a batch goes on past a bad file, and streams a line for each variant", async () => {
  const zip = zipOf({ "Loud/pak01_dir.vpk": await packMod(sound), "Soft\u009b2J/pak01_dir.vpk": await packMod(sound) });
  const inputs = [saved("cut.zip", zip.subarray(0, 99)), "missing.vpk", saved("two.zip", zip)];
  const { code, stdout } = await modmend(["validate", ...inputs, "--format", "ndjson"]);
  const lines = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([code, ...lines.map((it) => it.errorCode ?? it.name)]).toEqual([
    2,
    "truncated",
    "not-found",
    "Loud",
    "Soft\u009b2J",
  ]);
  expect((await modmend(["validate", ...inputs])).stdout).not.toContain("\u009b");
});

test("a refusal ends with its code, once", async () => {
  const { stdout } = await modmend([
    "validate",
    saved("cut.vpk", (await packMod(sound)).subarray(0, 40)),
    "missing.vpk",
  ]);
  expect(stdout.match(/\[[a-z-]+\]/g)).toEqual(["[truncated]", "[not-found]"]);
});

test("shards of a collection never overlap, and together are the whole", async () => {
  const folder = scratchFolder();
  for (let index = 0; index < 13; index++) saved(`${index}/pak01_dir.vpk`, await packMod(sound), folder);
  const judged = async (...flags) => (await modmend(["validate", folder, "--json", ...flags])).json.mods;
  const shards = [await judged("--shard", "1/3"), await judged("--shard", "2/3"), await judged("--shard", "3/3")];
  expect(shards.map(({ length }) => length)).toEqual([5, 4, 4]);
  expect(shards.flat()).toEqual(expect.arrayContaining(await judged()));
  expect((await modmend(["validate", folder, "--shard", "0/3"])).code).toBe(2);
});

test("SARIF has each finding with its rule, level and file, and each skip as a notification", async () => {
  const mod = await vpkFile(misspeltBone);
  const { json } = await modmend(["validate", mod, "--json"]);
  const log = JSON.parse((await modmend(["validate", mod, "missing.vpk", "--format", "sarif"])).stdout);
  const [{ results, tool, invocations }] = log.runs;
  const ids = validateReportSchema.parse(json).mods[0].findings.map(({ rule, code }) => `${rule}/${code}`);
  expect([log.version, ids.length > 0]).toEqual(["2.1.0", true]);
  expect(results.map(({ ruleId }) => ruleId)).toEqual([...ids, "download/open/not-found"]);
  expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual(results.map(({ ruleId }) => ruleId));
  expect(readFileSync(new URL(results[0].locations[0].physicalLocation.artifactLocation.uri))).toEqual(
    readFileSync(mod),
  );
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain("needs the installed game");
});

test("SARIF keeps to the standard's schema, for archives, folders and inputs that are not there", async () => {
  const isValid = new Ajv({ schemaId: "auto", format: "full" }).addMetaSchema(draft4).compile(schema);
  const folder = scratchFolder();
  saved("scripts/my [table] #1 \u00e9.vdata", "{}", folder);
  const inputs = [await vpkFile(misspeltBone), await vpkFile(staleTable), folder, "missing 100%.vpk"];
  const log = JSON.parse((await modmend(["validate", ...inputs, "--format", "sarif"])).stdout);
  expect([isValid(log), isValid.errors]).toEqual([true, null]);
  log.runs[0].results[0].level = "info";
  expect(isValid(log)).toBe(false);
});

test("--out writes the format that its name says, and never over a mod", async () => {
  const mod = await vpkFile(misspeltBone);
  const page = join(dirname(mod), "reports/index.html");
  expect((await modmend(["validate", mod, "--out", page])).stdout).toContain("Nearest: head");
  expect(readFileSync(page, "utf8")).toContain("<dt>Nearest</dt><dd>head");
  expect((await modmend(["validate", mod, "--out", mod, "--format", "json"])).code).toBe(2);
  expect(readFileSync(mod)[0]).toBe(0x34);
});

test("a baseline file from history export stands in for the game", async () => {
  const { run } = await sampleGame();
  const mod = await vpkFile(staleTable);
  const baseline = join(scratchFolder(), "ci/game.baseline");
  expect((await run("history", "export", baseline, "--json")).json).toMatchObject({ build: "90003" });
  const [withGame, withBaseline] = [
    await run("validate", mod, "--json"),
    await modmend(["validate", mod, "--json", "--baseline", baseline]),
  ];
  const repairs = ({ json }) =>
    json.mods[0].findings.filter(({ code }) => code === "repair-needed").map(({ rule }) => rule);
  expect([repairs(withGame), repairs(withBaseline), withBaseline.json.build]).toEqual([
    ["vdata/rebase"],
    ["vdata/rebase"],
    "90003",
  ]);
  expect((await run("history", "export", mod, "--json")).json.error.code).toBe("in-the-way");
  expect((await modmend(["validate", mod, "--json", "--baseline", mod])).json.error.code).toBe("not-a-baseline");
});

test.skipIf(!hasCorpus())("the real RAR validates as its VPK does", async () => {
  const inputs = ["Sinner Light Fix Mod.rar", "pak26_dir.vpk"].map((it) =>
    corpusPath("deadlock/mods/sinner-light-fix", it),
  );
  const { code, json } = await modmend(["validate", ...inputs, "--json"]);
  const [{ contentHash, findings, checked }, vpk] = json.mods;
  expect([code, vpk.fileCount]).toEqual([0, 8]);
  expect(vpk).toMatchObject({ contentHash, findings, checked });
});

test("a mod in a folder gets nothing from its neighbours, unless the folder is one download", async () => {
  const material = (name) => ({
    "materials/wall.vmat_c": buildMaterial({ textures: { g_tColor: `materials/${name}.vtex` } }),
  });
  const { json, save, at } = await workshop({
    build: "9001",
    packed: { ...material("stock"), "materials/stock.vtex_c": buildTexture() },
  });
  save("uploads/a.vpk", await packMod(material("gold")));
  save("uploads/b/materials/gold.vtex_c", buildTexture());
  save("uploads/c.zip", zipOf({ "pak01_dir.vpk": await packMod({ "materials/gold.vtex_c": buildTexture() }) }));
  save("uploads/setup.exe", "MZ");
  const judged = async (input, ...flags) => (await json("validate", at(input), ...flags)).json.mods;
  const [first, ...others] = await judged("uploads");
  expect([[first], others.length]).toEqual([await judged("uploads/a.vpk"), 2]);
  const lacksTexture = ({ findings }) => findings.some(({ code }) => code === "missing-texture");
  expect([first, (await judged("uploads", "--together"))[0]].map(lacksTexture)).toEqual([true, false]);
  expect(await judged("uploads", "--shard", "2/2")).toHaveLength(1);
  expect(await json("validate", at("uploads"), "--shard", "4/4")).toMatchObject({
    code: 2,
    json: { error: { code: "empty-shard" } },
  });
});

test("a source folder is judged as it builds, and its findings point at the source", async () => {
  const folder = scratchFolder();
  saved(
    "panorama/layout/Mine.xml",
    '<root><styles><include src="s2r://panorama/styles/gone.vcss_c" /></styles><Panel /></root>',
    folder,
  );
  const { run } = await sampleGame();
  const { results } = JSON.parse((await run("validate", folder, "--format", "sarif")).stdout).runs[0];
  const places = results.map(
    ({ ruleId, locations }) => `${ruleId} ${locations[0].physicalLocation.artifactLocation.uri.split("/").at(-1)}`,
  );
  expect(places.join()).toMatch(/hud\/references\/\S+ Mine\.xml/);
  expect(places.join()).not.toContain("uncompiled");
  expect((await run("validate", folder, "--no-compile")).stdout).toContain("source-file");
});

test("SARIF has what GitHub needs: a line hash of its own for each finding, and each rule's description and help", async () => {
  const files = Object.fromEntries(["a", "b", "c"].map((name) => [`scripts/${name}.vdata_c`, "junk"]));
  const { results, tool } = JSON.parse(
    (await modmend(["validate", await vpkFile(files), "missing.vpk", "--format", "sarif"])).stdout,
  ).runs[0];
  expect(results.length).toBeGreaterThan(3);
  expect(new Set(results.map((it) => it.partialFingerprints.primaryLocationLineHash)).size).toBe(results.length);
  for (const { fullDescription, help } of tool.driver.rules)
    expect([fullDescription.text, help.text]).not.toContain("");
});

test("--since an older baseline file lists only the verdicts that the patch changed", async () => {
  const material = { "materials/wall.vmat_c": buildMaterial({ textures: { g_tColor: "materials/stock.vtex" } }) };
  const wall = { "materials/wall.vmat_c": buildMaterial(), "materials/other.vtex_c": buildTexture() };
  const { json, save, at, install } = await workshop({
    build: "9001",
    packed: { ...wall, "materials/stock.vtex_c": buildTexture() },
  });
  await json("history", "export", at("old.baseline"));
  await install.patch({ build: "9002", packed: wall });
  const mods = [save("hit.vpk", await packMod(material)), save("stale.vpk", await packMod(sound))];
  const { json: report } = await json("validate", ...mods, "--since", at("old.baseline"));
  expect(report.since).toEqual({ build: "9001", evidence: "baseline", unchanged: 1 });
  expect(report.mods).toMatchObject([
    { input: mods[0], since: { outcome: "passed", added: [{ code: "missing-texture" }], gone: [] } },
  ]);
  expect((await json("validate", ...mods, "--since", "9001")).json.error.code).toBe("invalid-build");
});

test.skipIf(!hasCorpus())("--since a build lists the copies that were up to date until then", async () => {
  const only = /heroes\.vdata|layout\/hud\.xml|citadel_heroes_english/;
  const { json, save, at } = await workshop(snapshot(6405, { only }));
  for (const build of [5920, 6135, 6405]) {
    const { packed, loose } = snapshot(build, { only });
    for (const [path, bytes] of Object.entries({ ...packed, ...loose }).filter(([path]) => path.includes("/"))) {
      save(`mods/${build}-${path.split(".").at(-1)}.vpk`, await packMod({ [path]: bytes }));
    }
  }
  const { mods } = (await json("validate", at("mods"), "--since", "6135")).json;
  const brokenByIt = mods.filter(({ since }) =>
    since.added.some(({ rule, code }) => code === "repair-needed" && rule.endsWith("/rebase")),
  );
  expect(brokenByIt.map(({ name }) => name)).toEqual(["6135-txt", "6135-vdata_c", "6135-vxml_c"]);
  expect((await json("validate", at("mods"), "--since", "6405")).json).toMatchObject({
    mods: [],
    since: { unchanged: 9 },
  });
});
