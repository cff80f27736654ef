import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { pileReplay } from "./pile.js";

test.skipIf(!hasCorpus())(
  "fifteen real mods are repaired unattended, in a player's words, before and after a patch",
  { timeout: 600_000 },
  async () => {
    const { table, failures } = await pileReplay.run({ quick: true, seed: 1, log() {} });
    expect(failures).toEqual([]);
    expect(Number(table[1][3])).toBeGreaterThan(0);
  },
);
