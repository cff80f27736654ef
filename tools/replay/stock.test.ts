import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { stockReplay } from "./stock.js";

test.skipIf(!hasCorpus())("a sample of real versions has no edits, and becomes the game's file", async () => {
  const { table, failures } = await stockReplay.run({ quick: true, seed: 1, log() {} });
  expect(failures).toEqual([]);
  expect(table.at(-1).slice(2)).toEqual(["42", "42", "42", "42"]);
});
