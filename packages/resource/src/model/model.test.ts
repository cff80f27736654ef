import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { buildModel, buildModelResource, humanoid } from "@modmend/fixtures/model";
import { findKv3Difference } from "@modmend/kv3";
import { describe, expect, test } from "vitest";
import { readResource, writeResource } from "../index.js";
import {
  hashName,
  readIndices,
  readModel,
  readNormals,
  readPositions,
  readTriangles,
  readWeights,
  withAttachments,
  withBindings,
  withBuffer,
  withMaterial,
  withMeshBones,
  withRemapping,
  withRig,
} from "./index.js";

const reopened = (resource) => readModel(readResource(writeResource(resource)));
const real = (path) => readModel(readResource(readCorpus(path)));
const CELESTE = "deadlock/loose/purple-hand-hero-draft/models/heroes_epic/violet/anim_ref.vmdl_c";
const VERTICES = ["embedded_meshes", 0, "m_vertexBuffers", 0];
const CALL = ["m_sceneObjects", 0, "m_drawCalls", 0];

const crab = () => buildModelResource({ bones: [{ name: "shell" }] });
const edit = (resource, block, path, value) => resource.withBlock(block, resource.kv3(block).setIn(path, value));

test("names hash as the engine hashes them", () => {
  expect(["pelvis", "PELVIS", "default"].map(hashName)).toEqual([162587645, 162587645, 1977497166]);
});

test("reads mesh groups, LODs and material groups", () => {
  const materialGroups = [{ name: "gold", materials: ["gold.vmat"] }];
  const meshGroups = Array.from({ length: 64 }, (_, bit) => `group${bit}`);
  const meshes = [{ groups: ["group0", "group63"], lods: [1, 2] }, {}];
  const model = readModel(
    readResource(buildModel({ bones: [], meshGroups, lodDistances: [0, 14, 30], materialGroups, meshes })),
  );
  expect(model).toMatchObject({ meshGroups, materialGroups, lodDistances: [0, 14, 30], defaultMeshGroupMask: 1n });
  expect(model.meshes.map(({ groupMask, lodMask }) => [groupMask, lodMask])).toEqual([
    [2n ** 63n + 1n, 6],
    [2n ** 64n - 1n, 255],
  ]);
});

test("reads the rig and lists the meshes without touching a mesh block", () => {
  const model = readModel(buildModelResource(humanoid()).withBlock("MDAT", new Uint8Array(3)));
  expect([model.rig.length, model.meshes[0].name]).toEqual([24, "body"]);
  expect(() => model.meshes[0].bones).toThrow(expect.objectContaining({ code: "not-kv3" }));
});

test("gives one draw call another material, and lists it", () => {
  const resource = crab();
  const [mesh] = readModel(resource).meshes;
  const model = reopened(withMaterial(resource, mesh, mesh.drawCalls[0], "gold.vmat"));
  expect([model.meshes[0].drawCalls[0].material, model.resource.references()[0].name]).toEqual([
    "gold.vmat",
    "gold.vmat",
  ]);
  expect(mesh.drawCalls[0].material).toBe("");
});

test.each([
  [38, 35, [1, 1, 2, 0], [0, 128, 255, 127], [257, 2], [32768 / 65535, 32767 / 65535]],
  [12, 11, [1, 2, 3, 4, 5, 6, 7, 8], [0, 0, 0, 0, 0, 0, 0, 255], [1, 2, 3, 4, 5, 6, 7, 8], [0, 0, 0, 0, 0, 0, 0, 1]],
  [
    4,
    11,
    [...Array(14).fill(0), 1, 1],
    [0, 0, 0, 0, 0, 0, 0, 255],
    [0, 0, 0, 0, 0, 0, 0, 257],
    [0, 0, 0, 0, 0, 0, 0, 1],
  ],
])(
  "reads bone indices in format %i with weights in format %i",
  (jointFormat, weightFormat, jointBytes, weightBytes, joints, weights) => {
    const bytes = Uint8Array.from([...jointBytes, ...weightBytes]);
    const attributes = [
      { semantic: "BLENDINDICES", format: jointFormat, offset: 0 },
      { semantic: "BLENDWEIGHTS", format: weightFormat, offset: jointBytes.length },
    ];
    const skin = readWeights({ count: 1, stride: bytes.length, attributes, bytes: () => bytes });
    expect([[...skin.joints], [...skin.weights]]).toEqual([joints, weights.map(Math.fround)]);
  },
);

describe("damaged geometry", () => {
  const compressed = (bytes) =>
    edit(crab(), "CTRL", [...VERTICES, "m_bMeshoptCompressed"], true).withBlock("MVTX", Uint8Array.from(bytes));

  test.each([
    ["bad-buffer", "too few bytes", () => crab().withBlock("MVTX", new Uint8Array(9))],
    [
      "bad-block-index",
      "two meshes in one block",
      () => edit(crab(), "CTRL", ["embedded_meshes", 1], { m_nMeshIndex: 1, m_nDataBlock: 2 }),
    ],
    ["bad-buffer", "a negative count", () => edit(crab(), "CTRL", [...VERTICES, "m_nElementCount"], -1)],
    ["limit-exceeded", "a huge count", () => edit(crab(), "CTRL", [...VERTICES, "m_nElementCount"], 2 ** 31)],
    [
      "bad-buffer",
      "a count that its stream cannot hold",
      () => edit(compressed([0xa1]), "CTRL", [...VERTICES, "m_nElementCount"], 4e6),
    ],
    ["bad-buffer", "a cut meshopt stream", () => compressed([0xa1, 1, 2, 3])],
    ["unsupported-mesh-codec", "a newer meshopt stream", () => compressed([0xa2, 1, 2, 3])],
    ["bad-compression", "a false Zstandard flag", () => edit(crab(), "CTRL", [...VERTICES, "m_bCompressedZSTD"], true)],
    ["bad-block-index", "a block that is not there", () => edit(crab(), "CTRL", [...VERTICES, "m_nBlockIndex"], 99)],
    [
      "bad-buffer",
      "a field past its vertex",
      () => edit(crab(), "CTRL", [...VERTICES, "m_inputLayoutFields", 0, "m_nOffset"], 20),
    ],
    [
      "unsupported-vertex-format",
      "an unknown format",
      () => edit(crab(), "CTRL", [...VERTICES, "m_inputLayoutFields", 0, "m_Format"], 77),
    ],
    ["bad-draw-call", "indices past their buffer", () => edit(crab(), "MDAT", [...CALL, "m_nStartIndex"], 3)],
    ["bad-draw-call", "vertices past their buffer", () => edit(crab(), "MDAT", [...CALL, "m_nBaseVertex"], 1)],
    [
      "bad-draw-call",
      "a buffer that is not there",
      () => edit(crab(), "MDAT", [...CALL, "m_indexBuffer", "m_hBuffer"], 1),
    ],
  ])("throws %s for %s", (code, _, damaged) => {
    const read = () =>
      readModel(damaged()).meshes.map((mesh) => [
        readPositions(mesh.vertexBuffers[0]),
        readTriangles(mesh, mesh.drawCalls[0]),
      ]);
    expect(read).toThrow(expect.objectContaining({ name: "FormatError", code }));
  });
});

test("undoes Zstandard on a buffer", () => {
  const plain = crab().block("MVTX");
  // One frame that holds one raw block.
  const header = (plain.length << 3) | 1;
  const frame = Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0x20, plain.length, header & 255, header >> 8, 0, ...plain);
  const resource = edit(crab(), "CTRL", [...VERTICES, "m_bCompressedZSTD"], true).withBlock("MVTX", frame);
  expect(readModel(resource).meshes[0].vertexBuffers[0].bytes()).toEqual(plain);
});

describe.skipIf(!hasCorpus())("real models", () => {
  test("a vanilla hero has the parts that she is known to have", () => {
    const model = real(CELESTE);
    const [mesh] = model.meshes;
    expect(model).toMatchObject({ lodDistances: [0, 14, 30, 50], hasStandardRig: true, hasBoneDrivers: false });
    expect(model.bindings.graphs.map(({ identifier }) => identifier)).toEqual(["", "ui"]);
    expect(model.meshes.slice(0, 5).map(({ lodMask }) => lodMask)).toEqual([1, 1, 1, 15, 2]);
    expect([model.rig.length, mesh.boneCount, mesh.attachments.length, mesh.remapping.length]).toEqual([
      385, 329, 39, 347,
    ]);
    expect(mesh.hitboxSets[0].hitboxes.map(({ bone }) => bone)).toEqual(
      mesh.remapping.slice(329).map((bone) => model.rig[bone].name),
    );
    expect(model.boneConstraints.flatMap(({ driven }) => driven)).toContain(hashName("arm_lower_L_TWIST"));
    expect([...readNormals(mesh.vertexBuffers[0]).slice(0, 3)]).toEqual(
      [-0.034, 0.721, -0.692].map((it) => expect.closeTo(it, 3)),
    );
  });

  test.each([CELESTE, "source2/resources/box_creature_ik_model.vmdl_c"])(
    "writing back what was read from %s changes no value or encoding",
    (path) => {
      const model = real(path);
      const [mesh] = model.meshes;
      let draft = withRemapping(withRig(model.resource, model.rig), model.remapping);
      draft = withAttachments(withMeshBones(draft, mesh, mesh.bones), mesh, mesh.attachments);
      if (model.bindings.graphs.length > 0) draft = withBindings(draft, model.bindings);
      const { resource } = reopened(draft);
      for (const block of ["DATA", mesh.block])
        expect(findKv3Difference(resource.kv3(block), model.resource.kv3(block), "encoding")).toBeUndefined();
      expect(resource.references()).toEqual(model.resource.references());
    },
  );

  test.each([CELESTE, "source2/resources/townsfolk_03.vmdl_c"])(
    "a buffer of %s can be replaced, and the other stays",
    (path) => {
      const { resource, meshes } = real(path);
      const [mesh] = meshes;
      const indices = mesh.indexBuffers[0].bytes().slice(6);
      const shortened = withBuffer(resource, mesh, { kind: "index", index: 0, bytes: indices });
      const [edited] = reopened(shortened).meshes;
      expect(readIndices(edited.indexBuffers[0]).join()).toBe(readIndices(mesh.indexBuffers[0]).slice(3).join());
      expect(readPositions(edited.vertexBuffers[0]).join()).toBe(readPositions(mesh.vertexBuffers[0]).join());
      const blank = new Uint8Array(mesh.vertexBuffers[0].stride);
      const [flat] = reopened(withBuffer(shortened, mesh, { kind: "vertex", index: 0, bytes: blank })).meshes;
      expect([...readPositions(flat.vertexBuffers[0])]).toEqual([0, 0, 0]);
    },
  );
});

test("meshes share a list of attachments only when every bit of it is the same", () => {
  const points = (up) => [{ name: "muzzle", bone: "shell", offset: [1, 2, up] }];
  const meshes = [3, 3, 4, 3].map((up) => ({ attachments: points(up) }));
  const model = readModel(readResource(buildModel({ bones: [{ name: "shell" }], meshes })));
  const lists = model.meshes.map(({ attachments }) => attachments);
  expect(lists[1]).toBe(lists[0]);
  expect(lists.map(([point]) => point.influences[0].offset[2])).toEqual([3, 3, 4, 3]);
});
