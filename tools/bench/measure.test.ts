import { expect, test } from "vitest";
import { interleavedMedians } from "./measure.js";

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
  expect(await interleavedMedians(works, { warmUps: 1, rounds: 3, budgetMs: 1e6, now })).toEqual([3, 6]);
  expect(order.join("")).toBe("abababab");
});

test("stops repeating work that has used its budget", async () => {
  const { order, work, now } = clocked();
  const works = [work("a", [1, 2, 2, 2]), work("b", [500])];
  expect(await interleavedMedians(works, { warmUps: 1, rounds: 3, budgetMs: 100, now })).toEqual([2, 500]);
  expect(order.join("")).toBe("abaaa");
});
