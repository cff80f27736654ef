import { expect, test } from "vitest";
import { prepareLaunch } from "../../launch/index.js";
import { setUpGame } from "../../test/player.js";
import { check, listHistory } from "../index.js";

const pathOf = (language) => `resource/localization/sample/sample_${language}.txt`;
const text = (word) => `"lang" { "Tokens" { "long" "${"x".repeat(70_000)}" "word" "${word}" } }`;
const game = (build) => ({
  build,
  packed: {},
  loose: Object.fromEntries(["english", "german", "french"].map((language) => [pathOf(language), text(build)])),
});

test("a large translation is recorded when a mod needs it or at a launch, and in every build from then on", async () => {
  const { install, options } = await setUpGame(game("1"));
  const recorded = async () => {
    const { resources } = await listHistory({ ...options, filter: "sample_" });
    return resources.map(({ resource, versions }) => `${/_(\w+)\./.exec(resource)[1]} ${versions.length}`);
  };
  await check(options);
  expect(await recorded()).toEqual(["english 1"]);

  await install.addMod(1, { [pathOf("german")]: text("mine") });
  await check(options);
  expect(await recorded()).toEqual(["english 1", "german 1"]);

  await install.addMod(1, { "readme.txt": "No text now." });
  await install.patch(game("2"));
  await check(options);
  expect(await recorded()).toEqual(["english 2", "german 2"]);

  await prepareLaunch(options);
  expect(await recorded()).toEqual(["english 2", "french 1", "german 2"]);
});
