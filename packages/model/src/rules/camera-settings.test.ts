import { buildModel } from "@modmend/fixtures/model";
import { expect, test } from "vitest";
import { current, open, resized, run, withoutCamera, withText } from "../test/scene.js";
import { cameraSettings } from "./camera-settings.js";

const KEY = "CitadelCameraSettings_t";
const lacking = () =>
  withText(resized(current(), 1.5), { [KEY]: undefined, camera_settings: "{ camera_side_offset = -1.000000 }" });

test("adds the game's settings to any rig, and leaves the rest of the text as it was", async () => {
  const { model } = await run(cameraSettings, lacking());
  const original = open(buildModel(lacking()));
  expect(model.keyValues.text).toBe(`${original.keyValues.text.slice(0, -1)}\t${KEY} = ${current().keyValues[KEY]}\n}`);
  expect(model.rig).toEqual(original.rig);
  expect(model.resource.block("MDAT")).toEqual(original.resource.block("MDAT"));
});

test.each([
  ["the author's own settings", withText(current(), { [KEY]: "{ m_flCameraSideOffset = 1.0 }" }), current()],
  ["a model with no camera of its own", withoutCamera(current()), current()],
  ["an accessory", lacking(), withText(current(), { AttachmentCameraData: undefined })],
])("says nothing of %s", async (_, mod, game) => {
  expect(await run(cameraSettings, mod, game)).toMatchObject({ repairs: [], findings: [], refusals: [] });
});

test.each(['"head"', 'resource:"a.vpcf"', '[ 1.0, "near_00" ]', "{ x = 1.0 }", "true"])(
  "does not copy settings that hold %s",
  async (value) => {
    expect(
      await run(cameraSettings, lacking(), withText(current(), { [KEY]: `{ m_a = 1 m_b = ${value} }` })),
    ).toMatchObject({
      repairs: [],
      refusals: [{ code: "settings-not-numeric", place: `${KEY}.m_b` }],
      findings: [{ code: "camera-data-missing", place: KEY, symptom: "crashRisk" }],
    });
  },
);
