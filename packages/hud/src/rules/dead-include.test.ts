import { readResource, writeResource } from "@modmend/resource";
import { compileScript, readLayout } from "@modmend/resource/panorama";
import { expect, test } from "vitest";
import { deadInclude } from "../index.js";
import { includedPaths } from "../layout/includes.js";
import { hud, LAYOUT, panels, run } from "../test/scene.js";

const [OLD, OWN] = ["panorama/scripts/old.vjs_c", "panorama/scripts/own.vjs_c"];
const script = writeResource(compileScript("throw 1;"));
const mod = { [LAYOUT]: hud(panels("Clock"), { scripts: [OLD, OWN] }), [OWN]: script };
const repair = (input) => run({ game: hud(""), mod, rules: [deadInclude], ...input });

test("drops the include of a script that is gone, and no other", async () => {
  const { files, repairs, findings } = await repair();
  expect(includedPaths(readLayout(readResource(files.get(LAYOUT))), "scripts")).toEqual([OWN]);
  expect([repairs, findings]).toMatchObject([[{ symptom: "crashRisk" }], [{ code: "include-dropped", place: OLD }]]);
});

test.each([
  ["another mod has the script", { mod: undefined, mods: [mod, { [OLD]: script }] }],
  ["the game's own layout includes it too", { game: hud("", { scripts: [OLD] }) }],
  ["its author is asking", { audience: "author" }],
])("leaves a layout alone when %s", async (_, input) => {
  expect((await repair(input)).repairs).toEqual([]);
});
