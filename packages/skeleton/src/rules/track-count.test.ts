import { buildClip } from "@modmend/fixtures/animation";
import { testRule } from "@modmend/rule/testing";
import { expect, test } from "vitest";
import { skeletonRules, trackCount } from "../index.js";
import { expectSilence } from "../test/expectations.js";
import { CLIP, changed, ROBOT, robotGame, SKELETON, skeleton } from "../test/robot.js";

const SHORT = ROBOT.slice(0, 4);
const clip = (tracks, spec) => buildClip({ skeleton: SKELETON, tracks, ...spec });
const run = (mod, input) => testRule(trackCount, { mod, game: robotGame(), ...input });

test.each([
  ["count-mismatch", clip(SHORT), `The clip has 4 tracks, but ${SKELETON} has 5 bones.`],
  ["count-mismatch", clip(ROBOT, { secondary: [{ skeleton: SKELETON }] }), "A secondary animation has 1 tracks"],
  ["skeleton-missing", clip(ROBOT, { skeleton: "gone.vnmskel" }), "gone.vnmskel_c, which neither"],
  ["skeleton-missing", clip(ROBOT, { skeleton: "" }), "the skeleton none"],
  ["track-not-finite", clip(changed(ROBOT, "claw", { position: [Number.NaN, 0, 0] })), "Track 3 holds NaN"],
  ["unreadable", clip(ROBOT).slice(0, 200), "cannot be read"],
])("reports %s, from a game or a baseline file (%#)", async (code, bytes, message) => {
  for (const baselineOnly of [false, true]) {
    const { findings } = await run({ [CLIP]: bytes }, { baselineOnly });
    expect(findings).toMatchObject([{ code, impact: "defect", message: expect.stringContaining(message) }]);
  }
});

test("a mod's own skeleton is the one that counts, with or without a game", async () => {
  const own = { [SKELETON]: skeleton(SHORT) };
  expectSilence(await run({ ...own, [CLIP]: clip(SHORT) }));
  expect((await run({ ...own, [CLIP]: clip(ROBOT) }, { game: undefined })).findings).toMatchObject([
    { found: "5", expected: "4" },
  ]);
});

test("is skipped when the skeleton cannot be known or read", async () => {
  const skipped = { findings: [], skipped: [{ rule: "clip/track-count" }] };
  expect(await run({ [CLIP]: clip(SHORT) }, { game: undefined })).toMatchObject(skipped);
  expect(await run({ [CLIP]: clip(SHORT), [SKELETON]: new Uint8Array(5) })).toMatchObject(skipped);
});

test("a mismatch that the game's own clip has is only information", async () => {
  const stale = { [CLIP]: clip(SHORT) };
  const result = await testRule(skeletonRules, { mod: stale, game: robotGame(ROBOT, stale) });
  expect(result).toMatchObject({ findings: [{ code: "count-mismatch", severity: "info" }], refusals: [] });
});
