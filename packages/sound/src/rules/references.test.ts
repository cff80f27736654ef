import { encodeUtf8 } from "@modmend/binary";
import { buildEvents, buildSound } from "@modmend/fixtures/assets";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { soundReferences } from "./references.js";

const PATH = "soundevents/ui.vsndevts_c";
const game = {
  [PATH]: buildEvents({ Click: { base: "Base.Gone", vsnd_files: "sounds/gone.vsnd" } }),
  "soundevents/base/ui.vsndevts_c": buildEvents({ "Base.UI": { vsnd_files: "sounds/gone_too.vsnd" } }),
  "sounds/click.vsnd_c": buildSound(),
};
const run = (event, input = {}, files = {}) =>
  testRule(soundReferences, { mod: { [PATH]: buildEvents({ Click: event, Mine: {} }), ...files }, game, ...input });

test.each([
  [{ vsnd_files: "sounds/clack.vsnd" }, "missing-sound", "sounds/clack.vsnd"],
  [{ track_2: { track_vsnd_files: ["sounds/click.vsnd", "sounds/clack.vsnd"] } }, "missing-sound", "sounds/clack.vsnd"],
  [{ base: "Base.Nope" }, "missing-base", "Base.Nope"],
  [{ base: [{ event_name: "Base.Nope", field_name: "volume" }] }, "missing-base", "Base.Nope"],
])("%j needs an update, with a game or a baseline file", async (event, code, found) => {
  for (const baselineOnly of [false, true]) {
    expect((await run(event, { baselineOnly })).findings).toMatchObject([
      { code, found, place: "Click", impact: "defect" },
    ]);
  }
});

test.each([
  ["a sound of the game, in capitals", { vsnd_files: "Sounds/Click.vsnd" }, {}],
  ["a sound of the mod", { vsnd_files: "sounds/mine.vsnd" }, { "sounds/mine.vsnd_c": buildSound() }],
  [
    "what the game's own events lack too",
    { base: "Base.Gone", vsnd_files: ["sounds/gone.vsnd", "sounds/gone_too.vsnd"] },
    {},
  ],
  ["a base in another file, in other capitals", { base: "base.ui" }, {}],
  ["a base in the same file", { base: "Mine" }, {}],
  ["a base in another file of the mod", { base: "New" }, { "soundevents/new.vsndevts_c": buildEvents({ New: {} }) }],
])("passes %s", async (_, event, files) => {
  expect(await run(event, {}, files)).toMatchObject({ findings: [], skipped: [] });
});

test("an author is told the sound that was meant", async () => {
  const { findings } = await run({ vsnd_files: "sounds/clack.vsnd" }, { audience: "author" });
  expect(findings[0].nearest).toEqual(["sounds/click.vsnd"]);
});

test("without a game it is skipped, and text under the compiled name is left to another rule", async () => {
  expect(await run({ vsnd_files: "sounds/clack.vsnd" }, { game: undefined })).toMatchObject({
    findings: [],
    skipped: [{}],
  });
  expect(await run({}, {}, { [PATH]: encodeUtf8("{ not compiled }") })).toMatchObject({ findings: [], checked: [] });
});

test("an event that the game has dropped, with a sound that it has dropped too, is only information", async () => {
  const history = {
    series: async () => undefined,
    namings: async (path) => [{ place: "|Old|vsnd_files", paths: [path] }],
  };
  const event = { vsnd_files: "sounds/old.vsnd" };
  const { findings } = await run({}, { history }, { [PATH]: buildEvents({ Click: event, Old: event }) });
  expect(findings.map(({ place, severity }) => [place, severity])).toEqual([
    ["Click", "warning"],
    ["Old", "info"],
  ]);
});
