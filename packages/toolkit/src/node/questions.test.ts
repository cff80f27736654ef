import { tableMod } from "@modmend/fixtures/demo";
import { describe, expect, test } from "vitest";
import { knightHealth, sampleInstall } from "../test/sample.js";
import { check, fix, previewEdits, review, status } from "./index.js";

/** Two further mods that disagree about the knight's speed and the archer's health. */
async function rivals() {
  const game = await sampleInstall();
  const speeds = (name, speed) => tableMod(name, { knight: { EMaxMoveSpeed: speed }, archer: { EMaxHealth: speed } });
  await game.install.addMod(20, speeds("Hare", 8));
  await game.install.addMod(21, speeds("Tortoise", 1));
  const [question] = (await fix({ ...game.options, all: true })).review;
  const values = async () => {
    const { edits } = await previewEdits(game.options);
    const own = edits.filter(({ mod }) => mod === question.mods[0]);
    return own.map(({ result }) => result);
  };
  const choose = (key, index) => fix({ ...game.options, choose: [{ key, option: question.options[index].id }] });
  return { ...game, question, values, choose };
}

describe("two mods that disagree in several places", () => {
  test("are one question, which says what each answer gives", async () => {
    const { question, options } = await rivals();
    expect((await status(options)).unanswered).toBe(1);
    expect(question).toMatchObject({ parts: { length: 2 }, default: question.mods[0] });
    expect(question.message).toMatch(/^Hare and Tortoise both change Knight's max move speed and Archer's max health,/);
    expect(question.options).toMatchObject([
      { label: expect.stringMatching(/^As in Hare: .*max health is 8/), recommended: true },
      { label: expect.stringMatching(/^As in Tortoise: .*max health is 1/) },
      { id: "vanilla" },
    ]);
  });

  test("one answer settles every place, and can be changed", async () => {
    const { question, values, choose, install } = await rivals();
    expect(await choose(question.key, 1)).toMatchObject({ outcome: "applied", answered: [{ key: question.key }] });
    expect(await values()).toEqual(["1", "1"]);
    await choose(question.key, 0);
    expect([await values(), await knightHealth(install)]).toEqual([["8", "8"], 900]);
  });

  test("the status of the mod that loses says so, before the answer and after it", async () => {
    const { question, choose, options } = await rivals();
    const told = async () => (await check({ ...options, mods: ["Hare", "Tortoise"] })).mods;
    expect(await told()).toMatchObject([
      { summary: expect.not.stringContaining("wins") },
      { summary: expect.stringMatching(/Hare wins where both change Knight's .*, until you answer/) },
    ]);
    await choose(question.key, 1);
    expect(await told()).toMatchObject([
      { summary: expect.stringMatching(/Tortoise wins where both change .* max health\.$/) },
      { summary: expect.not.stringContaining("wins") },
    ]);
  });

  test("a place's own key still answers it, and that answer stands when the rest are settled", async () => {
    const { question, values, choose, options } = await rivals();
    const [first, second] = question.parts;
    expect(await choose(first.key, 1)).toMatchObject({ review: [{ key: second.key }], answered: [{ key: first.key }] });
    await choose(question.key, 0);
    expect(await values()).toEqual(["1", "8"]);
    expect((await review(options)).answered).toHaveLength(2);
  });
});
