import { buildSkeleton } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { kv3, sameKv3Encoding } from "@modmend/kv3";
import { Kv3Type } from "@modmend/kv3/internal";
import { describe, expect, test } from "vitest";
import { readResource, writeResource } from "../index.js";
import { readSkeleton, SKELETON_LIMITS, withMasks, withMaskWeights, withPosesFrom } from "./index.js";

const read = (bytes) => readSkeleton(readResource(bytes, { file: "crane.vnmskel_c" }));
const bones = [{ name: "base" }, { name: "boom", parent: "base", position: [1, 2, 3], scale: 2 }];
const identity = [0, 0, 0, 1, 0, 0, 0, 1];

describe.skipIf(!hasCorpus())("a real skeleton", () => {
  test("has its bones and poses, with the scale read from the fourth number", () => {
    const skeleton = read(readCorpus("source2/resources/ak47.vnmskel_c"));
    expect(skeleton.id).toMatch(/ak47\.vnmskel$/);
    expect(skeleton.bones).toHaveLength(8);
    expect(skeleton.bones[0]).toMatchObject({ parent: -1, local: { position: [0, 0, 0], scale: 1 } });
    for (const { local } of skeleton.bones) expect(Math.hypot(...local.rotation)).toBeCloseTo(1, 5);
  });

  test("is encoded the same after its own poses and masks are written back", () => {
    const skeleton = read(readCorpus("source2/resources/ak47.vnmskel_c"));
    const rewritten = withMasks(readSkeleton(withPosesFrom(skeleton, skeleton)), skeleton.masks);
    expect(sameKv3Encoding(read(writeResource(rewritten)).data, skeleton.data)).toBe(true);
  });
});

test("poses move by name with their encoding, and unknown keys stay", () => {
  const doubles = [kv3.array([0.1, 0, 0, 1, 0, 0, 0, 1], Kv3Type.Float64), kv3.array(identity, Kv3Type.Float64)];
  const source = read(buildSkeleton({ bones: bones.toReversed(), extra: { m_parentSpaceReferencePose: doubles } }));
  const target = read(
    buildSkeleton({ bones: [...bones, { name: "hook", position: [5, 0, 0] }], extra: { m_future: kv3.uint32(7) } }),
  );
  const result = read(writeResource(withPosesFrom(target, source)));
  expect(result.bones.map(({ local }) => local.position[0])).toEqual([0, 0.1, 5]);
  expect(
    result.data
      .array("m_parentSpaceReferencePose")
      .arrays()
      .map(({ itemType }) => itemType),
  ).toEqual([Kv3Type.Float64, Kv3Type.Float64, Kv3Type.Float32]);
  expect(result.data.get("m_future").type).toBe(Kv3Type.UInt32);
});

test("edited weights keep their list's width and its other members", () => {
  const [mask] = read(
    buildSkeleton({ id: "crane", bones, masks: [{ id: "lift", weights: { base: 0.3, boom: 1 } }] }),
  ).masks;
  const { primary } = withMaskWeights(mask, [{ bone: "hook", weight: 1 }, mask.primary.weights[0]]);
  expect(primary).toMatchObject({
    skeletonName: "crane",
    weights: [
      { bone: "hook", weight: 1 },
      { bone: "base", weight: Math.fround(0.3) },
    ],
  });
  expect(primary.data.array("m_weights").itemType).toBe(Kv3Type.Float32);
});

test.each([
  [{ m_parentIndices: [-1] }, "length-mismatch", "m_parentIndices has 1 entries for 2 bones"],
  [{ m_modelSpaceReferencePose: [identity] }, "pose-dimensions", "has 1 entries for 2 bones"],
  [{ m_parentSpaceReferencePose: [identity, identity.slice(1)] }, "pose-dimensions", "has 7 numbers for bone boom"],
  [
    { m_maskDefinitions: [{ m_ID: "a", m_primaryWeightList: { m_boneIDs: ["base"], m_weights: [] } }] },
    "length-mismatch",
    "0 weights for 1 bones",
  ],
  [{ m_boneIDs: undefined }, "missing-key", "m_boneIDs"],
  [{ m_boneIDs: Array(SKELETON_LIMITS.bones + 1).fill("b") }, "limit-exceeded", "4097 bones"],
])("refuses a malformed skeleton (%#)", (extra, code, reason) => {
  const error = { code, file: "crane.vnmskel_c", reason: expect.stringContaining(reason) };
  expect(() => read(buildSkeleton({ bones, extra }))).toThrow(expect.objectContaining(error));
});
