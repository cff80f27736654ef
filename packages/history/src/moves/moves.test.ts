import { expect, test } from "vitest";
import { print, seriesOf } from "../test/trees.js";
import { findMoves } from "./find-moves.js";

const table = (row, values = [3, 4, 5, 6]) =>
  Object.fromEntries(values.map((value, index) => [`r${index}`, row(value, index)]));

/** The moves of the first version's first row. The last version is today's. */
function movesOf(versions, { series = seriesOf(...versions.slice(0, -1)) } = {}) {
  const copy = print(versions[0]);
  const movesIn = findMoves(copy, { series, game: { fingerprint: print(versions.at(-1)) } });
  return movesIn("r0", copy.get("r0")).map(({ from, to }) => `${from.join(".")} > ${to.join(".")}`);
}

const old = table((value) => ({ speed: value }));

test("a field is followed through two renames, although its values have changed since", () => {
  const later = [
    table((pace) => ({ pace })),
    table((it) => ({ move: { pace: it } })),
    table((it) => ({ move: { pace: it + 10 } })),
  ];
  expect(movesOf([old, ...later])).toEqual(["speed > move.pace"]);
  expect(movesOf([old, later[2]])).toEqual([]);
});

test.each([
  [[3, 4, 5, 9], ["speed > pace"]],
  [[3, 4, 9, 9], []],
])("three rows in four must have kept their value: %j", (values, moves) => {
  expect(movesOf([old, table((pace) => ({ pace }), values)])).toEqual(moves);
});

test("one value in every row needs a like name, and a default is no evidence", () => {
  const renamed = (value, to) => movesOf([table(() => ({ m_flRunSpeed: value })), table(() => ({ [to]: value }))]);
  expect(renamed(7, "m_flRunSpeedMax")).toEqual(["m_flRunSpeed > m_flRunSpeedMax"]);
  expect([renamed(7, "m_flCost"), renamed(0, "m_flRunSpeedMax")]).toEqual([[], []]);
});

test("one row that trades a value for a sibling field has been rebalanced", () => {
  const [before, after] = [table((it) => ({ bulletArmor: it })), table((it) => ({ bulletArmor: it }))];
  after.r0 = { bulletArmorMax: 3 };
  expect(movesOf([before, after])).toEqual([]);
});

test("without history, a copy's field must be in three rows, or its author may have renamed it", () => {
  const withoutHistory = (values) =>
    movesOf([table((speed) => ({ speed }), values), table((pace) => ({ pace }), values)], { series: seriesOf() });
  expect([withoutHistory([3, 4, 5]), withoutHistory([3, 4])]).toEqual([["speed > pace"], []]);
});
