import { WebIO } from "@gltf-transform/core";
import { hasCorpus } from "@modmend/fixtures/corpus";
import { MODEL_FAULTS } from "@modmend/fixtures/faults";
import { box, buildModelResource } from "@modmend/fixtures/model";
import { celeste as celesteModel, inCurrentFrame } from "@modmend/fixtures/skins";
import { buildHierarchy, multiplyMatrices, skinningPalette, skinPositions } from "@modmend/pose";
import { largestDifference } from "@modmend/pose/internal";
import { expect, test } from "vitest";
import { exportGlb, previewModel } from "../index.js";
import { gap } from "../skin/skin.js";
import { celeste, knight, violet } from "../test/models.js";

const readBack = async (model) => (await new WebIO().readBinary(await exportGlb(model))).getRoot();
const rowsOf = (columns) => [0, 1, 2].flatMap((row) => [0, 4, 8, 12].map((column) => columns[column + row]));

function posedPositions(preview, locals) {
  const { joints } = buildHierarchy(preview.bones.map((bone, index) => ({ ...bone, local: locals[index] }))).hierarchy;
  const palette = skinningPalette(joints.map(({ world, index }) => ({ ...preview.bones[index], world })));
  return skinPositions({ ...preview, influences: 4 }, palette);
}

test.skipIf(!hasCorpus())("a camera pivot is at head height in either frame, unless the game has the other", () => {
  const [older, newer] = [celeste(), inCurrentFrame(celesteModel()).resource];
  const height = (model, reference) =>
    Math.round(
      previewModel(model, { reference }).cameraPoints.find(({ name }) => name === "standing_pivot").position[2],
    ) + 0;
  expect([height(older), height(older, older), height(newer, newer), height(older, newer)]).toEqual([85, 85, 85, 0]);
});

test.skipIf(!hasCorpus()).each([celeste, violet])("no pose pulls a real hero's cloth into spikes", (model) => {
  const preview = previewModel(model());
  const { indices, positions, uvs } = preview;
  const edge = (points, at) => gap(points, indices[at], indices[at % 3 === 2 ? at - 2 : at + 1]);
  for (const { name, locals } of preview.poses) {
    const posed = posedPositions(preview, locals);
    const gained = indices.reduce((most, _, at) => Math.max(most, edge(posed, at) - edge(positions, at)), 0);
    expect(gained, `inches that an edge gains: ${name}`).toBeLessThan(5);
  }
  const onTheTexture = uvs.filter((it) => it > 0 && it <= 1).length;
  expect(onTheTexture / (positions.length / 3) / 2).toBeGreaterThan(0.9);
});

test.skipIf(!hasCorpus())("Celeste's GLB stands upright in metres, with binds that undo its rest pose", async () => {
  const root = await readBack(celeste());
  const [skin] = root.listSkins();
  const joints = skin.listJoints();
  expect(joints).toHaveLength(385);
  joints.forEach((joint, index) => {
    const product = multiplyMatrices(
      rowsOf(joint.getWorldMatrix()),
      rowsOf(skin.getInverseBindMatrices().getElement(index, [])),
    );
    expect(largestDifference(product, [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0])).toBeLessThan(0.001);
  });
  const hand = joints.findIndex((joint) => joint.getName() === "hand_L");
  expect(largestDifference(joints[hand].getWorldTranslation(), [0.457, 1.27, 0.1])).toBeLessThan(0.02);

  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  expect(primitives.reduce((sum, each) => sum + each.getIndices().getCount() / 3, 0)).toBe(120_496);
  const onHand = primitives.flatMap((primitive) => {
    const lanes = primitive.getAttribute("JOINTS_0").getArray();
    const vertex = lanes.findIndex((joint, slot) => slot % 4 === 0 && joint === hand) / 4;
    return vertex < 0 ? [] : [primitive.getAttribute("POSITION").getElement(vertex, [])];
  });
  expect(largestDifference(onHand[0], joints[hand].getWorldTranslation())).toBeLessThan(0.15);
});

test("a prop has no skin, and a model with no mesh is refused", async () => {
  const root = await readBack(buildModelResource({ bones: [], meshes: [{ surfaces: [box([0, 0, 0], 5, {})] }] }));
  expect([root.listSkins().length, root.listMeshes().length]).toEqual([0, 1]);
  await expect(exportGlb(buildModelResource({ bones: [], meshes: [] }))).rejects.toThrow(/no-mesh/);
});

test("a preview is plain data that a renderer can pose", () => {
  const preview = structuredClone(previewModel(knight()));
  const skinned = (locals) => posedPositions(preview, locals);
  expect(largestDifference(skinned(preview.bones.map(({ local }) => local)), preview.positions)).toBeLessThan(1e-3);

  const hand = preview.joints.findIndex((joint, slot) => slot % 4 === 0 && preview.bones[joint].name === "hand_L") / 4;
  const raised = skinned(preview.poses.find(({ name }) => name === "arms raised").locals);
  expect(raised[3 * hand + 2] - preview.positions[3 * hand + 2]).toBeGreaterThan(20);
  const pivot = preview.cameraPoints.find(({ name }) => name === "standing_pivot");
  expect([preview.cameraPoints.length, Math.round(pivot.position[2])]).toEqual([12, 80]);
});

test("a preview marks exactly the unweighted vertices, and keeps them drawable", () => {
  const sound = previewModel(knight());
  const { diagnosis, weights } = previewModel(MODEL_FAULTS.unweighted(knight()), { reference: knight() });
  const hand = sound.bones.findIndex(({ name }) => name === "hand_L");
  diagnosis.vertexScores.forEach((score, vertex) => {
    expect(score === 1).toBe(sound.joints.subarray(4 * vertex, 4 * vertex + 4).includes(hand));
    expect(weights[4 * vertex]).toBeGreaterThan(0);
  });
});
