import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, encodeText } from "@modmend/binary";
import { compileFiles, packMod } from "@modmend/fixtures";
import { buildMp3, buildWav } from "@modmend/fixtures/assets";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { historyBuild, readFolder, snapshot } from "@modmend/fixtures/node";
import { tuningTable } from "@modmend/fixtures/tables";
import { kv3ToJson, printKv3Value, sameKv3Value } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { printLayoutXml, readLayout, readScript, readStyle } from "@modmend/resource/panorama";
import { readSound } from "@modmend/resource/sound";
import { decodeTexture } from "@modmend/resource/texture";
import { watch } from "@modmend/toolkit/node";
import { openVpk } from "@modmend/vpk";
import { describe, expect, test } from "vitest";
import { workshop } from "../test/author.js";
import { modmend } from "../test/run.js";

const guide = readFileSync(new URL("../../../../docs/authors.md", import.meta.url), "utf8");
const [TABLE, LAYOUT, STYLE] = ["scripts/tuning.vdata", "panorama/layout/hud.xml", "panorama/styles/hud.css"];
const TOKENS = "resource/localization/citadel_main/citadel_main_english.txt";
const tokens = (lines) => `"lang" { "Tokens" {\n${lines}\n} }`;
const gameOf = (build, hp = 5) => ({
  build,
  packed: compileFiles({
    [TABLE]: `{ base = { _not_pickable = 2 hp = ${hp} speed = 1.5 tint = [ 1, 2, 3 ] fx = resource_name:"a.vpcf" steps = [ { n = 1 } ] } }`,
    [LAYOUT]:
      '<root><styles><include src="s2r://panorama/styles/hud.vcss_c" /></styles><Hud><Panel id="Bar" class="a" /></Hud></root>',
    [STYLE]: "@define ink: red; #Bar { color: ink; }",
  }),
  loose: { [TOKENS]: tokens('"Play" "Play"\n"Quit" "Quit"') },
});

async function studio(files, game = gameOf("9001")) {
  const shop = await workshop(game);
  for (const [path, content] of Object.entries(files)) shop.save(`src/${path}`, content);
  const build = (...flags) => shop.json("build", shop.at("src"), "--out", shop.at("mod.vpk"), ...flags);
  const built = async (path) => (await openVpk(readFileSync(shop.at("mod.vpk")))).read(path);
  const resource = async (path) => readResource(await built(path));
  return { ...shop, build, built, resource, table: async () => (await resource(`${TABLE}_c`)).kv3("DATA") };
}

test("compiles each kind of source, packs compiled files, and leaves the repository's own files out", async () => {
  const { build, resource, table } = await studio({
    "scripts/Mine.vdata":
      '{ _include = [ resource_name:"scripts/rows/a.vdata_inc" ] base = { _not_pickable = 2 hp = 1 map = { a = 1 } } }',
    "scripts/rows/a.vdata_inc": '{ other = { hp = 2 } child = { _multibase = [ "base", "other" ] map = { b = 2 } } }',
    [TABLE]: "{ base = { hp = 5 } }",
    "soundevents/mine.vsndevts": '{ Mine.Hum = { vsnd_files = "sounds/hum.vsnd" } }',
    "particles/spark.vpcf": '{ _class = "CParticleSystemDefinition" }',
    "panorama/scripts/a.js": "$.Msg(1);",
    "sounds/hum.loop.mp3": buildMp3(),
    "sounds/click.wav": buildWav(),
    "models/hero.vmdl": "{}",
    "models/hero.vmdl_c": compileFiles({ "a.vdata": "{}" })["a.vdata_c"],
    "docs/preview.png": "x",
    "build.ps1": "x",
    "old.vpk": "x",
    ".github/ci.vdata": "x",
  });
  const { json } = await build("--yes");
  expect(
    json.files.map(({ path, sources }) => [path, ...sources].join(" ")).filter((it) => !it.startsWith("modmend/")),
  ).toEqual([
    "models/hero.vmdl_c",
    "panorama/scripts/a.vjs_c panorama/scripts/a.js",
    "particles/spark.vpcf_c particles/spark.vpcf",
    "scripts/mine.vdata_c scripts/Mine.vdata scripts/rows/a.vdata_inc",
    `${TABLE}_c ${TABLE}`,
    "soundevents/mine.vsndevts_c soundevents/mine.vsndevts",
    "sounds/click.vsnd_c sounds/click.wav",
    "sounds/hum.vsnd_c sounds/hum.loop.mp3",
  ]);
  expect(json.leftOut.toSorted()).toEqual(["build.ps1", "docs/preview.png"]);
  expect(kv3ToJson((await resource("scripts/mine.vdata_c")).kv3("DATA")).child).toEqual({
    _multibase: ["base", "other"],
    hp: 2,
    map: { a: 1, b: 2 },
  });
  expect(kv3ToJson(await table())).toEqual({ base: { hp: 5 } });
  const loops = [await resource("sounds/hum.vsnd_c"), await resource("sounds/click.vsnd_c")].map(
    (it) => readSound(it).loop?.start,
  );
  expect(loops).toEqual([0, undefined]);
});

test("names every source that does not compile, with its line, and writes nothing", async () => {
  const { build, run, at } = await studio({
    "scripts/a.vdata": '{\n_include = [\n"scripts/B.vdata_inc" ] }',
    "scripts/B.vdata_inc": "{\n\nrow = { x = } }",
    "scripts/c.vdata": '{\n_include = [\n"scripts/gone.vdata_inc" ] }',
    [LAYOUT]: "<root>\n<Hud>\n</root>",
    [STYLE]: "#A { x: 1; }\n#B {",
    "materials/wall.vmat": "",
    "sounds/a.ogg": "OggS",
    "sounds/b.wav": "not audio",
  });
  const { code, json } = await build();
  expect([code, existsSync(at("mod.vpk"))]).toEqual([2, false]);
  expect(json.faults.map(({ file, line, code }) => `${file} ${line} ${code}`)).toEqual([
    `${LAYOUT} 3 invalid-xml`,
    `${STYLE} 2 invalid-css`,
    "scripts/B.vdata_inc 3 bad-kv3-text",
    "scripts/c.vdata 3 missing-include",
    "sounds/b.wav null not-audio",
    "materials/wall.vmat null cannot-compile",
    "sounds/a.ogg null cannot-compile",
  ]);
  expect((await run("export", at("src"), "--out", at("mod.vpk"))).stderr).toContain("scripts/B.vdata_inc:3:");
  const { findings } = (await modmend(["validate", at("src"), "--json"])).json.mods[0];
  expect(findings).toContainEqual(expect.objectContaining({ resource: STYLE, place: "line 2", severity: "error" }));
});

test("equal sources give equal bytes, however they were saved, and only an earlier build is replaced", async () => {
  const files = {
    [TABLE]: '{ base = {\nhp = 5\nnote = """\né\nb\n"""\n} }',
    [STYLE]: "// mine\n#Bar {\ncolor: blue;\n}",
  };
  const hashOf = async (save) => {
    const { build } = await studio(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)])));
    await build("--yes");
    return (await build("--yes")).json.archive.sha256;
  };
  const onWindows = (text) =>
    encodeText({ text: text.replaceAll("\n", "\r\n"), encoding: "utf-16le", byteOrderMarks: 1 });
  expect(await hashOf(onWindows)).toBe(await hashOf(String));
  const { build, save } = await studio(files);
  save("mod.vpk", "another mod");
  expect((await build("--yes")).json.error.code).toBe("in-the-way");
});

test("a stale file is packed as written, with a list only once its baseline is known", async () => {
  const { build, save, table, json, at } = await studio(
    { [TABLE]: tuningTable(1, "blue") },
    { build: "9001", packed: compileFiles({ [TABLE]: tuningTable(2, "red") }) },
  );
  const hasList = ({ json }) => json.files.find(({ path }) => path === `${TABLE}_c`).editList;
  expect([(await build()).code, existsSync(at("mod.vpk")), hasList(await build("--yes"))]).toEqual([3, false, false]);
  const { json: report } = await build("--base", save("stock.vdata", tuningTable(1, "red")));
  expect(report.verdict.findings).toContainEqual(expect.objectContaining({ code: "repair-needed" }));
  expect((await table()).getIn(["row", "speeds", "s7"]).value).toBe(1);
  expect((await json("diff", at("mod.vpk"))).json.resources).toMatchObject([
    { state: "matched", edits: [{ path: "row.colour" }] },
  ]);
});

describe("files of edits", () => {
  const EDITS = {
    "scripts/tuning.edits.vdata":
      '{ base = { speed = 2 fx = "b.vpcf" -tint = null steps = { 0 = { n = 7 } } } +mine = { _base = "base" } }',
    "panorama/layout/hud.edits.xml":
      '<root><scripts><include src="s2r://a.vjs_c" /></scripts><Panel id="Bar" class="b"><Label /></Panel></root>',
    "panorama/styles/hud.edits.css": "@define ink: blue;\n#Bar { width: 1px; }",
    [TOKENS.replace(".txt", ".edits.txt")]: tokens('"play" "Go"\n"+Mine" "New"'),
  };

  test("are applied to today's files, patch after patch", async () => {
    const { build, table, resource, built, install, json, at } = await studio(EDITS);
    await build();
    expect(printKv3Value((await table()).root.get("mine"), { compact: true })).toBe(
      '{ hp = 5 speed = 2.0 fx = resource_name:"b.vpcf" steps = [ { n = 7 } ] _base = "base" }',
    );
    expect(printLayoutXml(readLayout(await resource("panorama/layout/hud.vxml_c"))).replace(/\s*\n\s*/g, "")).toContain(
      '</styles><scripts><include src="s2r://a.vjs_c" /></scripts><Hud><Panel id="Bar" class="b"><Label /></Panel>',
    );
    expect(readStyle(await resource("panorama/styles/hud.vcss_c"))).toBe(
      "@define ink: blue;#Bar{color: ink;}#Bar{width: 1px;}",
    );
    expect(decodeText(await built(TOKENS)).text).toMatch(/"Play"\t"Go"\s+"Quit"\t"Quit"\s+"Mine"\t"New"/);

    await install.patch(gameOf("9002", 9));
    const { code, json: report } = await build();
    expect([code, report.files.filter(({ editList }) => editList).length]).toEqual([0, 4]);
    expect((await table()).getIn(["mine", "hp"]).value).toBe(9);
    expect((await json("rebase", at("src"))).json.outcome).toBe("upToDate");
    const { resources } = (await json("diff", at("src"))).json;
    expect(resources.map(({ state, edits }) => `${state} ${edits.length}`)).toEqual([
      "matched 4",
      "matched 2",
      "matched 2",
      "matched 5",
    ]);
  });

  test.each([
    ["scripts/tuning.edits.vdata", "{ base = {\nsped = 2 } }", 2, "no base.sped. Nearest: speed"],
    ["scripts/tuning.edits.vdata", '{ base = {\nhp = "2" } }', 2, "is a number in today's file"],
    ["scripts/tuning.edits.vdata", "{ base = { steps = {\n1 = {} } } }", 2, "has no entry 1"],
    ["scripts/other.edits.vdata", "{}", null, "which the game does not have"],
    ["panorama/layout/hud.edits.xml", '<root>\n<Panel id="Baar" /></root>', 2, "Nearest: Bar"],
    [TOKENS.replace(".txt", ".edits.txt"), tokens('"Plai" "Go"'), 2, "Nearest: Play"],
    [
      TOKENS.replace(".txt", ".edits.txt"),
      Buffer.from(tokens('"Play" "Démarré"'), "latin1"),
      2,
      "save the file as UTF-8",
    ],
  ])("%s is refused for %j", async (file, text, line, reason) => {
    const { build } = await studio({ [file]: text });
    expect((await build()).json.faults).toMatchObject([{ file, line, message: expect.stringContaining(reason) }]);
  });

  test("are skipped, and never passed, where there is no game", async () => {
    const { at } = await studio(EDITS);
    const [verdict] = (await modmend(["validate", at("src"), "--json"])).json.mods;
    expect([verdict.status, verdict.counts.error]).toEqual(["notCovered", 0]);
    expect(verdict.skipped.filter(({ rule }) => rule === "source/compile")).toHaveLength(4);
  });
});

test("watching rebuilds one mod in the library, past a slip, and keeps no old builds", async () => {
  const { at, save, install, json } = await studio({ "scripts/tuning.edits.vdata": "{ base = { hp = 6 } }" });
  const stop = new AbortController();
  const saves = ["{ base = { hp = ", "{ base = { hp = 7 } }"];
  const outcomes = [];
  const onBuild = ({ outcome }) => {
    outcomes.push(outcome);
    if (saves.length > 0) save("src/scripts/tuning.edits.vdata", saves.shift());
    else stop.abort();
  };
  const onError = (error) => stop.abort(outcomes.push(error));
  await watch({ game: install.root, state: at("state"), source: at("src"), signal: stop.signal, onBuild, onError });
  expect(outcomes).toEqual(["built", "failed", "built"]);
  const { mods } = (await json("mods", "list")).json;
  expect(mods).toMatchObject([{ name: "src", enabled: true }]);
  expect((await json("diff", join(install.citadel, mods[0].files[0]))).json.resources[0].edits).toMatchObject([
    { modValue: "7" },
  ]);
  expect(Object.keys(readFolder(install.citadel)).filter((path) => path.endsWith(".vpk"))).toHaveLength(2);
});

test("a folder that is not laid out as the game is says which one is", async () => {
  const { build } = await studio({ [`content/mine/${TABLE}`]: "{}" });
  expect((await build()).json.error.code).toBe("not-a-source-folder");
  const nested = await studio({ [`mod/${TABLE}`]: "{}", "scripts/release.js": "" });
  expect((await nested.build()).json.error.message).toContain("Name mod in it");
});

test("unpack replaces nothing unasked, and sets a packed source apart from the compiled file", async () => {
  const { json, save, at } = await workshop(gameOf("9001"));
  const mod = save("mod.vpk", await packMod({ ...compileFiles({ [TABLE]: "{ a = 2 }" }), [TABLE]: "{ a = 1 }" }));
  save(`out/${TABLE}`, "mine");
  expect(await json("unpack", mod, "--text", "--out", at("out"))).toMatchObject({
    code: 2,
    json: { refused: [{ path: TABLE }] },
  });
  expect(readFileSync(at("out", TABLE), "utf8")).toBe("mine");
  await json("unpack", mod, "--text", "--out", at("out"), "--force");
  expect(
    [TABLE, `.packed-sources/${TABLE}`].map((path) => /a = (\d)/.exec(readFileSync(at("out", path), "utf8"))[1]),
  ).toEqual(["2", "1"]);
});

describe.skipIf(!hasCorpus())("real files", () => {
  const CONTENT = {
    vdata_c: (it) => it.kv3("DATA"),
    vsndevts_c: (it) => it.kv3("DATA"),
    vpcf_c: (it) => it.kv3("DATA"),
    vxml_c: (it) => printLayoutXml(readLayout(it)),
    vcss_c: readStyle,
    vjs_c: readScript,
    vsnd_c: (it) => JSON.stringify({ ...readSound(it), seconds: 0 }) + Buffer.from(it.tail).toString("base64"),
    vtex_c: (it) => Buffer.from(decodeTexture(it).data).toString("base64"),
  };
  const inFolder = (folder) => readdirSync(corpusPath("deadlock", folder)).map((name) => join(folder, name));
  const mods = hasCorpus()
    ? [
        ...inFolder("mods")
          .flatMap(inFolder)
          .filter((it) => it.endsWith(".vpk")),
        ...inFolder("loose"),
      ]
    : [];

  test.each(mods)("%s is the same after unpack --text and build", async (name) => {
    const { json, at, build, built } = await studio({});
    const input = corpusPath("deadlock", name);
    await json("unpack", input, "--out", at("plain"));
    const { files, notes } = (await json("unpack", input, "--text", "--out", at("src"))).json;
    expect(notes).toEqual([]);
    expect((await build("--yes")).json.outcome).toBe("built");
    const original = readFolder(at("plain"));
    for (const { path, from } of files) {
      const isSource =
        from.endsWith(".vdata") ||
        (from.endsWith("_c") && decodeText(original[from].subarray(0, 8)).text.includes("<!--"));
      if (isSource)
        expect(
          readResource(await built(from.replace(/(_c)?$/, "_c")))
            .kv3("DATA")
            .object().size,
        ).toBeGreaterThan(0);
      else if (path === from) expect(Buffer.compare(await built(from), original[from]), from).toBe(0);
      else {
        const [before, after] = [original[from], await built(from)].map((it) =>
          CONTENT[from.split(".").at(-1)](readResource(it)),
        );
        expect(typeof before === "string" ? before === after : sameKv3Value(before, after), from).toBe(true);
      }
    }
  });

  test("extract takes a file's name, and build takes its text back unchanged", async () => {
    const { json, at, build } = await studio({}, snapshot(6405, { only: /misc\.vdata|\/hud\.(xml|css)/ }));
    const extracted = async (out, ...flags) =>
      (await json("extract", "hud.xml", "misc.vdata", "--text", "--out", at(out), ...flags)).json.files.map(
        ({ path }) => path,
      );
    expect(await extracted("all")).toContain(STYLE);
    expect(await extracted("src", "--no-dependencies")).toEqual([LAYOUT, "scripts/misc.vdata"]);
    expect((await build()).code).toBe(0);
    expect((await json("diff", at("mod.vpk"))).json.resources).toMatchObject([{ edits: [] }, { edits: [] }]);
  });

  test("the guide's file of edits builds with no word of stale rows", async () => {
    const [, file, text] = /```text\n\/\/ (\S+)\n([^`]*)```/.exec(guide);
    const { build } = await studio({ [file]: text }, snapshot(6405, { only: /heroes\.vdata/ }));
    const { code, json } = await build();
    expect([code, json.verdict.findings.filter(({ rule }) => rule.startsWith("vdata/"))]).toEqual([0, []]);
  });

  test("catalog finds an item's row, text, icon and sounds by its name", async () => {
    const { json } = await workshop(
      historyBuild(6135, { only: /abilities\.vdata|mods\/weapon|(mods|mod_names)_english/ }),
    );
    const [row, ...others] = (await json("catalog", "Toxic Bullets")).json.rows;
    expect([row.id, row.table, others]).toEqual(["upgrade_toxic_bullets", "scripts/abilities.vdata_c", []]);
    expect(row.text.map(({ token }) => token)).toContain("upgrade_toxic_bullets_desc");
    expect(row.icons).toContain("panorama/images/items/weapon/toxic_bullets_psd.vtex_c");
    expect(row.sounds.flatMap(({ sounds }) => sounds)).toContain("sounds/mods/weapon/toxic/toxic_proc_01.vsnd_c");
  });
});

test("the guide's three commands make and install a mod that changes one colour", async () => {
  const [, folder, text, file, words] = /```sh\nmkdir (\S+)\necho "(.*)" > (\S+)\nmodmend (.*)\n```/.exec(guide);
  const path = "scripts/generic_data.vdata";
  const game = hasCorpus()
    ? snapshot(6405, { only: /generic_data/ })
    : { build: "9001", packed: compileFiles({ [path]: "{ m_OutlineColorEnemy = [ 230, 25, 25, 255 ] }" }) };
  const { at, save, json, install } = await workshop(game);
  expect(file.startsWith(`${folder}/`)).toBe(true);
  save(`pink/${file}`, text);
  expect((await json(...words.split(" ").map((word) => (word === "." ? at("pink") : word)))).code).toBe(0);
  const [mod] = (await json("check")).json.mods;
  expect(mod).toMatchObject({ name: "pink", enabled: true, status: "works" });
  expect((await json("diff", at("pink"))).json.resources[0].edits.map(({ kind }) => kind)).toEqual(
    Array(3).fill("changed"),
  );
  const vpk = await openVpk(readFileSync(join(install.citadel, mod.files[0])));
  expect(
    readResource(await vpk.read(`${path}_c`))
      .kv3("DATA")
      .object()
      .array("m_OutlineColorEnemy")
      .numbers(),
  ).toEqual([255, 0, 255, 255]);
});
