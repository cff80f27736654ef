import { hasCorpus } from "@modmend/fixtures/corpus";
import { createKv3, kv3 } from "@modmend/kv3";
import { expect, test } from "vitest";
import { judgeKnown, lostValues } from "./table-checks.js";
import { toPlain } from "./table-values.js";
import { tableReplay } from "./tables.js";

test.skipIf(!hasCorpus())("a seeded sample of the table replay, with the hard pairs, breaks no promise", async () => {
  const { table, failures } = await tableReplay.run({ quick: true, seed: 1, log() {} });
  expect(failures).toEqual([]);
  expect(table.filter(([group, , exact]) => group?.includes(" to ") && Number(exact) > 0)).toHaveLength(4);
});

test("the checks notice an edit on the wrong entry, and a lost one", () => {
  const plain = (list) => toPlain(createKv3({ row: { list } }).root);
  const tables = { old: plain(["x", "y"]), mod: plain(["x", "Y"]), today: plain(["n", "x", "y"]) };
  const edits = [{ kind: "entry-change", path: ["row", "list", 1], value: kv3.string("Y") }];
  const versions = [{ build: "1", document: createKv3({ row: { list: ["x", "y"] } }) }];
  const repaired = (list) => ({
    state: "matched",
    baselines: [{ builds: ["1"] }],
    review: [],
    findings: [],
    loaded: plain(list),
  });
  expect(judgeKnown(tables, edits, repaired(["n", "x", "Y"]), versions)).toEqual(["exact"]);
  expect(judgeKnown(tables, edits, repaired(["n", "Y", "y"]), versions)[0]).toBe("wrong");
  expect(lostValues(edits, repaired(["n", "x", "y"]), versions)).toEqual(edits);
});
