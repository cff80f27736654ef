import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { textReplay } from "./text.js";
import { score } from "./text-case.js";

test.skipIf(!hasCorpus())("a sample of real text versions loses no edit, and is never matched and wrong", async () => {
  const { table, failures } = await textReplay.run({ quick: true, seed: 1, log() {} });
  expect(failures).toEqual([]);
  const [, mods, exact] = table[1];
  expect(Number(exact)).toBeGreaterThan(Number(mods) / 2);
});

test("the score notices a lost edit and a stale token", () => {
  const texts = (object) => new Map(Object.entries(object));
  const made = texts({ a: "1", b: "1" });
  expect(score(made, texts({ a: "mine" }), texts({ a: "mine", b: "2", c: "3" }), made)).toMatchObject({
    exact: false,
    lost: 1,
    stale: 2,
    refreshed: 0,
    reworded: 1,
  });
});
