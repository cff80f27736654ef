import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { jargonIn } from "./jargon.js";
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

test.each([
  "pak07_dir.vpk was made from another build.",
  "It changes heroes.vdata_c.",
  "Both set m_flSpeed.",
  "Both change .GameStatePreGameWait #gold.",
  "It cannot be read [block-out-of-bounds]",
  "It failed with ENOENT.",
  "See vdata/rebase.",
])("the check of a player's words notices: %s", (line) => {
  expect(jargonIn([line])).not.toEqual([]);
});

test("and passes plain ones", () => {
  expect(jargonIn(["As in Sound mod (hit markers) #2: Abrams' max health is 7.5. Keep it."])).toEqual([]);
});
