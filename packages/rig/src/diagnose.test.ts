import {
  flipNormals,
  MODEL_FAULTS,
  moveModel,
  moveVertices,
  renameBones,
  setWeights,
  shiftInverseBind,
} from "@modmend/fixtures/faults";
import { box, buildModelResource, humanoid, joinSurfaces } from "@modmend/fixtures/model";
import { quatFromAxisAngle, rotate } from "@modmend/pose";
import { scaled } from "@modmend/pose/internal";
import { readModel, withRig } from "@modmend/resource/model";
import { describe, expect, test } from "vitest";
import { diagnoseRig, judgeBudget, judgeNormals, measureRig } from "./index.js";
import { codesOf, knight } from "./test/models.js";

const against = (model) => diagnoseRig(model, { reference: knight() });
const turn = (degrees, axis = [0, 0, 1]) => {
  const rotation = quatFromAxisAngle(axis, (degrees * Math.PI) / 180);
  return (point) => rotate(rotation, point);
};
const resize = (factor) => (point) => scaled(point, factor);
const onHand = (weights) => setWeights(knight(), ({ hand_L }) => (hand_L === 1 ? weights : undefined));
const withSurfaces = (...extra) => {
  const spec = humanoid();
  return buildModelResource({ ...spec, meshes: [...spec.meshes, { name: "extra", surfaces: [joinSurfaces(extra)] }] });
};
const insideOut = ({ vertices, triangles }) => ({
  vertices: vertices.map((vertex) => ({ ...vertex, normal: scaled(vertex.normal, -1) })),
  triangles: triangles.toReversed(),
});

test("a thicker skin on the same rig passes", () => {
  expect(against(buildModelResource(humanoid({ girth: 2 })))).toMatchObject({
    verdict: "pass",
    findings: [],
    skipped: [],
  });
});

test.each([
  ["rig/weights:weight-sum", (value) => onHand({ hand_L: value }), 0.985, 0.975],
  ["rig/bind:bind-mismatch", (units) => shiftInverseBind(knight(), "head", units), 0.009, 0.011],
  ["rig/scale:mesh-scale", (factor) => moveVertices(knight(), resize(factor)), 1.24, 1.29],
  ["rig/scale:rig-scale", (factor) => moveModel(knight(), resize(factor)), 0.81, 0.79],
  ["rig/facing:mesh-turned", (degrees) => moveVertices(knight(), turn(degrees)), 34, 36],
  ["rig/facing:rig-turned", (degrees) => moveModel(knight(), turn(degrees)), 34, 36],
  ["rig/proportions:collapsed-depth", (k) => moveVertices(knight(), ([x, y, z]) => [k * x, y, z]), 0.36, 0.31],
  ["rig/proportions:mesh-off-rig", (units) => moveVertices(knight(), ([x, y, z]) => [x + units, y, z]), 12, 14],
  ["rig/proportions:bone-off-centre", (z) => withSurfaces(box([1, 0, z], 40, { head: 1 })), 98, 100],
])("%s just inside and just outside its limit", (code, plant, inside, outside) => {
  expect(codesOf(against(plant(inside)))).not.toContain(code);
  expect(codesOf(against(plant(outside)))).toContain(code);
});

test.each([
  ["rig/scale:unlikely-size", resize(1 / 39.37)],
  ["rig/facing:rig-turned", turn(90, [1, 0, 0])],
  ["rig/facing:rig-turned", turn(180)],
  ["rig/mirror:rig-mirrored", ([x, y, z]) => [x, -y, z]],
])("with no reference, a whole export gives %s", (code, move) => {
  const diagnosis = diagnoseRig(moveModel(knight(), move));
  expect(codesOf(diagnosis).filter((each) => /scale|facing|mirror/.test(each))).toEqual([code]);
  expect(diagnosis.skipped).toContainEqual({ rule: "rig/deform", needs: "the model that it replaces" });
});

test("a half turn is not taken for a mirror", () => {
  const codes = codesOf(against(flipNormals(moveVertices(knight(), turn(180)), turn(180))));
  expect(codes.filter((code) => !code.includes("deform"))).toEqual(["rig/facing:mesh-turned"]);
});

describe("weights", () => {
  test.each([
    ["rig/weights:unknown-bone", () => onHand({ nowhere: 1 })],
    ["rig/weights:single-bone", () => setWeights(knight(), () => ({ pelvis: 1 }))],
    ["rig/weights:foreign-rig", () => renameBones(knight(), (name) => `mixamorig_${name}`)],
  ])("%s", (code, plant) => {
    expect(against(plant())).toMatchObject({ verdict: "defect" });
    expect(codesOf(against(plant()))).toContain(code);
  });

  test("a mesh's name for a bone that the rig spells otherwise", () => {
    const bones = readModel(knight()).rig.map((bone) => ({ ...bone, name: bone.name.replace("hand_L", "hnd_L") }));
    const [finding] = diagnoseRig(withRig(knight(), bones)).findings;
    expect(finding).toMatchObject({ code: "unknown-bone", nearest: expect.arrayContaining(["hnd_L"]) });
  });

  test("more influences than the mesh declares", () => {
    const { block } = readModel(knight()).meshes[0];
    const model = knight().withBlock(block, knight().kv3(block).setIn(["m_skeleton", "m_nBoneWeightCount"], 1));
    expect(against(model).findings).toMatchObject([{ code: "too-many-influences", found: "2", expected: "1" }]);
  });

  test.each([
    ["head", []],
    ["root_motion", ["rig/weights:undriven-bone"]],
    [undefined, ["rig/weights:undriven-bone"]],
  ])("a new bone under %s", (parent, codes) => {
    const spec = humanoid();
    const meshes = [...spec.meshes, { surfaces: [box([0, 0, 90], 3, { hat: 1 })] }];
    expect(
      codesOf(against(buildModelResource({ ...spec, meshes, bones: [...spec.bones, { name: "hat", parent }] }))),
    ).toEqual(codes);
  });

  test("a stray weight tears the mesh, and marks its vertices", () => {
    const thumb = box([2, 31, 58], 0.2, { hand_L: 1 });
    thumb.vertices[0].weights = { ankle_R: 1 };
    const diagnosis = against(withSurfaces(thumb));
    expect(diagnosis.findings).toContainEqual(expect.objectContaining({ code: "torn", place: "ankle_R" }));
    expect([diagnosis.vertexScores.at(-8), diagnosis.vertexScores[0] < 0.1]).toEqual([1, true]);
  });
});

describe("shells", () => {
  const small = box([20, 0, 86], 1, { head: 1 });

  test("one small inside-out shell is not hidden by large sound ones", () => {
    expect(against(withSurfaces(insideOut(small)))).toMatchObject({
      verdict: "pass",
      findings: [{ code: "shell-inside-out", found: "-8", place: expect.stringMatching(/^extra at/) }],
    });
  });

  test("a model with no rig may be a sky, so it gets only a warning", () => {
    const dome = buildModelResource({ bones: [], meshes: [{ surfaces: [insideOut(box([0, 0, 0], 99, {}))] }] });
    expect(codesOf(diagnoseRig(dome))).toEqual(["rig/winding:shell-inside-out"]);
  });

  test("vertices split at seams are welded, and an open shell is counted and not scored", () => {
    const split = (triangles) => ({
      vertices: triangles.map((vertex) => insideOut(small).vertices[vertex]),
      triangles: triangles.map((_, corner) => corner),
    });
    const { triangles } = insideOut(small);
    expect(codesOf(against(withSurfaces(split(triangles))))).toEqual(["rig/winding:shell-inside-out"]);
    expect(against(withSurfaces(split(triangles.slice(3))))).toMatchObject({ findings: [], counts: { openShells: 1 } });
  });

  test("an outline hull, and a fault that the game's model has too, are no warning", () => {
    const spec = humanoid();
    const hull = { surfaces: [{ ...insideOut(small), material: "materials/knight_outline.vmat" }] };
    expect(against(buildModelResource({ ...spec, meshes: [...spec.meshes, hull] })).findings).toEqual([]);
    for (const fault of ["insideOut", "flippedNormals", "unweighted", "staleBind", "flattened", "shifted"]) {
      const model = MODEL_FAULTS[fault](knight());
      expect(codesOf(diagnoseRig(model, { reference: model }))).toEqual([]);
    }
  });

  test.each([
    [0.74, 0],
    [0.76, 1],
  ])("normals opposed over %d of a shell", (opposedShare, count) => {
    const measurements = measureRig(knight());
    const shells = measurements.shells.with(0, { ...measurements.shells[0], opposedShare });
    expect(judgeNormals({ ...measurements, shells }).findings).toHaveLength(count);
  });
});

test.each([
  [300, []],
  [301, ["many-vertices"]],
])("%d vertices beside the game's 100", (vertices, codes) => {
  const counts = { vertices: 100, bones: 10, lods: 1 };
  expect(
    judgeBudget({ counts: { ...counts, vertices }, reference: { counts } }).findings.map(({ code }) => code),
  ).toEqual(codes);
});

test("a prop is not measurable, and a broken rig is refused", () => {
  const prop = buildModelResource({ bones: [], meshes: [{ surfaces: [box([0, 0, 0], 5, {})] }] });
  expect(diagnoseRig(prop)).toMatchObject({
    verdict: "notMeasurable",
    reason: expect.stringContaining("weighted"),
    findings: [],
  });
  const looped = readModel(knight()).rig.map((bone, index) => (index === 0 ? { ...bone, parent: 1 } : bone));
  expect(() => diagnoseRig(withRig(knight(), looped))).toThrow(/parent cycle at root_motion/);
  expect(() => diagnoseRig(moveVertices(knight(), () => [Number.NaN, 0, 0]))).toThrow(/not numbers/);
});
