import { compileKv3 } from "@modmend/fixtures";
import { buildModel } from "@modmend/fixtures/model";
import { expect, test } from "vitest";
import { current, gameOf, open, PATH, run, warnings, withText } from "../test/scene.js";
import { taggedSounds } from "./tagged-sounds.js";

const [OLD, NEW] = ["CitadelTaggedSoundSettings_t", "TaggedSoundSettings_t"];
const tablePath = (name) => `scripts/tagged_sounds/${name}.vdata`;
const naming = (path) => `{ m_taggedSounds = [ resource:"${path}" ] }`;
const table = (type = "CTaggedSound_t") => compileKv3(`{ generic_data_type = "${type}" }`);
const game = () => ({
  ...gameOf(withText(current(), { [NEW]: naming(tablePath("walker")) })),
  [`${tablePath("walker")}_c`]: table(),
  [`${tablePath("stale")}_c`]: table("CitadelTaggedSoundsVData"),
});

test("renames the old key where it stands, and keeps the mod's own table", async () => {
  const bytes = buildModel(withText(current(), { [OLD]: naming(tablePath("clank")), last: "1" }));
  const { model } = await run(taggedSounds, { [PATH]: bytes, [`${tablePath("clank")}_c`]: table() }, game());
  expect(model.keyValues.text).toBe(open(bytes).keyValues.text.replace(OLD, NEW));
});

test("copies the game's settings to a model that has none, and lists the table", async () => {
  const { model, repairs } = await run(taggedSounds, current(), game());
  expect(model.keyValues.source([NEW])).toBe(naming(tablePath("walker")));
  expect(model.resource.references().at(-1).name).toBe(tablePath("walker"));
  expect(repairs).toMatchObject([{ symptom: "animations" }]);
});

test.each([
  ["the new key, even empty", withText(current(), { [NEW]: "{ }" }), game],
  ["an old list that was silent already", withText(current(), { [OLD]: "{ m_taggedSounds = [ ] }" }), game],
  ["a game that still reads the old key", withText(current(), { [OLD]: naming(tablePath("walker")) }), gameOf],
])("neither repairs nor warns with %s", async (_, mod, files) => {
  const result = await run(taggedSounds, mod, files());
  expect([result.repairs, warnings(result)]).toEqual([[], []]);
});

test.each([
  ["sound-settings-shape", `{ m_taggedSounds = [ resource:"${tablePath("walker")}" ] m_flVolume = 2.0 }`],
  ["sound-settings-shape", "{ m_taggedSounds = [ 3 ] }"],
  ["sound-table-path", naming("scripts/walker.vdata")],
  ["sound-table-path", naming("scripts/tagged_sounds/walker.vsnd")],
  ["sound-table-missing", naming(tablePath("gone"))],
  ["sound-table-type", naming(tablePath("stale"))],
])("refuses with %s", async (code, settings) => {
  expect(await run(taggedSounds, withText(current(), { [OLD]: settings }), game())).toMatchObject({
    repairs: [],
    refusals: [{ code }],
    findings: [{ code: "tagged-sounds-missing", severity: "warning", symptom: "animations" }],
  });
});
