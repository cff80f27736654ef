import { expect, test } from "vitest";
import { areNeighbours, createSeries } from "./index.js";
import { parseSpan, printSpan } from "./span.js";
import { print } from "./test/trees.js";

/** Each sighting is a content's name and its span, such as `a 10-19`. */
const seriesOf = (sightings) =>
  createSeries(sightings.map((it) => ({ ...parseSpan(it.slice(2)), fingerprint: print({ v: it[0] }) })));

test.each([
  ["builds that follow one another join", ["a 10-19", "a 20", "a 21-30"], ["10-30"]],
  ["a sighting inside a span adds nothing", ["a 15", "a 10-19"], ["10-19"]],
  ["a sighting after a gap does not close it", ["a 10-19", "a 25", "a 40"], ["10-19,40"]],
  ["another source closes the gap", ["a 10,40", "a 5-50"], ["5-50"]],
  ["other content is found in the gap", ["a 10-19,40", "b 20-29"], ["10-19", "20-29", "40"]],
  ["two sources know both contents of a build", ["a 10", "b 10-19", "a 10", "b 10-29"], ["10", "10-29"]],
  ["a game without a number says nothing of builds", ["a 10-19", "a installed"], ["10-19"]],
])("%s", (_, sightings, spans) => {
  expect(seriesOf(sightings).versions.map(printSpan)).toEqual(spans);
});

test.each([
  ["10-19", "20", true],
  ["10", "11", true],
  ["10-18", "20", false],
  ["10,19", "20", false],
  ["10-19", "installed", false],
])("%s and %s are neighbours: %s", (earlier, build, expected) => {
  expect(areNeighbours(parseSpan(earlier), { build })).toBe(expected);
});

test("a series' digest changes when a gap closes", () => {
  expect(seriesOf(["a 10", "b 20"]).digest).not.toBe(seriesOf(["a 10-19", "b 20"]).digest);
});
