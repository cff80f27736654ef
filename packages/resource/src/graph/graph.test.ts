import { buildGraph } from "@modmend/fixtures/animation";
import { hasCorpus, readCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { readResource } from "../index.js";
import { readGraph } from "./index.js";

const read = (bytes) => readGraph(readResource(bytes));

test.skipIf(!hasCorpus())("a real graph depends on exactly what its reference list names", () => {
  const graph = read(readCorpus("source2/resources/viewmodel_inspects.vnmgraph+ak47.vnmgraph_c"));
  const listed = graph.resource.references().map(({ name }) => name);
  expect(graph.variation).toBe("ak47");
  expect(new Set([graph.skeleton, ...graph.resources])).toEqual(new Set(listed));
});

test("resolves the slots of nested graphs, and keeps an unfilled slot's place", () => {
  const graph = read(buildGraph({ resources: ["a.vnmclip", "", "b.vnmgraph"], secondarySkeletons: ["c.vnmskel"] }));
  expect(graph).toMatchObject({
    skeleton: "",
    resources: ["a.vnmclip", "", "b.vnmgraph"],
    referencedGraphs: ["b.vnmgraph"],
    secondarySkeletons: ["c.vnmskel"],
  });
});

test.each([
  [{ m_referencedGraphSlots: [{ m_dataSlotIdx: 3 }] }, "slot-out-of-range"],
  [{ m_resources: undefined }, "missing-key"],
  [{ m_resources: [4] }, "unexpected-kind"],
])("refuses a malformed graph (%#)", (extra, code) => {
  expect(() => read(buildGraph({ extra }))).toThrow(expect.objectContaining({ code }));
});
