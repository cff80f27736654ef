import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { sampleGame } from "@modmend/fixtures/demo";
import { expect, test } from "vitest";
import { setUpGame } from "../../test/player.js";
import { check, fix, listHistory, previewEdits, review } from "../index.js";
import { findPlace } from "../place.js";
import { openHistory } from "./surroundings.js";

const pathOf = (group, language) => `resource/localization/sample/${group}_${language}.txt`;
const text = (word) => `"lang" { "Tokens" { "long" "${"x".repeat(70_000)}" "word" "${word}" } }`;
const game = (build, group) => ({
  build,
  packed: {},
  loose: Object.fromEntries(["english", "german", "french"].map((language) => [pathOf(group, language), text(build)])),
});

const seriesOn = ({ state }) => readdirSync(state, { recursive: true }).join();

async function recorded(options) {
  const { resources } = await listHistory({ ...options, filter: "/sample/" });
  return resources.map(({ resource, versions }) => `${/([a-z]+)\.txt/.exec(resource)[1]} ${versions.length}`);
}

test.each([check, review, fix])("%o records the text of every language, voice captions too", async (task) => {
  const { install, options } = await setUpGame(game("1", "citadel_generated_vo"));
  await task(options);
  expect(await recorded(options)).toEqual(["english 1", "french 1", "german 1"]);

  await install.patch(game("2", "citadel_generated_vo"));
  await task(options);
  expect(await recorded(options)).toEqual(["english 2", "french 2", "german 2"]);
});

test("a mod that is installed after a patch is matched to the text that was recorded before it", async () => {
  const editsAfterPatch = async (wasAnalysed) => {
    const { install, options } = await setUpGame(game("1", "sample"));
    if (wasAnalysed) await review(options);
    await install.patch(game("2", "sample"));
    await install.addMod(1, { [pathOf("sample", "english")]: text("1").replace("xx", "yy") });
    return (await previewEdits({ ...options, mods: ["pak01_dir.vpk"] })).edits.map(({ path }) => path);
  };
  expect(await editsAfterPatch(true)).toEqual(["long"]);
  expect(await editsAfterPatch(false)).toEqual(["long", "word"]);
});

test("tables are recorded, the hero table with its model bindings", async () => {
  const { build, packed } = sampleGame(0);
  const [heroes, misc] = ["scripts/heroes.vdata_c", "scripts/misc.vdata_c"];
  const { options } = await setUpGame({ build, packed: { [heroes]: packed[heroes], [misc]: packed[heroes] } });
  await review(options);
  expect(seriesOn(options)).toMatch(/heroes_vdata_c-\w+\.mmfp/);
  expect(seriesOn(options)).toMatch(/misc_vdata_c-\w+\.mmfp/);
  const { bindings } = await openHistory(findPlace(options), []).modelBindings();
  expect(bindings.map(({ hero }) => hero).join()).toContain("knight");
});

test("a game without steam.inf says that its history is not recorded, until the file is back", async () => {
  const { install, options } = await setUpGame(game("1", "citadel_main"));
  const [file, aside] = [join(install.citadel, "steam.inf"), join(install.root, "steam.inf")];
  renameSync(file, aside);
  expect(await check(options)).toMatchObject({ build: null, notes: [{ code: "build-unknown" }] });
  expect(seriesOn(options)).not.toContain("citadel_main");

  renameSync(aside, file);
  expect(await check(options)).toMatchObject({ build: "1", notes: [] });
  expect(seriesOn(options)).toContain("citadel_main");
});
