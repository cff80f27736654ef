import { buildClip, buildGraph, buildSkeleton } from "@modmend/fixtures/animation";
import { plantFault } from "@modmend/fixtures/faults";
import { buildModel, humanoid } from "@modmend/fixtures/model";
import { quatFromAxisAngle } from "@modmend/pose";
import { readResource } from "@modmend/resource";
import { testRule } from "@modmend/rule/testing";
import { describe, expect, test } from "vitest";
import { diagnoseRig, loadRigAnimation, rigRules } from "../index.js";
import { codesOf } from "../test/models.js";

const spec = humanoid();
const path = `${spec.name}_c`;
const hero = buildModel(spec);
const run = (model, input = {}) => testRule(rigRules, { mod: { [path]: model }, ...input });

test("a sound skin is silent, and with no game its comparisons are skipped", async () => {
  expect(await run(hero, { game: { [path]: hero } })).toMatchObject({ findings: [], skipped: [] });
  const { findings, skipped } = await run(plantFault(hero, "turnedBoneAxes"));
  expect(findings).toEqual([]);
  expect(skipped.map(({ rule }) => rule)).toEqual(expect.arrayContaining(["rig/deform", "rig/budget"]));
});

test.each(["turnedBoneAxes", "misspeltBone", "mirrored"])(
  "%s: a baseline file gives the game's findings",
  async (fault) => {
    const [model, game] = [plantFault(hero, fault), { [path]: hero }];
    const { findings } = await run(model, { game });
    expect(findings).toContainEqual(expect.objectContaining({ resource: path, severity: "error", impact: "none" }));
    expect((await run(model, { game, baselineOnly: true })).findings).toEqual(findings);
  },
);

describe("with the game's clips", () => {
  const clip = (change, options = {}) =>
    buildClip({
      skeleton: spec.skeleton,
      tracks: spec.bones.map((bone) => ({ ...bone, ...change(bone) })),
      ...options,
    });
  const bend = ({ name }) => (/lower/.test(name) ? { rotation: quatFromAxisAngle([1, 0, 0], 1) } : {});
  const scatter = ({ name }) => (/lower/.test(name) ? { position: [400, 0, 0], ...bend({ name }) } : {});
  const gameWith = (clips) => ({
    [path]: hero,
    [`${spec.skeleton}_c`]: buildSkeleton({ bones: spec.bones }),
    [`${spec.graphs[""]}_c`]: buildGraph({ resources: ["moves.vnmgraph", "absent.vnmclip"] }),
    "moves.vnmgraph_c": buildGraph({
      resources: [spec.graphs[""], ...Object.keys(clips).map((name) => `a/${name}.vnmclip`)],
    }),
    ...Object.fromEntries(Object.entries(clips).map(([name, bytes]) => [`a/${name}.vnmclip_c`, bytes])),
  });
  const diagnose = async (model, game) => {
    const reference = readResource(hero);
    const animation = await loadRigAnimation(reference, (name) => game[name] && readResource(game[name]));
    return diagnoseRig(readResource(model), { reference, animation });
  };

  test("everyday clips come first, and additive or damaged ones are passed over", async () => {
    const game = gameWith({
      jump: clip(bend).slice(0, 99),
      ability: clip(bend),
      flinch_idle: clip(scatter, { additive: true }),
      run: clip(bend),
    });
    const { verdict, poses } = await diagnose(hero, game);
    expect([verdict, poses.source, poses.rejected]).toEqual(["pass", "clips", []]);
    expect(poses.scored.filter((name) => name.endsWith("0"))).toEqual([
      "a/run.vnmclip_c, frame 0",
      "a/ability.vnmclip_c, frame 0",
    ]);
    const { findings } = await run(plantFault(hero, "turnedBoneAxes"), { game });
    expect(findings[0]).toMatchObject({
      code: "silhouette-changed",
      message: expect.stringContaining("a/run.vnmclip_c"),
    });
  });

  test("when the control fails too, nothing is blamed on the model", async () => {
    const diagnosis = await diagnose(plantFault(hero, "turnedBoneAxes"), gameWith({ run: clip(scatter) }));
    expect(diagnosis).toMatchObject({ verdict: "notMeasurable", findings: [{ code: "control-failed" }] });
  });

  test("one clip that the control fails is left out, and the others still count", async () => {
    const diagnosis = await diagnose(hero, gameWith({ run: clip(scatter), idle: clip(bend) }));
    expect([diagnosis.verdict, codesOf(diagnosis), diagnosis.poses.rejected.length]).toEqual(["pass", [], 2]);
  });
});
