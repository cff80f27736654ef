import { buildClip } from "@modmend/fixtures/animation";
import { decodeFrame } from "@modmend/resource/clip";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { skeletonRules, trackRemap } from "../index.js";
import { expectRefusal, expectSilence } from "../test/expectations.js";
import { changed, clipIn, model, skeleton, turn } from "../test/robot.js";

const SKELETON = "creatures/squid.vnmskel_c";
const MODEL = "creatures/squid.vmdl_c";
const CLIP = "creatures/squid/swim.vnmclip_c";
const SIBLING = "creatures/squid/flinch.vnmclip_c";

const squid = (arms) => [
  { name: "mantle" },
  ...Array.from({ length: arms }, (_, arm) => ({ name: `arm${arm + 1}`, parent: "mantle", position: [arm + 1, 0, 0] })),
];
const OLD = squid(11);
const SIPHON = { name: "siphon", parent: "mantle", position: [0, 0, 9] };
const patch = ([root, ...arms]) => [root, SIPHON, ...arms.toReversed()];
const forked = (bones) => changed(changed(bones, "arm10", { parent: "arm9" }), "arm11", { parent: "arm9" });
const clip = (tracks, spec) => buildClip({ skeleton: SKELETON, tracks, ...spec });
const rigOf = (bones) => model(bones, { skeleton: SKELETON.slice(0, -2) });
/** Every bone after the first `still` moves, each at its own pace. */
const swimming = (bones, still) =>
  bones.map((bone, track) => (track < still ? bone : (frame) => ({ position: [track, frame, 0] })));

const scene = ({ old = OLD, today = patch(old), rig = old, tracks = old, spec, files, gameFiles, ...input }) => ({
  mod: { [CLIP]: clip(tracks, spec), [MODEL]: rigOf(rig), ...files },
  game: { [SKELETON]: skeleton(today), ...gameFiles },
  ...input,
});
const refuses = async (code, parts, message) => expectRefusal(await testRule(trackRemap, scene(parts)), code, message);
const lengths = (bytes) => decodeFrame(clipIn(bytes), 1).map(({ position }) => Math.round(position[0]));
const REPAIRED = [0, 0, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];

describe("repairs", () => {
  const unbound = model(OLD, { skeleton: undefined, graphs: undefined });
  const pivoted = (position) => [...changed(patch(OLD), "arm1", { parent: "siphon" })].with(1, { ...SIPHON, position });

  test.each([
    ["the newer layout", { tracks: swimming(OLD, 8) }],
    ["the older layout", { tracks: swimming(OLD, 8), spec: { readOffsets: false } }],
    ["a model in another sibling order", { rig: [OLD[0], ...OLD.slice(1).toReversed()] }],
    ["a bone under an inserted identity helper", { today: pivoted([0.0009, 0, 0]) }],
    [
      "a model without bindings, through the game's",
      { files: { [MODEL]: unbound }, gameFiles: { [MODEL]: rigOf(patch(OLD)) } },
    ],
    ["an accessory beside the model", { files: { "creatures/hat.vmdl_c": rigOf(OLD.slice(0, 2)) } }],
  ])("%s", async (_, parts) => {
    const { output, findings, refusals } = await testRule(skeletonRules, scene(parts));
    expect({ findings, refusals, lengths: lengths(output) }).toEqual({ findings: [], refusals: [], lengths: REPAIRED });
  });

  test("a sibling additive clip by the same order, with a neutral new track", async () => {
    const flinch = clip(swimming(OLD, 0), { additive: true });
    const { files } = await testRule(trackRemap, scene({ files: { [SIBLING]: flinch } }));
    expect(lengths(files.get(SIBLING))).toEqual(REPAIRED);
    expect(decodeFrame(clipIn(files.get(SIBLING)), 0)[1]).toEqual({
      position: [0, 0, 0],
      rotation: [0, 0, 0, 1],
      scale: 0,
    });
    expect(decodeFrame(clipIn(files.get(CLIP)), 0)[1]).toEqual({
      position: [0, 0, 9],
      rotation: [0, 0, 0, 1],
      scale: 1,
    });
  });

  test("with unidentified siblings in the model's order, unless other evidence tells them apart", async () => {
    const rig = [...OLD.slice(0, 10), OLD[11], OLD[10]];
    const outcome = async (parts) =>
      lengths((await testRule(trackRemap, scene({ rig, ...parts }))).files.get(CLIP)).slice(2, 4);
    const rotating = OLD.map((bone, track) => (track < 10 ? bone : (frame) => ({ ...bone, rotation: turn(frame) })));
    const lastArmStill = clip(swimming(OLD, 0).with(11, OLD[11]));
    expect(await outcome({ tracks: swimming(OLD, 10) })).toEqual([10, 11]);
    expect(await outcome({ tracks: rotating })).toEqual([11, 10]);
    expect(await outcome({ tracks: swimming(OLD, 10), files: { [SIBLING]: lastArmStill } })).toEqual([11, 10]);
  });

  test("only in name from a baseline file", async () => {
    const result = await testRule(skeletonRules, scene({ baselineOnly: true }));
    expect(result).toMatchObject({ repairs: [{ rule: "clip/track-remap", outputs: [] }], findings: [], skipped: [] });
  });
});

describe("anchors", () => {
  const eighth = (change) => ({ tracks: swimming(changed(OLD, "arm7", change), 8) });
  const nearRoot = (x) => {
    const old = changed(OLD, "arm7", { position: [x, 0, 0], rotation: turn(1) });
    return { old, tracks: swimming(old, 8) };
  };
  const large = squid(18);

  test.each([
    ["translation", eighth({ position: [7.0049, 0.0049, 0] }), eighth({ position: [7.0051, 0, 0] })],
    ["scale", eighth({ scale: 1.0009 }), eighth({ scale: 1.0011 })],
    ["rotation", eighth({ rotation: turn(0.0019) }), eighth({ rotation: turn(0.0021) })],
    ["offset from the parent", nearRoot(0.00011), nearRoot(0.00009)],
    ["one bone to a pose", eighth({}), { ...eighth({}), rig: [...OLD, { ...OLD[7], name: "sucker" }] }],
    ["one track to a bone", eighth({}), { tracks: swimming(OLD, 8).with(11, OLD[7]) }],
  ])("the eighth counts only within its limit on %s", async (_, inside, outside) => {
    expect((await testRule(trackRemap, scene(inside))).repairs).toMatchObject([{ proof: { anchors: 8 } }]);
    await refuses("too-few-anchors", outside, /the best has 7, and 8 are needed/);
  });

  test("must also be half of the tracks", async () => {
    expect((await testRule(trackRemap, scene({ old: large, tracks: swimming(large, 10) }))).repairs).toHaveLength(1);
    await refuses(
      "too-few-anchors",
      { old: large, tracks: swimming(large, 9) },
      /19 tracks.*the best has 9, and 10 are needed/,
    );
  });

  test("never come from an additive clip, or from another archive", async () => {
    await refuses(
      "too-few-anchors",
      { spec: { additive: true }, mods: [{ id: "other", fixed: false, files: { [SIBLING]: clip(OLD) } }] },
      /has 0/,
    );
  });

  test("a clip whose own poses show another order is left, and its siblings are repaired", async () => {
    const result = await testRule(trackRemap, scene({ files: { [SIBLING]: clip(swimming(OLD, 0).with(2, OLD[5])) } }));
    expect(result).toMatchObject({
      repairs: [{ resource: CLIP }],
      refusals: [{ resource: SIBLING, code: "anchors-conflict", place: "arm5" }],
    });
  });

  test("two convincing clips that disagree stop both", async () => {
    const result = await testRule(
      trackRemap,
      scene({ files: { [SIBLING]: clip(OLD.with(1, OLD[2]).with(2, OLD[1])) } }),
    );
    expect(result).toMatchObject({
      repairs: [],
      refusals: [{ code: "anchors-conflict" }, { code: "anchors-conflict" }],
    });
  });
});

describe("refuses", () => {
  const under = (bones, position) => changed(bones, "arm1", { parent: "siphon" }).with(1, { ...SIPHON, position });
  const swapped = [...OLD.slice(0, 10), OLD[11], OLD[10]];

  test.each([
    ["not-an-insertion", { today: OLD.slice(0, -1) }, /12 tracks and its skeleton 11 bones/],
    ["secondary-animations", { spec: { secondary: [{ skeleton: SKELETON }] } }, /1 secondary animations.*only with 0/],
    [
      "bone-indexed-channels",
      { spec: { extra: { m_modelSpaceSamplingChain: [{ m_nBoneIdx: 2 }] } } },
      /1 sampling entries/,
    ],
    ["bone-indexed-channels", { spec: { extra: { m_modelSpaceBoneSamplingIndices: [2, 3] } } }, /2 sampling entries/],
    ["float-channels", { spec: { extra: { m_floatChannelData: [{ m_setID: "face" }] } } }, /1 sets of float channels/],
    ["track-damaged", { tracks: changed(OLD, "arm3", { scale: Number.NaN }) }, /Track 3 holds NaN/],
    ["no-model", { files: { [MODEL]: model(OLD) } }, /squid\.vnmskel_c/],
    ["no-model", { mod: { [CLIP]: clip(OLD) }, mods: [{ id: "mod", files: { [MODEL]: rigOf(OLD) } }] }, /squid/],
    ["no-model", { mod: { [MODEL]: rigOf(OLD) }, mods: [{ id: "shadowed", files: scene({}).mod }] }, /squid/],
    [
      "model-ambiguous",
      { old: forked(OLD), tracks: swimming(OLD, 10), files: { "creatures/twin.vmdl_c": rigOf(forked(swapped)) } },
      /track 10 to different bones, arm10 and arm11/,
    ],
    ["rig-damaged", { rig: changed(OLD, "arm2", { parent: 40 }) }, /arm2 has parent 40; it must be -1 to 11/],
    [
      "tracks-unaccounted",
      { rig: OLD.slice(0, -1) },
      /has 11 of the skeleton's bones, but the clip has 12 tracks. It lacks: siphon and arm11/,
    ],
    [
      "inserted-ancestor",
      { today: under(patch(OLD), [0.0011, 0, 0]) },
      /siphon above arm1.*0\.0011 units; the limit is 0\.001/,
    ],
    [
      "parent-changed",
      { rig: changed(OLD, "arm2", { parent: "arm1" }) },
      /arm2 has parent arm1 in .*; the game's skeleton expects mantle/,
    ],
    ["order-impossible", { today: { bones: patch(OLD), lowLodCount: 3 } }, /within the two LODs; it fails at bone/],
  ])("with %s (%#)", refuses);

  test("when the search would take too long", () => {
    const chain = (name, length, step) =>
      Array.from({ length }, (_, link) => ({
        name: `${name}_${link}`,
        parent: link ? `${name}_${link - 1}` : "mantle",
        position: [step * (link + 1), 0, 0],
      }));
    // No choice among tentacles of even lengths fills the odd gap that the beak's anchor leaves.
    const tentacles = Array.from({ length: 12 }, (_, index) => chain(`tentacle${index}`, 2 * index + 2, 0)).flat();
    const [beak, fin] = [{ name: "beak", parent: "mantle", position: [0, 5, 0] }, chain("fin", 160, 1)];
    const old = [OLD[0], ...tentacles, beak, ...fin];
    const tracks = [OLD[0], ...tentacles.toSpliced(79, 0, beak), ...fin];
    return refuses("search-limit", { old, tracks, today: [...old, SIPHON] }, /bone tentacle.*limit of 20000 steps/);
  });
});

describe("leaves alone", () => {
  test("a clip that fits today's skeleton", async () => {
    expectSilence(await testRule(skeletonRules, scene({ today: OLD })));
  });

  test("a clip for a skeleton that a mod provides", async () => {
    const result = await testRule(
      trackRemap,
      scene({ mods: [{ id: "other", files: { [SKELETON]: skeleton(patch(OLD)) } }] }),
    );
    expectSilence(result);
  });

  test("a truncated clip, which is reported once", async () => {
    const parts = { tracks: swimming(OLD, 8), spec: { extra: { m_compressedPoseData: new Uint8Array(70) } } };
    expect(await testRule(skeletonRules, scene(parts))).toMatchObject({
      repairs: [],
      findings: [
        { code: "stream-damaged", message: expect.stringContaining("has 70 bytes, but 3 frames of 12 words need 72") },
      ],
      skipped: [{ rule: "clip/track-remap", needs: "a well-formed clip" }],
    });
  });
});
