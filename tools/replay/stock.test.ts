import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { contentOf, partsOf } from "./content.js";
import { realFiles } from "./real-versions.js";
import { stockReplay } from "./stock.js";
import { differingLeaves } from "./table-values.js";

test.skipIf(!hasCorpus())("a sample of real versions has no edits, and becomes the game's file", async () => {
  const { table, failures } = await stockReplay.run({ quick: true, seed: 1, log() {} });
  expect(failures).toEqual([]);
  expect(table.at(-1).slice(2)).toEqual(["42", "42", "42", "42"]);
});

test
  .skipIf(!hasCorpus())
  .each([
    "panorama/layout/hud.vxml_c",
    "panorama/styles/hud.vcss_c",
    "resource/localization/citadel_gc/citadel_gc_english.txt",
    "scripts/misc.vdata_c",
  ])("the checks tell the oldest %s from the newest, and see what it lacks", (path) => {
  const { versions } = realFiles().find((file) => file.path === path);
  const [old, today] = [versions[0], versions.at(-1)].map((it) => it.compiled());
  expect(differingLeaves(contentOf(path, today), contentOf(path, old))).not.toEqual([]);
  const had = partsOf(path, old);
  expect([...partsOf(path, today)].some((part) => !had.has(part))).toBe(true);
});
