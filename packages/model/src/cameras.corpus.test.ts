import { compileKv3 } from "@modmend/fixtures";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { findKv3Difference, sameKv3Encoding } from "@modmend/kv3";
import { angleBetween } from "@modmend/pose";
import { multiplyQuats } from "@modmend/pose/internal";
import { describe, expect, test } from "vitest";
import { cameraFrame, judgeCameraFrame, modelRules } from "./index.js";
import {
  bytesOf,
  celeste,
  changedBlocks,
  editPoints,
  editText,
  fathom,
  gameAround,
  UNICORN,
  violet,
  withCurrentPivots,
} from "./test/real-models.js";
import { CAMERA_POINTS, codes, rulesOf, run, warnings } from "./test/scene.js";

const [SETTINGS, POSES] = ["CitadelCameraSettings_t", "AttachmentCameraData"];
const H = Math.SQRT1_2;
const repairRules = modelRules.filter(({ repairs }) => repairs);
const install = (rules, mod, game, more = {}) =>
  run(rules, { [UNICORN]: bytesOf(mod) }, { ...gameAround(game), ...more });
const pointOf = (mesh, name) => mesh.attachments.find((point) => point.name === name);

describe.skipIf(!hasCorpus())("real models", () => {
  test("vanilla Celeste over herself gets no repair and no warning", async () => {
    const result = await install(modelRules, celeste(), celeste());
    expect([result.repairs, warnings(result), result.skipped]).toEqual([[], [], []]);
  });

  test("Violet on a game from before the update gets no camera migration", async () => {
    const included = { "models/heroes_epic/violet/anim_ref.vmdl_c": bytesOf(celeste()) };
    const result = await install(modelRules, violet(), celeste(), included);
    expect([result.repairs, warnings(result)]).toEqual([[], []]);
  });

  test("Celeste's own points migrate to the values worked out from the change of basis", async () => {
    const { model, repairs } = await install(cameraFrame, celeste(), withCurrentPivots(celeste()));
    const expected = {
      standing_pivot: [
        [0, 0, 85],
        [0, 0, 0, 1],
      ],
      crouching_pivot: [
        [0, 0, 60],
        [0, 0, 0, 1],
      ],
      near_01: [
        [-1, -30, 70],
        [0, H, 0, H],
      ],
      far_00: [
        [-92, -38, 85],
        [0, 0, 0, 1],
      ],
      near_02: [
        [-5, -30, 55],
        [0, -H, 0, H],
      ],
      lean: [
        [0, 0, 0],
        [H, 0, 0, H],
      ],
      portrait_camera: [
        [221.85094, -83.27528, 24.62402],
        [0.001855, 0.006971, 0.980115, 0.198301],
      ],
    };
    for (const mesh of model.meshes) {
      for (const [name, [offset, rotation]] of Object.entries(expected)) {
        const [found] = pointOf(mesh, name).influences;
        expect(found.offset).toEqual(offset.map((it) => expect.closeTo(it, 4)));
        expect(Math.max(...rotation.map((it, axis) => Math.abs(it - found.rotation[axis])))).toBeLessThan(1e-6);
      }
    }
    expect(repairs[0].proof).toEqual({ points: 17, meshes: 13 });
    expect(changedBlocks(celeste(), model)).toEqual(["MDAT"]);
  });

  test.each([
    ["Violet", violet, celeste],
    ["Fathom", fathom, fathom],
  ])("%s's root points migrate from their own values, and nothing else in a mesh changes", async (_, mod, game) => {
    const { model } = await install(repairRules, mod(), withCurrentPivots(game()));
    expect(changedBlocks(mod(), model)).toEqual(["MDAT"]);
    for (const [index, before] of mod().meshes.entries()) {
      const after = model.meshes[index];
      expect(sameKv3Encoding(before.data.without("m_attachments"), after.data.without("m_attachments"))).toBe(true);
      for (const [at, { influences, node }] of before.attachments.entries()) {
        const [{ bone, offset, rotation }] = influences;
        const [moved] = after.attachments[at].influences;
        if (bone !== "root_motion")
          expect(findKv3Difference(node, after.attachments[at].node, "encoding")).toBeUndefined();
        else {
          expect(moved.offset).toEqual([offset[2], offset[0], offset[1]]);
          expect(angleBetween(moved.rotation, multiplyQuats([0.5, 0.5, 0.5, 0.5], rotation))).toBeLessThan(1e-6);
        }
      }
    }
  });

  test("Violet with one pivot migrated is refused", () => {
    const verdict = judgeCameraFrame({
      mod: withCurrentPivots(violet(), /standing_pivot/),
      game: withCurrentPivots(celeste()),
    });
    expect([verdict.outputs, codes(verdict.refusals)]).toEqual([undefined, ["mixed-pivots"]]);
  });

  test("Fathom gains the game's camera settings, and keeps every character of his own text", async () => {
    const settings = celeste().keyValues.source([SETTINGS]);
    const { model, repairs } = await install(
      repairRules,
      fathom(),
      editText(fathom(), (text) => text.with([SETTINGS], settings)),
    );
    expect([rulesOf(repairs), changedBlocks(fathom(), model)]).toEqual([["camera/settings"], ["DATA"]]);
    expect(model.keyValues.root.object(SETTINGS).number("m_flCameraBackOffset")).toBe(103);
    expect(model.keyValues.text.replace(`\t${SETTINGS} = ${settings}\n`, "")).toBe(fathom().keyValues.text);
  });

  test("Celeste without her camera gets all its values back, in every mesh", async () => {
    const pointless = editPoints(celeste(), (points) => points.filter(({ name }) => !CAMERA_POINTS.test(name)));
    const bare = editText(pointless, (text) => text.without([SETTINGS]).without([POSES]));
    const { model, repairs } = await install(repairRules, bare, celeste());
    expect([rulesOf(repairs), changedBlocks(celeste(), model)]).toEqual([["camera/interface"], ["MDAT", "DATA"]]);
    for (const key of [SETTINGS, POSES]) expect(model.keyValues.source([key])).toBe(celeste().keyValues.source([key]));
    const { attachments } = celeste().meshes[0];
    for (const mesh of model.meshes) {
      expect(mesh.attachments).toHaveLength(attachments.length);
      expect(attachments.filter(({ name, node }) => !sameKv3Encoding(node, pointOf(mesh, name).node))).toEqual([]);
    }
  });

  test("Violet's sound settings are renamed for a game that reads the new key", async () => {
    const [old, key] = ["CitadelTaggedSoundSettings_t", "TaggedSoundSettings_t"];
    const table = {
      "scripts/tagged_sounds/unicorn_anim_sounds.vdata_c": compileKv3('{ generic_data_type = "CTaggedSound_t" }'),
    };
    const { model } = await install(
      repairRules,
      violet(),
      editText(celeste(), (text) => text.withRenamed(old, key)),
      table,
    );
    expect(model.keyValues.text).toBe(violet().keyValues.text.replace(old, key));
    expect(changedBlocks(violet(), model)).toEqual(["DATA"]);
  });
});
