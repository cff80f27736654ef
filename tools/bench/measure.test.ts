import { expect, test } from "vitest";
import { interleavedMedians } from "./measure.js";
import { Sample } from "./row.js";

function clocked() {
  let time = 0;
  const order = [];
  const work = (name, durations) => async () => {
    order.push(name);
    time += durations.shift();
  };
  return { order, work, now: () => time };
}

test("takes turns, drops the warm-up and reports medians", async () => {
  const { order, work, now } = clocked();
  const works = [work("a", [900, 1, 50, 3]), work("b", [900, 7, 5, 6])];
  expect(await interleavedMedians(works, { warmUps: 1, rounds: 3, budgetMs: 1e6, now })).toMatchObject([
    { ms: 3 },
    { ms: 6 },
  ]);
  expect(order.join("")).toBe("abababab");
});

test("stops repeating work that has used its budget", async () => {
  const { order, work, now } = clocked();
  const works = [work("a", [1, 2, 2, 2]), work("b", [500])];
  expect(await interleavedMedians(works, { warmUps: 1, rounds: 3, budgetMs: 100, now })).toMatchObject([
    { ms: 2 },
    { ms: 500 },
  ]);
  expect(order.join("")).toBe("abaaa");
});

test("believes work that timed itself, and takes the median of its memory apart from its time", async () => {
  const samples = [
    new Sample(1, { megabytes: 30 }),
    new Sample(2, { megabytes: 10 }),
    new Sample(3, { megabytes: 20 }),
  ];
  const schedule = { warmUps: 0, rounds: 3, budgetMs: 100, now: () => 0 };
  expect(await interleavedMedians([() => samples.shift()], schedule)).toEqual([new Sample(2, { megabytes: 20 })]);
});
