import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { defaultsReplay } from "./defaults.js";

test.skipIf(!hasCorpus())(
  "with nine months withheld, the default refreshes a hero table and loses no edit",
  async () => {
    const { table, failures } = await defaultsReplay.run({ quick: true, seed: 1, log() {} });
    expect(failures).toEqual([]);
    const [looks, rows, gameplay] = table.slice(-3).map(([, kept, listed]) => [Number(kept) > 0, Number(listed) > 0]);
    expect({ looks, rows, gameplay }).toMatchObject({
      looks: [true, false],
      rows: [true, false],
      gameplay: { 1: true },
    });
  },
);
