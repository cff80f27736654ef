import { poseExcess, quatFromAxisAngle, SAME_POSE } from "@modmend/pose";
import { testRule } from "@modmend/rule/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { skeletonRules } from "../index.js";
import { pick, randomTree, samplingOrder, seeded, shuffled } from "../test/random-rig.js";
import {
  changed,
  MODEL,
  model,
  posesByName,
  ROBOT,
  robotGame,
  SKELETON,
  skeleton,
  weightsByMask,
} from "../test/robot.js";

/** What an author, or the passing of builds, may have done to the mod's copy. */
const CHANGES = {
  helper: (bones, { name }) => [...bones, { name: `${name}_end`, parent: name }],
  drift: (bones, { name }) => changed(bones, name, { scale: 1.0003, rotation: quatFromAxisAngle([1, 0, 0], 0.0001) }),
  resize: (bones, { name }) => changed(bones, name, { position: [7, 7, 7] }),
  reparent: (bones, { name }) => changed(bones, name, { parent: undefined }),
};

function randomCase(seed, changes, reweighted) {
  const random = seeded(seed);
  const rig = randomTree(random, 4 + (seed % 20)).map((bone) => ({
    ...bone,
    position: [random(), 9 * random(), -3 * random()],
  }));
  const weights = (bones) => Object.fromEntries(bones.filter(() => random() < 0.6).map(({ name }) => [name, random()]));
  const gameMasks = [{ id: "upper", weights: weights(rig) }];
  const bones = changes.reduce((edited, change) => CHANGES[change](edited, pick(random, rig.slice(1))), rig);
  const masks = reweighted
    ? [
        { id: "own", weights: weights(bones) },
        { id: "upper", weights: weights(bones) },
      ]
    : gameMasks;
  const today = samplingOrder([...shuffled(random, rig), { name: "attachWorld", parent: "origin" }]);
  return {
    mod: { [SKELETON]: skeleton({ ...samplingOrder(shuffled(random, bones)), masks }), [MODEL]: model(bones) },
    game: robotGame(ROBOT, { [SKELETON]: skeleton({ ...today, masks: gameMasks }), [MODEL]: model(today.bones) }),
  };
}

test("every accepted repair keeps the author's named poses and weights, and a second run finds nothing", async () => {
  const outcomes = new Set();
  const anyChanges = fc.subarray(Object.keys(CHANGES), { maxLength: 2 });
  const property = fc.asyncProperty(fc.nat(9999), anyChanges, fc.boolean(), async (seed, changes, reweighted) => {
    const { mod, game } = randomCase(seed, changes, reweighted);
    const { repairs, output } = await testRule(skeletonRules, { mod, game });
    const rule = repairs[0]?.rule ?? "refused";
    outcomes.add(rule);
    expect(rule === "refused").toBe(changes.includes("reparent"));
    if (!output) return;

    const [authored, repaired] = [posesByName(mod[SKELETON]), posesByName(output)];
    expect(Object.keys(repaired)).toEqual(Object.keys(posesByName(game[SKELETON])));
    const exact = rule === "skeleton/pose-drift" || rule === "skeleton/model-backed";
    for (const [name, poses] of Object.entries(repaired).filter(([name]) => name in authored)) {
      if (exact) expect(poses).toEqual(authored[name]);
      else expect(poseExcess(poses.local, authored[name].local, SAME_POSE)).toBeUndefined();
    }
    const surviving = (weights) => Object.fromEntries(Object.entries(weights).filter(([bone]) => bone in repaired));
    const authoredMasks = Object.entries(weightsByMask(mod[SKELETON])).map(([id, weights]) => [id, surviving(weights)]);
    expect(weightsByMask(output)).toEqual(Object.fromEntries(authoredMasks));

    const again = await testRule(skeletonRules, { mod: { ...mod, [SKELETON]: output }, game });
    expect(again).toMatchObject({ repairs: [], findings: [], refusals: [] });
  });
  await fc.assert(property, { seed: 4, numRuns: 50 });
  expect([...outcomes].sort()).toEqual([
    "refused",
    "skeleton/equivalent",
    "skeleton/masks",
    "skeleton/model-backed",
    "skeleton/pose-drift",
  ]);
});
