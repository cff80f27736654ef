import { sha256Hex } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { describe, expect, test } from "vitest";
import { openVpk } from "../../../vpk/src/index.js";
import { readResource } from "../index.js";
import { readMesh, readModel, readNormals, readPositions, readTriangles, readWeights } from "./index.js";

const records = (hasCorpus() ? ["source2", "deadlock"] : []).flatMap((corpus) =>
  Object.entries(JSON.parse(decodeUtf8(readCorpus(corpus, "expected.json"))).files)
    .filter(([, record]) => record.meshes)
    .map(([key, record]) => ({ corpus, key, expected: record.meshes })),
);

async function open(corpus, key) {
  const [file, inner] = key.split("!");
  const bytes = readCorpus(corpus, file);
  return readResource(inner ? await (await openVpk(bytes)).read(inner) : bytes, { file: key });
}

const summary = (buffer) => ({ count: buffer.count, stride: buffer.stride, sha256: sha256Hex(buffer.bytes()) });

function bounds(positions) {
  const [min, max] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  positions.forEach((value, at) => {
    min[at % 3] = Math.min(min[at % 3], value + 0);
    max[at % 3] = Math.max(max[at % 3], value + 0);
  });
  return { min, max };
}

function expectWeights(skin, rows, remapping, rig) {
  const sums = new Map();
  skin.weights.forEach((weight, at) => {
    const bone = remapping.length > 0 ? remapping[skin.joints[at]] : skin.joints[at];
    if (weight > 0) sums.set(bone, (sums.get(bone) ?? 0) + weight);
  });
  expect([...sums.keys()].sort((a, b) => a - b)).toEqual(rows.map(([bone]) => bone));
  expect(rows.map(([bone]) => (remapping.length > 0 ? rig[bone].name : null))).toEqual(rows.map(([, name]) => name));
  expect(rows.filter(([bone, , sum]) => !(Math.abs(sums.get(bone) - sum) <= 0.01))).toEqual([]);
}

/** The share of triangle area whose first corner's normal is on the side that its winding faces. */
function normalAgreement(positions, normals, triangles) {
  let [agreeing, total] = [0, 0];
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [3 * triangles[at], 3 * triangles[at + 1], 3 * triangles[at + 2]];
    const edge = (to, axis) => positions[to + (axis % 3)] - positions[a + (axis % 3)];
    const face = [0, 1, 2].map((axis) => edge(b, axis + 1) * edge(c, axis + 2) - edge(b, axis + 2) * edge(c, axis + 1));
    total += Math.hypot(...face);
    agreeing += face[0] * normals[a] + face[1] * normals[a + 1] + face[2] * normals[a + 2];
  }
  return agreeing / total;
}

describe.skipIf(!hasCorpus())("real meshes", () => {
  test.each(records)("$key reads as the reference reader reads it", async ({ corpus, key, expected }) => {
    const resource = await open(corpus, key);
    const model = key.endsWith(".vmdl_c") ? readModel(resource) : undefined;
    const meshes = model?.meshes ?? [readMesh(resource)];
    expect(meshes.map(({ name = null, index }) => [name, index])).toEqual(
      expected.map((it) => [it.name, it.meshIndex]),
    );
    meshes.forEach((mesh, at) => {
      expect(mesh.indexBuffers.map(summary)).toEqual(expected[at].indexBuffers);
      expect(mesh.vertexBuffers).toHaveLength(expected[at].vertexBuffers.length);
      mesh.vertexBuffers.forEach((buffer, index) => {
        const { attributes, min, max, weights, ...content } = expected[at].vertexBuffers[index];
        expect(summary(buffer)).toEqual(content);
        expect(buffer.attributes.map((it) => Object.values(it).join(":"))).toEqual(attributes);
        const positions = readPositions(buffer);
        const stored = (corner) => corner.map((value) => Math.fround(value) + 0);
        expect(positions && bounds(positions)).toEqual(min && { min: stored(min), max: stored(max) });
        const skin = readWeights(buffer);
        expect(skin !== undefined).toBe(weights !== undefined);
        if (skin) expectWeights(skin, weights, mesh.remapping ?? [], model?.rig);
      });
      for (const call of mesh.drawCalls) expect(readTriangles(mesh, call)).toHaveLength(call.indexCount);
    });
  });

  test.each([
    ["octahedral", "wooden_crate_01.vmdl_c"],
    ["older", "townsfolk_03.vmdl_c"],
    ["older", "air_node.vmdl_c"],
  ])("normals in the %s packing face the way that the triangles of %s do", async (_, name) => {
    const [mesh] = readModel(await open("source2", `resources/${name}`)).meshes;
    const [buffer] = mesh.vertexBuffers;
    const triangles = readTriangles(mesh, mesh.drawCalls[0]);
    expect(normalAgreement(readPositions(buffer), readNormals(buffer), triangles)).toBeGreaterThan(0.85);
  });
});
