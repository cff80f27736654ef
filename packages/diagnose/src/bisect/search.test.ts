import { expect, test } from "vitest";
import { nextStep } from "./search.js";

const mods = (count) => Array.from({ length: count }, (_, index) => index);

function run(order, suspects, fails) {
  const answers = [];
  for (;;) {
    const step = nextStep(order, suspects, answers);
    if (step.state !== "testing") return { ...step, launches: answers.length };
    answers.push(fails(step.trial));
  }
}

test.each([0, 1, 3, 8])("with %i suspects, any one of 100 mods is found in at most nine launches", (suspects) => {
  for (const culprit of mods(100)) {
    const { culprits, launches } = run(mods(100), suspects, (trial) => trial.includes(culprit));
    expect(culprits).toEqual([culprit]);
    expect(launches).toBeLessThanOrEqual(culprit < suspects ? 6 : 9);
  }
});

test("a lone suspect that is guilty takes two launches", () => {
  expect(run(mods(100), 1, (trial) => trial.includes(0))).toEqual({ state: "found", culprits: [0], launches: 2 });
});

test("every pair and triple among 12 is found, and pairs among 100 in at most 18 launches", () => {
  const find = (count, set, suspects) => run(mods(count), suspects, (trial) => set.every((it) => trial.includes(it)));
  for (const set of mods(2 ** 12).map((bits) => mods(12).filter((index) => bits & (1 << index)))) {
    if (set.length === 2 || set.length === 3) expect(find(12, set, set[1] % 4).culprits).toEqual(set);
  }
  for (const pair of mods(99).flatMap((first) => [
    [first, first + 1],
    [first, 99],
  ])) {
    const { culprits, launches } = find(100, pair, 2);
    expect([culprits, launches <= 18]).toEqual([pair, true]);
  }
});

test.each([1, 2, 100])("among %i, a fault that shows always or never blames no mod", (count) => {
  for (const suspects of [0, 1]) {
    expect(run(mods(count), suspects, () => true)).toEqual({
      state: "noMod",
      reproduced: true,
      launches: suspects + 1,
    });
    expect(run(mods(count), suspects, () => false)).toMatchObject({ state: "noMod", reproduced: false });
  }
});
