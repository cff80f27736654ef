import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { writeResource } from "@modmend/resource";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { equivalentSkeleton, judgeEquivalentSkeleton, skeletonRules } from "../index.js";
import { expectRefusal, expectSilence, runOnPair } from "../test/expectations.js";
import { changed, OLD_ROBOT, ROBOT, SKELETON, skeleton, skeletonIn } from "../test/robot.js";

const run = (mod, game = ROBOT, input = {}) => runOnPair(equivalentSkeleton, mod, game, input);
const claw = (change) => changed(OLD_ROBOT, "claw", change);
const plus = (bones, ...pairs) => [...bones, ...pairs.map(([name, parent]) => ({ name, parent }))];
const masked = (bones, weights, id = "grip") => ({ bones, masks: [{ id, weights }] });
const set = (bones, extra) => ({ bones, extra });
const BIPED = plus(ROBOT, ["spine_3", "mast"], ["leg_upper_L", "base"], ["leg_upper_R", "base"]);
const ATTACHED = plus(ROBOT, ["attachWorld", "base"]);

test.each([
  ["another order", OLD_ROBOT, ROBOT],
  ["another LOD count", { bones: ROBOT, lowLodCount: 2 }, ROBOT],
  [
    "rounding just inside the limits",
    claw({ position: [20.0009, 0.0009, 0], scale: 1.0009, rotation: [0.000009, 0, 0, 1] }),
    ROBOT,
  ],
  ["a flipped quaternion", claw({ rotation: [0, 0, 0, -1] }), ROBOT],
  ["end markers", plus(ROBOT, ["claw_end", "claw"], ["toe_end_L", "wheel"], ["toe_end_R", "wheel"]), ROBOT],
  ["twist helpers", plus(ROBOT, ["boom_TWIST", "boom"], ["boom_TWIST12", "boom"]), ROBOT],
  [
    "the named helpers",
    plus(BIPED, ["scapulaAimUp_JNT", "spine_3"], ["knee_helper_L", "leg_upper_L"], ["knee_helper_R", "leg_upper_R"]),
    BIPED,
  ],
  ["no attachWorld", ROBOT, ATTACHED],
  [
    "weights of retired and added bones",
    masked(plus(ROBOT, ["claw_end", "claw"]), { claw_end: 1, claw: 0.5 }, "GRIP"),
    masked(ATTACHED, { claw: 0.5, attachWorld: 1 }),
  ],
  ["a setting that the game added", ROBOT, set(ROBOT, { m_floatChannelSets: [] })],
  [
    "bone indices that name the same bones",
    set(OLD_ROBOT, { m_gameplayRelevantBoneIndices: [1] }),
    set(ROBOT, { m_gameplayRelevantBoneIndices: [4] }),
  ],
])("inherits the game's exact bytes despite %s", async (_, mod, game) => {
  const result = await runOnPair(skeletonRules, mod, game);
  expect(result).toMatchObject({ repairs: [{ rule: "skeleton/equivalent" }], refusals: [], output: skeleton(game) });
});

test.each([
  ["bone-unmatched", plus(ROBOT, ["cape", "mast"]), ROBOT, /cape is only in the mod's/],
  ["bone-unmatched", ROBOT, plus(ROBOT, ["sensor", "base"]), /sensor is only in the game's/],
  ["bone-unmatched", ROBOT, plus(ROBOT, ["claw_end", "claw"]), /claw_end is only in the game's/],
  ["bone-unmatched", claw({ name: "Claw" }), ROBOT, /Claw is only/],
  ["bone-unmatched", plus(ROBOT, ["boom_TWIST", "mast"]), ROBOT, /boom_TWIST/],
  ["bone-unmatched", plus(ROBOT, ["boom_NOTWIST1", "boom"]), ROBOT, /boom_NOTWIST1/],
  ["bone-unmatched", plus(ROBOT, ["loose_end"]), ROBOT, /loose_end/],
  ["bone-unmatched", plus(ROBOT, ["tail_end", "tail"], ["tail", "base"]), ROBOT, /Bone tail is only/],
  ["bone-unmatched", plus(BIPED, ["scapulaAimUp_JNT", "mast"]), BIPED, /scapulaAimUp_JNT/],
  ["bone-unmatched", plus(BIPED, ["knee_helper_L", "leg_upper_R"]), BIPED, /knee_helper_L/],
  ["bone-unmatched", ROBOT, plus(ROBOT, ["attachWorld", "mast"]), /attachWorld/],
  [
    "helper-has-children",
    plus(ROBOT, ["boom_TWIST", "boom"], ["tip_end", "boom_TWIST"]),
    ROBOT,
    /boom_TWIST has the child tip_end/,
  ],
  ["helper-has-children", ROBOT, plus(ATTACHED, ["flag", "attachWorld"]), /attachWorld has the child flag/],
  [
    "root-changed",
    changed(ROBOT, "base", { position: [0.0011, 0, 0] }),
    ATTACHED,
    /attachWorld to the root base.*0\.0011 units; the limit is 0\.001/,
  ],
  ["parent-changed", claw({ parent: "mast" }), ROBOT, /claw has parent mast; the game expects boom/],
  ["pose-too-far", claw({ position: [20, 0.0011, 0] }), ROBOT, /claw.*local.*0\.0011 units; the limit is 0\.001/],
  ["pose-too-far", claw({ scale: 1.0011 }), ROBOT, /claw.*scale differs by 0\.0011; the limit is 0\.001/],
  ["pose-too-far", claw({ rotation: [0.000011, 0, 0, 1] }), ROBOT, /claw.*0\.000011; the limit is 0\.00001/],
  [
    "pose-too-far",
    claw({ world: { position: [30, 0, 41], rotation: [0, 0, 0, 1], scale: 1 } }),
    ROBOT,
    /claw.*model-space/,
  ],
  [
    "mask-differs",
    masked(OLD_ROBOT, { claw: 0.25 }),
    masked(ROBOT, { claw: 1 }),
    /claw has weight 0.25, where the game has 1/,
  ],
  ["mask-differs", masked(OLD_ROBOT, {}), masked(ROBOT, { claw: 1 }), /claw has weight none/],
  ["mask-differs", masked(OLD_ROBOT, {}), ROBOT, /grip.*the game does not have it/],
  [
    "setting-changed",
    set(OLD_ROBOT, { m_bIsPropSkeleton: true }),
    ROBOT,
    /m_bIsPropSkeleton is true; the game has false/,
  ],
  ["setting-changed", set(OLD_ROBOT, { m_custom: 1 }), ROBOT, /m_custom is 1; the game has none/],
  [
    "setting-changed",
    set(OLD_ROBOT, { m_gameplayRelevantBoneIndices: [1] }),
    set(ROBOT, { m_gameplayRelevantBoneIndices: [1] }),
    /wheel.*mast/,
  ],
  ["skeleton-damaged", claw({ parent: 9 }), ROBOT, /mod's skeleton.*claw has parent 9/],
])("refuses with %s (%#)", async (code, mod, game, message) => {
  expectRefusal(await run(mod, game), code, message);
});

test.each([
  ["the game's own", ROBOT, ROBOT],
  [
    "a design of the author's in today's layout",
    masked(changed(ROBOT, "claw", { scale: 2 }), { claw: 0.5 }),
    masked(ROBOT, { claw: 1 }),
  ],
  [
    "a design that lacks only a newer setting",
    changed(ROBOT, "claw", { scale: 2 }),
    set(ROBOT, { m_floatChannelSets: [] }),
  ],
])("says nothing of %s", async (_, mod, game) => {
  expectSilence(await runOnPair(skeletonRules, mod, game));
});

test("a custom skeleton has no counterpart to be repaired against", async () => {
  expectSilence(
    await testRule(skeletonRules, {
      mod: { "models/own.vnmskel_c": skeleton(OLD_ROBOT) },
      game: { [SKELETON]: skeleton(ROBOT) },
    }),
  );
});

test("is skipped without a game, and names the repair without making it from a baseline file", async () => {
  expect(await run(OLD_ROBOT, ROBOT, { game: undefined })).toMatchObject({ repairs: [], skipped: [{ repairs: true }] });
  expect(await run(OLD_ROBOT, ROBOT, { baselineOnly: true })).toMatchObject({
    repairs: [{ outputs: [] }],
    skipped: [],
    output: undefined,
  });
});

test.each([false, true])("the first repair that holds is the only one (baseline file: %s)", async (baselineOnly) => {
  const input = { mod: skeleton(OLD_ROBOT), game: skeleton(ROBOT), path: SKELETON, baselineOnly };
  expect((await testRule(skeletonRules, input)).repairs).toMatchObject([{ rule: "skeleton/equivalent" }]);
});

test.skipIf(!hasCorpus())("a real skeleton with an older LOD count becomes the game's file again", () => {
  const bytes = readCorpus("source2/resources/ak47.vnmskel_c");
  const game = skeletonIn(bytes);
  const older = game.resource.kv3("DATA").setIn(["m_numBonesToSampleAtLowLOD"], game.lowLodCount - 1);
  const mod = skeletonIn(writeResource(game.resource.withBlock("DATA", older)));
  expect(writeResource(judgeEquivalentSkeleton({ mod, game }).outputs[0].content)).toEqual(bytes);
});
