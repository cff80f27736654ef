import { hasCorpus } from "@modmend/fixtures/corpus";
import { gameRepository } from "@modmend/fixtures/node";
import { bundledHistory } from "@modmend/history/bundled";
import { readBuilds } from "@modmend/history/node";
import { expect, test } from "vitest";
import { BUNDLED_ADAPTERS } from "./selection.js";

const ONE_OF_EACH_FAMILY = [
  "panorama/layout/hud.vxml_c",
  "panorama/styles/hud_health.vcss_c",
  "resource/localization/citadel_gc/citadel_gc_english.txt",
  "scripts/generic_data.vdata_c",
  "soundevents/hero/shiv.vsndevts_c",
  "soundstacks/soundstack_citadel_damage.vsndstck_c",
];

// An adapter that changes its trees makes the shipped history, and every player's own, stop matching.
test.skipIf(!hasCorpus())("importing the corpus gives the versions that the bundle starts with", async () => {
  const only = (resource) => ONE_OF_EACH_FAMILY.includes(resource);
  const describe = (versions) => versions.map(({ build, fingerprint }) => `${build} ${fingerprint.digest}`);
  const compared = [];
  for await (const { resource, versions, unreadable } of readBuilds(gameRepository(), BUNDLED_ADAPTERS, { only })) {
    const shipped = (await bundledHistory().series(resource)).versions.slice(0, versions.length);
    expect([unreadable, describe(versions)], resource).toEqual([[], describe(shipped)]);
    compared.push(resource);
  }
  expect(compared).toEqual(ONE_OF_EACH_FAMILY);
});
