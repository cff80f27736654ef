import { buildEvents, buildSound } from "@modmend/fixtures/assets";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { soundPlayback } from "./playback.js";

const [PATH, EVENTS] = ["sounds/hum.vsnd_c", "soundevents/hum.vsndevts_c"];
const playing = (seconds) =>
  buildEvents({ Hum: { vsnd_files: "sounds/hum.vsnd", ...(seconds && { vsnd_duration: seconds }) } });
const game = { [EVENTS]: playing(1), [PATH]: buildSound({ seconds: 1 }) };
const looping = { ...game, [PATH]: buildSound({ seconds: 1, loop: true }) };
const run = async (sound, input = {}, files = {}) =>
  (await testRule(soundPlayback, { mod: { [PATH]: buildSound(sound), ...files }, game, ...input })).findings;

test.each([false, true])("a lost loop is a warning that changes no status (baseline: %s)", async (baselineOnly) => {
  expect(await run({ seconds: 3 }, { game: looping, baselineOnly })).toMatchObject([
    { code: "loop-lost", severity: "warning", impact: "none" },
  ]);
  expect(await run({ seconds: 3, loop: true }, { game: looping, baselineOnly })).toEqual([]);
});

test("audio just past its event's length is a warning, and just within it is not", async () => {
  expect(await run({ seconds: 1.26 })).toMatchObject([
    { code: "longer-than-event", place: "Hum", found: "1.3", expected: "1", impact: "none" },
  ]);
  expect(await run({ seconds: 1.24 })).toEqual([]);
});

test.each([
  ["the mod's own event allows for it", {}, { [EVENTS]: playing(2) }],
  ["an event in another file allows for it", { "soundevents/z.vsndevts_c": playing(2) }, {}],
  ["the event states no length", { [EVENTS]: playing() }, {}],
  ["the game's own sound is as long", { [PATH]: buildSound({ seconds: 2 }) }, {}],
  ["no event plays it", { [EVENTS]: buildEvents({}) }, {}],
])("longer audio is no fault when %s", async (_, inGame, inMod) => {
  expect(await run({ seconds: 2 }, { game: { ...game, ...inGame } }, inMod)).toEqual([]);
});

test("a long voice line is a warning, unless it is the game's own", async () => {
  const path = "sounds/vo/hi.vsnd_c";
  const voiced = {
    [EVENTS]: buildEvents({ Hi: { vsnd_files: "sounds/vo/hi.vsnd", vsnd_duration: 1 } }),
    [path]: buildSound({ seconds: 2 }),
  };
  expect(await run({}, { game: voiced }, { [path]: buildSound({ seconds: 3 }) })).toMatchObject([{ resource: path }]);
  expect(await run({}, { game: voiced }, { [path]: voiced[path] })).toEqual([]);
});
