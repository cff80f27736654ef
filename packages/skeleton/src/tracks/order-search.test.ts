import { expect, test } from "vitest";
import { randomTree, samplingOrder, seeded, shuffled } from "../test/random-rig.js";
import { MAX_SEARCH_DEPTH, searchTrackOrder } from "./order-search.js";

const forest = (bones, parent) =>
  bones.filter((bone) => bone.parent === parent).map((bone) => ({ ...bone, children: forest(bones, bone.name) }));
const namesOf = ({ bones }) => bones.map(({ name }) => name);

test("finds a true sampling order through any subset of anchors, and the very one when the leaves are anchored", () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = seeded(seed);
    const bones = randomTree(random, 10 + 2 * seed);
    const truth = namesOf(samplingOrder(bones));
    const roots = forest(shuffled(random, bones));
    const anchorsWhere = (keep) => new Map(truth.map((name, track) => [name, track]).filter(([name]) => keep(name)));

    const leaves = anchorsWhere((name) => !bones.some(({ parent }) => parent === name));
    const half = anchorsWhere(() => random() < 0.5);
    expect(searchTrackOrder(roots, new Map([...leaves, ...half])).order).toEqual(truth);

    const { order } = searchTrackOrder(roots, half);
    expect([...half.values()].map((track) => order[track])).toEqual([...half.keys()]);
    const depthFirst = order.map((name) => bones.find((bone) => bone.name === name));
    const lowHalf = depthFirst.filter(({ lowLod }) => lowLod);
    expect(order.slice(0, lowHalf.length)).toEqual(namesOf(samplingOrder(lowHalf)));
    expect(order.toSorted()).toEqual(truth.toSorted());
  }
});

test("without anchors, siblings stay in the given order", () => {
  const bones = shuffled(seeded(1), randomTree(seeded(2), 40));
  expect(searchTrackOrder(forest(bones), new Map()).order).toEqual(namesOf(samplingOrder(bones)));
});

test("a chain too deep for the stack ends the search, and does not crash it", () => {
  let chain = [];
  for (let link = 0; link < 4096; link++) chain = [{ name: `link${link}`, lowLod: true, children: chain }];
  expect(searchTrackOrder(chain, new Map())).toMatchObject({ state: "exhausted", limit: MAX_SEARCH_DEPTH });
});
