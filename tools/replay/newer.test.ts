import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { newerReplay } from "./newer.js";

test.skipIf(!hasCorpus())(
  "a sample of the versions after a bundle keeps every promise, offline and online",
  async () => {
    const { table, failures } = await newerReplay.run({ quick: true, seed: 1, log() {} });
    expect(failures).toEqual([]);
    const all = table.find(([group]) => group === "all");
    const count = (heading) => Number(all[table[0].indexOf(heading)]);
    // The history really is withheld, and the look-up is what makes up for it.
    expect(count("with edits")).toBeGreaterThan(0);
    expect(count("online: equal")).toBe(count("versions"));
  },
);
