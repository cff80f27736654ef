import { compileFiles, packMod } from "@modmend/fixtures";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { zipOf } from "@modmend/fixtures/downloads";
import { snapshot } from "@modmend/fixtures/node";
import { tuningTable as table } from "@modmend/fixtures/tables";
import { describe, expect, test } from "vitest";
import { workshop } from "../test/author.js";

const TABLE = "scripts/tuning.vdata";
const mod = (colour) => packMod(compileFiles({ [TABLE]: table(1, colour) }));
const patchedGame = () => workshop({ build: "9001", packed: compileFiles({ [TABLE]: table(2, "red") }) });
const paths = ({ json }) => json.resources[0].edits.map(({ path }) => path).sort();

test("an uncertain baseline exits 3 until a stock file or a choice settles it", async () => {
  const { json, run, save } = await patchedGame();
  const input = save("mod.vpk", await mod("blue"));
  const unsure = await json("diff", input, "--base", "8000");
  expect([unsure.code, paths(unsure).length]).toEqual([3, 121]);
  expect(unsure.json.notes).toMatchObject([{ code: "base-not-on-record" }]);
  expect((await run("diff", input)).stdout).toContain(`Key: baseline:${TABLE}_c:mod`);

  const stock = await json("diff", input, "--base", save("old stock.vdata", table(1, "red")));
  expect(stock.code).toBe(0);
  expect(stock.json.resources).toMatchObject([
    { state: "matched", reverts: 120, edits: [{ path: "row.colour", modValue: '"blue"', gameValue: '"red"' }] },
  ]);
  const picked = await json("diff", input, "--choose", `${unsure.json.review[0].key}=pick:s7`);
  expect([picked.code, paths(picked)]).toEqual([0, ["row.speeds.s7"]]);
  expect((await json("diff", input, "--yes")).code).toBe(0);
});

test("a long string is the same with either line end, also once it is compiled", async () => {
  const text = '{ row = { note = """\none\ntwo\n""" } }';
  const { json, save } = await workshop({ build: "9001", packed: compileFiles({ [TABLE]: text }) });
  const edits = async (source) =>
    paths(await json("diff", save("mod.vpk", await packMod(compileFiles({ [TABLE]: source })))));
  expect([await edits(text.replaceAll("\n", "\r\n")), await edits(text.replace("two", "2"))]).toEqual([
    [],
    ["row.note"],
  ]);
});

test("the table that its author keeps whole with --yes is a question for a player, with today's values advised", async () => {
  const { run, json, save, install } = await patchedGame();
  expect(paths(await json("diff", save("mod.vpk", await mod("blue")), "--yes"))).toHaveLength(121);
  await install.addMod(1, await mod("blue"));
  const { code, stdout } = await run("fix", "--all");
  expect([code, stdout]).toEqual([3, expect.stringMatching(/today's balance \(recommended\)/)]);
});

test("a download with several variants needs one named", async () => {
  const { json, save } = await patchedGame();
  const input = save(
    "a.zip",
    await zipOf({ "Blue/pak01_dir.vpk": await mod("blue"), "Red/pak01_dir.vpk": await mod("red") }),
  );
  expect(await json("diff", input)).toMatchObject({ code: 2, json: { error: { code: "variant-required" } } });
  expect((await json("diff", input, "--variant", "green")).json.error.message).toContain('"Blue", "Red"');
  expect(paths(await json("diff", input, "--variant", "red"))).not.toContain("row.colour");
  expect(paths(await json("diff", input, "--variant", "Blue"))).toContain("row.colour");
});

test("a bad base, a bad choice and a damaged table each exit 2", async () => {
  const { json, save } = await patchedGame();
  const input = save("mod.vpk", await mod("blue"));
  const codeOf = async (...args) => (await json("diff", input, ...args)).json.error.code;
  expect(await codeOf("--base", "yesterday")).toBe("invalid-base");
  expect(await codeOf("--base", save("hud.xml", "<root/>"))).toBe("invalid-base");
  expect(await codeOf("--choose", "undated:nothing=keep")).toBe("invalid-choice");
  const cut = compileFiles({ [TABLE]: table(1, "red") })[`${TABLE}_c`].slice(0, 60);
  const damaged = await json("diff", save("cut.vpk", await packMod({ [`${TABLE}_c`]: cut })));
  expect([damaged.code, damaged.json.outcome]).toEqual([2, "unreadable"]);
});

test("a table that is only source text is compared as if compiled, and said to be so", async () => {
  const { json, save } = await patchedGame();
  const source = await json("diff", save("source.vpk", await packMod({ [TABLE]: table(2, "blue") })));
  const compiled = await json("diff", save("mod.vpk", await packMod(compileFiles({ [TABLE]: table(2, "blue") }))));
  expect(paths(source)).toEqual(["row.colour"]);
  expect(source.json).toMatchObject({
    resources: compiled.json.resources,
    otherFiles: [],
    notes: [{ code: "compared-as-source" }],
  });
  expect(compiled.json.notes).toEqual([]);
});

test("says that a table is not compared when its source does not compile, and nothing of other sources", async () => {
  const { json, save } = await patchedGame();
  const input = save("mod.vpk", await packMod({ [TABLE]: "{ row = ", "models/hat.vmdl": "{}" }));
  expect((await json("diff", input)).json).toMatchObject({
    resources: [],
    findings: [{ code: "source-file", resource: TABLE }],
  });
});

test("a layout that cannot be dated is compared with today's, and said to be uncertain", async () => {
  const labels = (...ids) => ids.map((id) => `<Label id="${id}"/>`).join("");
  const layout = (panels) => compileFiles({ "panorama/layout/tip.xml": `<root><Panel>${panels}</Panel></root>` });
  const { json, save } = await workshop({ build: "9001", packed: layout(labels("A", "B", "C", "D", "E", "F")) });
  const result = await json("diff", save("mod.vpk", await packMod(layout(labels("Mine")))));
  expect(result.code).toBe(3);
  expect(result.json.resources).toMatchObject([{ state: "unavailable", reverts: null }]);
  expect(paths(result)).toContain("#Mine");
});

describe.skipIf(!hasCorpus())("real mods on build 6405", () => {
  test("a whole table comes down to six colour values", async () => {
    const { run } = await workshop(snapshot(6405, { only: /generic_data/ }));
    const { code, stdout } = await run("diff", corpusPath("deadlock/mods/outline-colours/pak05_dir.vpk"));
    expect(code).toBe(0);
    expect(stdout).toContain("build 6329 (matched). 6 edits; it undoes 5 changes of the game's.");
    expect(stdout).toMatch(/m_OutlineColorEnemy\[0\]\s+mod: +255\s+today: 230/);
  });

  test("a table that was packed as source text has its baseline too", async () => {
    const { run } = await workshop(snapshot(6405, { only: /generic_data/ }));
    const { stdout } = await run("diff", corpusPath("deadlock/mods/outline-colours-uncompiled/pak05_dir.vpk"));
    expect(stdout).toContain("build 6329 (matched). 92 edits");
    expect(stdout).toContain("is source text");
  });

  test("a layout lists its panels, and a stylesheet its properties", async () => {
    const { json } = await workshop(snapshot(6405, { only: /\/(hud\.xml|hud_health\.css)$/ }));
    const { resources, otherFiles } = (await json("diff", corpusPath("deadlock/loose/hantu-hud"))).json;
    const [layout, style] = resources;
    expect(layout).toMatchObject({ resource: "panorama/layout/hud.vxml_c", state: "matched", builds: ["5668"] });
    expect(layout.edits).toContainEqual(expect.objectContaining({ path: "#RejuvNum", kind: "added" }));
    expect(style.edits.some(({ modValue, gameValue }) => modValue && gameValue)).toBe(true);
    expect(otherFiles).toContainEqual({ path: "scripts/abilities.vdata_c", state: "new" });
  });
});
