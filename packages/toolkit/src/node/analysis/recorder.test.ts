import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "../../launch/index.js";
import { setUpGame } from "../../test/player.js";
import { check, fix, listHistory, review } from "../index.js";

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

test.each([check, review, fix])("%o records the text of every language", async (task) => {
  const { options } = await setUpGame(game("1", "sample"));
  await task(options);
  expect(await recorded(options)).toEqual(["english 1", "french 1", "german 1"]);
});

test("voice captions are recorded once a mod needs them, and then in every later build", async () => {
  const { install, options } = await setUpGame(game("1", "citadel_generated_vo"));
  await review(options);
  expect(await recorded(options)).toEqual([]);

  await install.addMod(1, { [pathOf("citadel_generated_vo", "german")]: text("mine") });
  await review({ ...options, all: true });
  expect(await recorded(options)).toEqual(["english 1", "german 1"]);

  await install.addMod(1, { "readme.txt": "No text now." });
  await install.patch(game("2", "citadel_generated_vo"));
  await review(options);
  expect(await recorded(options)).toEqual(["english 2", "german 2"]);
});

test("a launch records the voice captions once the game has started", async () => {
  const { options } = await setUpGame(game("1", "citadel_generated_vo"));
  let atStart;
  const play = () =>
    launch({ ...options, command: [process.execPath, "-e", "0"], onPrepared: () => (atStart = seriesOn(options)) });
  expect(await play()).toMatchObject({ outcome: "updated", exitCode: 0 });
  expect(atStart).not.toContain("generated_vo");
  expect(await recorded(options)).toEqual(["english 1", "french 1", "german 1"]);
  expect(await play()).toMatchObject({ outcome: "unchanged" });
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

test("while a launch records, a signal for the game can get through between any two files", async () => {
  const { options } = await setUpGame(game("1", "citadel_main"));
  const counts = new Set();
  let turn;
  const look = () => {
    counts.add(seriesOn(options).match(/citadel_main/g).length);
    turn = setImmediate(look);
  };
  await launch({ ...options, command: [process.execPath, "-e", "0"], onPrepared: look });
  clearImmediate(turn);
  expect([...counts].slice(0, 2)).toEqual([1, 2]);
});
