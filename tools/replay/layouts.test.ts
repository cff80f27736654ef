import { hasCorpus } from "@modmend/fixtures/corpus";
import { describe, expect, test } from "vitest";
import { layoutReplay } from "./layouts.js";
import { styleReplay } from "./styles.js";

describe.skipIf(!hasCorpus())("a sample of the interface replay", () => {
  test.each([layoutReplay, styleReplay])("$name keep every promise", async (replay) => {
    const { table, failures } = await replay.run({ quick: true, seed: 1, log() {} });
    expect(failures).toEqual([]);
    const [headings, known] = table;
    expect(Number(known[headings.indexOf("Equal")])).toBeGreaterThan(1);
  });
});
