import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { areNeighbours, lastBuildOf } from "../span.js";
import { bundledBuilds, bundledHistory } from "./index.js";

const history = bundledHistory();

test("stays under 8 MB", () => {
  const folder = new URL("data/", import.meta.url);
  expect(readdirSync(folder).reduce((size, name) => size + statSync(new URL(name, folder)).size, 0)).toBeLessThan(
    8_000_000,
  );
});

test("covers every kind of file, and every resource loads with the builds listed for it", async () => {
  const builds = bundledBuilds();
  expect(builds.get("scripts/heroes.vdata_c").filter((build) => build <= 6640)).toHaveLength(113);
  expect([...builds.keys()]).toEqual(
    expect.arrayContaining([
      "resource/localization/citadel_main/citadel_main_english.txt",
      "resource/localization/citadel_main/citadel_main_german.txt",
      "panorama/layout/hud.vxml_c",
      "panorama/styles/hud_event_indicator.vcss_c",
      "soundevents/player.vsndevts_c",
      "soundstacks/soundstack_citadel_damage.vsndstck_c",
    ]),
  );
  for (const [resource, listed] of builds) {
    expect((await bundledHistory().series(resource))?.versions.map(({ build }) => build)).toEqual(listed);
  }
});

test("the hero table's versions are true neighbours, up to the newest build", async () => {
  const { versions } = await history.series("scripts/heroes.vdata_c");
  expect(versions.slice(1).filter((version, index) => !areNeighbours(versions[index], version))).toEqual([]);
  expect(Number(lastBuildOf(versions.at(-1)))).toBeGreaterThanOrEqual(6640);
});

test("knows nothing of other paths", async () => {
  expect(await history.series("scripts/unknown.vdata_c")).toBeUndefined();
  expect(await history.series("constructor")).toBeUndefined();
});

test("has every model that a hero has had", async () => {
  const { bindings } = await history.modelBindings();
  const models = bindings
    .filter(({ hero, field }) => hero === "hero_mirage" && field === "m_strModelName")
    .map(({ model }) => model);
  expect(models).toEqual(
    ["mirage/mirage", "mirage/mirage_gen_man", "mirage_v2/mirage"].map((name) => `models/heroes_staging/${name}.vmdl`),
  );
});

test("has the enums of one build only", async () => {
  expect((await history.enums("6405"))?.enums.EModifierValue).toContain("MODIFIER_VALUE_TECH_POWER");
  expect(await history.enums("6406")).toBeUndefined();
});
