import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sampleGame } from "@modmend/fixtures/demo";
import { openHistory } from "@modmend/overlay/node/internal";
import { expect, test } from "vitest";
import { findInstall } from "../launch/find-install.js";
import { launch, prepareLaunch } from "../launch/index.js";
import { setUpGame } from "../test/player.js";
import { check, fix, listHistory, previewEdits, review } from "./index.js";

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
  const { bindings } = await openHistory(findInstall(options), [], []).modelBindings();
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

test("a series that was damaged in place is recorded again before the next patch", async () => {
  const { install, options } = await setUpGame(game("1", "sample"));
  await review(options);
  writeFileSync(
    join(
      options.state,
      seriesOn(options)
        .split(",")
        .find((path) => path.includes("french")),
    ),
    "torn",
  );
  await review(options);
  await install.patch(game("2", "sample"));
  await review(options);
  expect(await recorded(options)).toEqual(["english 2", "french 2", "german 2"]);
});

const seriesCount = (options) => seriesOn(options).match(/\.mmfp/g)?.length ?? 0;
const play = (options) => launch({ ...options, command: [process.execPath, "-e", "0"] });

test("a launch records what a mod needs before the game starts, and the rest after", async () => {
  const mods = [{ [pathOf("sample", "german")]: text("mine") }];
  const { options } = await setUpGame(game("1", "sample"), { mods });
  let atStart;
  const onPrepared = () => (atStart = seriesOn(options).match(/[a-z]+(?=_txt-)/g));
  expect(await play({ ...options, onPrepared })).toMatchObject({ outcome: "updated", exitCode: 0 });
  expect(atStart).toContain("german");
  expect(atStart).not.toContain("french");
  expect(await recorded(options)).toEqual(["english 1", "french 1", "german 1"]);
  expect(await play(options)).toMatchObject({ outcome: "unchanged" });
});

test("a recording that was put off and never run is made up for by the next launch", async () => {
  const { options } = await setUpGame(game("1", "sample"));
  await prepareLaunch({ ...options, defer: () => {} });
  expect(await recorded(options)).toEqual([]);
  await play(options);
  expect(await recorded(options)).toEqual(["english 1", "french 1", "german 1"]);
});

test("while a launch records, a signal for the game can get through between any two files", async () => {
  const { options } = await setUpGame(game("1", "citadel_main"));
  const counts = new Set();
  let turn;
  const look = () => {
    counts.add(seriesCount(options));
    turn = setImmediate(look);
  };
  await play({ ...options, onPrepared: look });
  clearImmediate(turn);
  expect([...counts]).toEqual([0, 1, 2, 3]);
});

test("a version is known to have stayed through the builds that were seen in a row, and no further", async () => {
  const path = pathOf("sample", "english");
  const at = (build, word) => ({ build, packed: {}, loose: { [path]: text(word) } });
  const { install, options } = await setUpGame(at("10", "a"));
  await check(options);
  for (const [build, word] of Object.entries({ 11: "a", 12: "a", 13: "b", 20: "b", 21: "c" })) {
    await install.patch(at(build, word));
    await check(options);
  }
  const { versions } = await openHistory(findInstall(options), [], []).series(path);
  expect(versions.map(({ fingerprint: _, ...span }) => span)).toEqual([
    { build: "10", through: "12" },
    { build: "13", lastSeen: "20" },
    { build: "21" },
  ]);
});
