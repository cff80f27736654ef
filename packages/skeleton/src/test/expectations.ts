import { testRule } from "@modmend/rule/testing";
import { expect } from "vitest";
import { SKELETON, skeleton } from "./robot.js";

/** Runs rules on two skeletons, each given as a bone list or a spec. */
export const runOnPair = (rules, mod, game, input = {}) =>
  testRule(rules, { mod: skeleton(mod), game: skeleton(game), path: SKELETON, ...input });

/** Expects no repair, and one refusal with this code whose message holds `text`. */
export function expectRefusal(result, code, text) {
  expect(result.repairs).toEqual([]);
  expect(result.refusals).toMatchObject([{ code, message: expect.stringMatching(text) }]);
}

export function expectSilence(result) {
  expect(result).toMatchObject({ repairs: [], findings: [], refusals: [], skipped: [] });
}
