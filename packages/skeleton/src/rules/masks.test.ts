import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { skeletonMasks, skeletonRules } from "../index.js";
import { expectRefusal, runOnPair } from "../test/expectations.js";
import { changed, OLD_ROBOT, posesByName, ROBOT, SKELETON, skeleton, weightsByMask } from "../test/robot.js";

const grip = { id: "grip", weights: { boom: 1, claw: 1, attachWorld: 0.75 } };
const game = {
  bones: [...ROBOT, { name: "attachWorld", parent: "base" }],
  masks: [{ id: "roll", weights: { wheel: 1 } }, grip],
};
const withMasks = (...masks) => ({ bones: [...OLD_ROBOT, { name: "claw_end", parent: "claw" }], masks });
const authored = withMasks(
  { id: "wave", weights: { claw_end: 1, mast: 0.5 } },
  { id: "Grip", weights: { claw: 0.25, claw_end: 1, mast: 0.125 } },
);

test("keeps the author's weights, omissions and extra masks on today's layout", async () => {
  const { output, repairs, refusals } = await runOnPair(skeletonRules, authored, game);
  expect({ repairs, refusals }).toMatchObject({
    repairs: [{ rule: "skeleton/masks", proof: { masksKept: 2 } }],
    refusals: [],
  });
  expect(weightsByMask(output)).toEqual({
    roll: { wheel: 1 },
    Grip: { claw: 0.25, mast: 0.125, attachWorld: 0.75 },
    wave: { mast: 0.5 },
  });
  expect(Object.entries(posesByName(output))).toEqual(Object.entries(posesByName(skeleton(game))));
});

test("adds a mask that the game now needs, though the layout is current", async () => {
  const { output } = await runOnPair(skeletonMasks, { ...game, masks: [{ id: "grip", weights: { claw: 0.5 } }] }, game);
  expect(weightsByMask(output)).toEqual({ roll: { wheel: 1 }, grip: { claw: 0.5 } });
});

const unknownKey = {
  m_ID: "grip",
  m_primaryWeightList: { m_skeletonName: "models/robot/robot.vnmskel", m_boneIDs: [], m_weights: [], m_feather: 2 },
};
const twice = { m_ID: "own", m_primaryWeightList: { m_boneIDs: ["claw", "claw"], m_weights: [0.5, 0.25] } };

test.each([
  [
    "mask-setting-changed",
    withMasks({ ...grip, skeletonName: "other" }),
    /grip, m_skeletonName is "other"; the game has "models/,
  ],
  [
    "mask-setting-changed",
    { ...authored, extra: { m_maskDefinitions: [unknownKey] } },
    /m_feather is 2; the game has none/,
  ],
  [
    "secondary-mask",
    withMasks({ ...grip, secondary: [{ trigger: 1 }] }),
    /mask grip has 1 secondary weight lists.*only with 0/,
  ],
  ["mask-ambiguous", withMasks(grip, { ...grip, id: "GRIP" }), /mask grip is listed more than once/],
  ["mask-ambiguous", { ...authored, extra: { m_maskDefinitions: [twice] } }, /bone claw of mask own/],
  ["pose-too-far", { ...authored, bones: changed(authored.bones, "claw", { scale: 1.0011 }) }, /claw/],
])("refuses with %s (%#)", async (code, mod, message) => {
  expectRefusal(await runOnPair(skeletonMasks, mod, game), code, message);
});

test("secondary masks that are the game's own stop nothing", async () => {
  const masks = [{ id: "grip", weights: { claw: 1 }, secondary: [{ trigger: 1 }] }];
  const { output } = await runOnPair(skeletonMasks, { bones: OLD_ROBOT, masks }, { bones: ROBOT, masks });
  expect(output).toEqual(skeleton({ bones: ROBOT, masks }));
});

describe.each([false, true])("with several providers (baseline only: %s)", (baselineOnly) => {
  const run = (rival, input = {}) =>
    testRule(skeletonMasks, {
      mod: skeleton(authored),
      mods: [{ id: "rival", files: rival, ...input }],
      game: skeleton(game),
      path: SKELETON,
      baselineOnly,
    });
  const competing = skeleton(withMasks({ id: "grip", weights: { claw: 0.5 } }));

  test("repairs copies that come out identical, once for each mod", async () => {
    const sameInAnotherOrder = skeleton({
      bones: ROBOT,
      masks: [
        { id: "Grip", weights: { mast: 0.125, claw: 0.25 } },
        { id: "wave", weights: { mast: 0.5 } },
      ],
    });
    expect((await run(sameInAnotherOrder)).repairs).toMatchObject([{ mod: "mod" }, { mod: "rival" }]);
    expect((await run(sameInAnotherOrder, { id: "mod" })).repairs).toMatchObject([{ mod: "mod" }]);
  });

  test("leaves competing settings, and an unreadable copy, unresolved", async () => {
    expectRefusal(await run(competing), "providers-disagree", /^rival also supplies/);
    expectRefusal(await run(new Uint8Array(9)), "providers-disagree", /^rival also supplies/);
  });

  test("a shadowed copy that is not fixed has no say", async () => {
    expect((await run(competing, { fixed: false })).repairs).toMatchObject([{ mod: "mod" }]);
  });
});
