import { localPose } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { sameKv3Encoding } from "@modmend/kv3";
import { IDENTITY, poseExcess, relativeTo } from "@modmend/pose";
import { writeResource } from "@modmend/resource";
import { decodeFrame } from "@modmend/resource/clip";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { skeletonRules } from "../index.js";
import { patched, randomTree, samplingOrder, seeded, shuffled } from "../test/random-rig.js";
import { clipIn, model, skeleton } from "../test/robot.js";

const YAMATO = ["ui_hero_select", "reload_idle_quick", "rope_climb_idle", "flinch_back"];
const NEUTRAL = { ...IDENTITY, scale: 0 };
const Y_UP = { ...IDENTITY, rotation: [0.5, 0.5, 0.5, 0.5] };

/** An invented rig whose bind pose is the first clip's first frame, and a game that has since patched it. */
function stage(seed, clips) {
  const random = seeded(seed);
  const first = clipIn(Object.values(clips)[0]);
  const bind = decodeFrame(first, 0);
  const old = samplingOrder(randomTree(random, bind.length)).bones.map((bone, track) => ({ ...bone, ...bind[track] }));
  const today = patched(random, old);
  const [root, thorax, ...limbs] = old;
  const rig = [
    { ...root, ...Y_UP },
    { ...thorax, ...relativeTo(Y_UP, thorax) },
    ...shuffled(random, limbs),
    { name: "$cloth_1" },
  ];
  const mod = { ...clips, "models/mantis/mantis.vmdl_c": model(rig, { skeleton: first.skeleton }) };
  return { old, today: today.bones, input: { mod, game: { [`${first.skeleton}_c`]: skeleton(today) } } };
}

/** The bones that `clip`, played on today's skeleton, does not pose as the author's clip did or as the game's new ones rest. */
function misposedBones(clip, authored, { old, today }) {
  const misposed = new Set();
  const oldTracks = today.map((bone) => old.findIndex(({ name }) => name === bone.name));
  for (let frame = 0; frame < authored.frames; frame++) {
    const [found, before] = [decodeFrame(clip, frame), decodeFrame(authored, frame)];
    today.forEach((bone, track) => {
      const expected = before[oldTracks[track]] ?? (authored.additive ? NEUTRAL : localPose(bone));
      const limit = oldTracks[track] < 0 ? 1e-7 : 0;
      if (!found[track] || poseExcess(found[track], expected, { coordinate: limit, scale: limit, component: limit }))
        misposed.add(bone.name);
    });
  }
  return [...misposed];
}

async function expectFaithfulRepair(seed, clips) {
  const staged = stage(seed, clips);
  const { files, findings, refusals } = await testRule(skeletonRules, staged.input);
  expect({ findings, refusals, paths: [...files.keys()] }).toEqual({
    findings: [],
    refusals: [],
    paths: Object.keys(clips).sort(),
  });
  for (const [path, bytes] of Object.entries(clips)) {
    const [authored, repaired] = [clipIn(bytes), clipIn(files.get(path))];
    expect(misposedBones(repaired, authored, staged)).toEqual([]);
    expect(misposedBones(authored, authored, staged).length).toBeGreaterThan(20);
    const rest = ({ data }) => data.without("m_trackCompressionSettings").without("m_compressedPoseData");
    expect(sameKv3Encoding(rest(repaired), rest(authored)), "root motion, events and frame offsets").toBe(true);
    expect(repaired.hasReadOffsets).toBe(authored.hasReadOffsets);
  }
}

describe.skipIf(!hasCorpus())("real clips after a patch inserts and reorders bones", () => {
  test.each([1, 2, 3, 4, 5, 6])("Yamato's four keep every pose in every frame (seed %i)", (seed) => {
    const read = (name) => readCorpus(`deadlock/loose/vpkmerge/models/heroes_wip/yamato/clips/${name}.vnmclip_c`);
    return expectFaithfulRepair(
      seed,
      Object.fromEntries(YAMATO.map((name) => [`clips/${name}.vnmclip_c`, read(name)])),
    );
  });

  test("one with read offsets does too, once its secondary animation is removed", () => {
    const { resource } = clipIn(readCorpus("source2/resources/shoot1_nova.vnmclip_c"));
    const alone = resource.withBlock("DATA", resource.kv3("DATA").setIn(["m_secondaryAnimations"], []));
    return expectFaithfulRepair(1, { "clips/shoot.vnmclip_c": writeResource(alone) });
  });

  test.each(["shoot1_nova", "idle_ak"])("%s is refused for its secondary animation", async (name) => {
    const { input } = stage(1, { "clips/a.vnmclip_c": readCorpus(`source2/resources/${name}.vnmclip_c`) });
    expect(await testRule(skeletonRules, input)).toMatchObject({
      repairs: [],
      refusals: [{ code: "secondary-animations" }],
    });
  });
});
