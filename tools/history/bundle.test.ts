import { readFileSync } from "node:fs";
import { join } from "node:path";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { createSeries } from "@modmend/history";
import { readBuilds } from "@modmend/history/node";
import { expect, test } from "vitest";
import { BUNDLED_ADAPTERS } from "./selection.js";
import { BUNDLE_FOLDER, printBundle } from "./write-bundle.js";

const ONE_OF_EACH_FAMILY = [
  "panorama/layout/hud.vxml_c",
  "panorama/styles/hud_health.vcss_c",
  "resource/localization/citadel_gc/citadel_gc_english.txt",
  "scripts/generic_data.vdata_c",
  "soundevents/hero/shiv.vsndevts_c",
];

// An adapter that changes its trees makes the shipped history, and every player's own, stop matching.
test.skipIf(!hasCorpus())("importing the corpus gives the committed bundle again", async () => {
  const only = (resource) => ONE_OF_EACH_FAMILY.includes(resource);
  const compared = [];
  for await (const { resource, versions, unreadable } of readBuilds(corpusPath("history"), BUNDLED_ADAPTERS, {
    only,
  })) {
    const modules = printBundle({
      series: new Map([[resource, createSeries(versions)]]),
      bindings: [],
      enums: new Map(),
    });
    const [name, text] = [...modules][0];
    const data = /= \[(.*)\];/.exec(text)?.[1];
    expect([unreadable, data && readFileSync(join(BUNDLE_FOLDER, name), "utf8").includes(data)], resource).toEqual([
      [],
      true,
    ]);
    compared.push(resource);
  }
  expect(compared).toEqual(ONE_OF_EACH_FAMILY);
});
