import { buildEvents, buildMp3, buildParticle, buildSound } from "@modmend/fixtures/assets";
import { readResource } from "@modmend/resource";
import { printParticle } from "@modmend/resource/particle";
import { defineRule, runRule } from "@modmend/rule";
import { expect, test } from "vitest";
import { codes, table, text } from "../test/art.js";
import { archiveRules } from "./all.js";
import { archiveCompile } from "./compile.js";

const [TABLE, EVENTS] = ["scripts/misc.vdata_c", "soundevents/ui.vsndevts_c"];
const game = {
  [TABLE]: table({ row: { size: 1 } }),
  [EVENTS]: buildEvents({ Click: { vsnd_files: "sounds/click.vsnd" } }),
  "sounds/click.vsnd_c": buildSound(),
  "particles/a.vpcf_c": buildParticle(),
};
const run = (mod, input = {}) => runRule(archiveRules, { mod, game, ...input });
const source = { "scripts/misc.vdata": text("{ row = { size = 2 } }") };

test.each([
  ["a table", source, TABLE, 0],
  ["a table under its compiled name", { [TABLE]: source["scripts/misc.vdata"] }, TABLE, 0],
  ["sound events under their compiled name", { [EVENTS]: text("{ Click = { volume = 2.0 } }") }, EVENTS, 1],
  ["an MP3 file", { "sounds/click.mp3": buildMp3() }, "sounds/click.vsnd_c", 5],
  ["an effect", { "particles/a.vpcf": text(printParticle(readResource(buildParticle()))) }, "particles/a.vpcf_c", 1],
])("%s is compiled, and a player hears of no problem", async (_, mod, path, version) => {
  const { files, findings } = await run(mod);
  expect([...files.keys()]).toEqual([path]);
  expect(readResource(files.get(path)).version).toBe(version);
  expect(findings.filter(({ severity }) => severity !== "info")).toEqual([]);
});

test("an author is still told that the mod does nothing by itself", async () => {
  const result = await run(source, { audience: "author" });
  expect(codes(result)).toEqual(expect.arrayContaining(["needs-modmend", "source-file"]));
  expect(readResource(result.output).kv3("DATA").getIn(["row", "size"]).value).toBe(2);
});

test.each([
  ["its compiled form beside it", { ...source, [TABLE]: game[TABLE] }, []],
  ["a path that the game lacks", { "scripts/mine.vdata": text("{}") }, ["nothing-compiled", "source-file"]],
  ["a mistake in it", { "scripts/misc.vdata": text("{ row = ") }, ["nothing-compiled", "source-file"]],
])("a source with %s is left alone", async (_, mod, expected) => {
  const result = await run(mod);
  expect([result.repairs, codes(result)]).toEqual([[], expected]);
});

test("a source that is out of date, and that no rule has rebased, is not mounted", async () => {
  const stale = defineRule({
    ...archiveCompile,
    id: "test/stale",
    compile: undefined,
    gather: async () => true,
    judge: () => ({ baselines: [{ state: "matched", builds: ["1"], edits: 1, reverts: 3 }] }),
  });
  expect(await runRule([stale, archiveCompile], { mod: source, game })).toMatchObject({
    outputs: [],
    refusals: [{ code: "source-outdated" }],
  });
});
