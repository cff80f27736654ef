import { buildSkeleton } from "@modmend/fixtures/animation";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { findKv3Difference } from "@modmend/kv3";
import { buildHierarchy, compose, invert, quatFromAxisAngle, relativeTo, toMatrix } from "@modmend/pose";
import { largestDifference } from "@modmend/pose/internal";
import { readResource } from "@modmend/resource";
import { readModel, readPositions, withBindings, withMeshBones, withRig } from "@modmend/resource/model";
import { readSkeleton } from "@modmend/resource/skeleton";
import { describe, expect, test } from "vitest";
import { proveSameSkinning } from "./bindings/skinning-proof.js";
import { modelBindings, modelRules } from "./index.js";
import {
  bytesOf,
  celeste,
  changedBlocks,
  editText,
  fathom,
  gameAround,
  sampledBones,
  UNICORN,
  violet,
  withCurrentPivots,
  withoutBindings,
} from "./test/real-models.js";
import { observed, rulesOf, run } from "./test/scene.js";
import { largestDistance, largestSkinningError, skinVertices } from "./test/skinning.js";

const repairRules = modelRules.filter(({ repairs }) => repairs);
const skeletonOf = (bones) => readSkeleton(readResource(buildSkeleton({ bones }))).bones;
const hierarchyOf = ({ rig }) => buildHierarchy(rig).hierarchy;

/** Fathom as today's game might have him: bound, with the pelvis under the root and the thighs at another angle. */
function currentFathom() {
  const joints = hierarchyOf(fathom());
  const [root, pelvis] = [joints.get("root_motion"), joints.get("pelvis")];
  const bend = { position: [0, 0, 0], rotation: quatFromAxisAngle([0, 0, 1], 1.4), scale: 1 };
  const rig = fathom().rig.map((bone) => {
    if (bone.name === "pelvis") return { ...bone, parent: root.index, local: relativeTo(root.world, pelvis.world) };
    return /^leg_upper_[LR]$/.test(bone.name) ? { ...bone, local: compose(bone.local, bend) } : bone;
  });
  return readModel(withBindings(withRig(fathom().resource, rig), celeste().bindings));
}

/** The repair that looks right at rest: the game's rig, with the meshes bound to it again. */
function withFramesOf(game, model) {
  const joints = hierarchyOf(game);
  const rebound = (bone) => ({ ...bone, inverseBind: toMatrix(invert(joints.get(bone.name).world)) });
  const rigged = withRig(model.resource, game.rig);
  return readModel(model.meshes.reduce((draft, mesh) => withMeshBones(draft, mesh, mesh.bones.map(rebound)), rigged));
}

describe.skipIf(!hasCorpus())("real models", () => {
  test("Violet without her bindings gets Celeste's, which are exactly what she had", async () => {
    const game = gameAround(celeste(), sampledBones(celeste(), ["scapulaAimUp_JNT"]));
    const { model, repairs } = await run(repairRules, { [UNICORN]: bytesOf(withoutBindings(violet())) }, game);
    expect([rulesOf(repairs), changedBlocks(violet(), model)]).toEqual([["model/bindings"], ["DATA"]]);
    expect(findKv3Difference(model.data, violet().data)).toBeUndefined();
  });

  test("sampling the one bone that Violet poses differently fails the pose proof, and the rebase takes over", async () => {
    const inputs = [{ [UNICORN]: bytesOf(withoutBindings(violet())) }, gameAround(celeste())];
    expect((await run(modelBindings, ...inputs)).refusals).toMatchObject([
      { code: "pose-changed", place: "scapulaAimUp_JNT" },
    ]);
    const { model, repairs } = await run(repairRules, ...inputs);
    expect(rulesOf(repairs)).toEqual(["model/rig-rebase"]);
    expect(findKv3Difference(model.data, violet().data)).toBeUndefined();
  });

  test("Fathom's second root is reparented, every bind frame survives, and every vertex moves as before", async () => {
    const game = currentFathom();
    const { model, repairs } = await run(repairRules, { [UNICORN]: bytesOf(fathom()) }, gameAround(game));
    expect(repairs).toMatchObject([{ rule: "model/rig-rebase", proof: { bonesAdded: 0, bonesReparented: 1 } }]);
    expect(changedBlocks(fathom(), model)).toEqual(["RERL", "DATA"]);
    expect(hierarchyOf(model).get("pelvis").parent.name).toBe("root_motion");
    const frames = (it) => hierarchyOf(it).joints.flatMap(({ world }) => toMatrix(world));
    expect(largestDifference(frames(model), frames(fathom()))).toBeLessThan(1e-9);
    expect(largestSkinningError(fathom(), model, skeletonOf(sampledBones(game)))).toBeLessThan(1e-6);
  });

  test("the game's bind frames pass at rest, tear Fathom apart in motion, and are refused", () => {
    const game = currentFathom();
    const [swapped, sampled] = [withFramesOf(game, fathom()), skeletonOf(sampledBones(game))];
    const stored = swapped.meshes.flatMap(({ vertexBuffers }) => vertexBuffers.map(readPositions));
    expect(largestDistance(stored, skinVertices(swapped, new Map()))).toBeLessThan(0.001);
    expect(largestSkinningError(fathom(), swapped, sampled)).toBeGreaterThan(20);
    expect(proveSameSkinning(fathom(), swapped, sampled).refusals).toMatchObject([{ code: "skinning-changed" }]);
  });

  test("Fathom at an old path comes out relocated, bound, rebased and with a current camera", async () => {
    const [old, key] = ["models/heroes_staging/slork/slork.vmdl_c", "CitadelCameraSettings_t"];
    const game = editText(withCurrentPivots(currentFathom()), (text) =>
      text.with([key], celeste().keyValues.source([key])),
    );
    const history = observed({ hero_unicorn: old });
    const { files, repairs, model } = await run(modelRules, { [old]: bytesOf(fathom()) }, gameAround(game), {
      history,
    });
    expect([...files.keys()]).toEqual([UNICORN]);
    expect(rulesOf(repairs)).toEqual(["model/relocate", "model/rig-rebase", "camera/frame", "camera/settings"]);
    expect(changedBlocks(fathom(), model)).toEqual(["MDAT", "RERL", "DATA"]);
    expect(model.bindings).toEqual(celeste().bindings);
    expect(model.keyValues.text).not.toContain(".vanmgrph");
  });
});
