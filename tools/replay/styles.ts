import { styleBytes, styleOf } from "@modmend/fixtures/panorama";
import { runRule } from "@modmend/rule";
import { playerRules } from "@modmend/toolkit";
import { type Replay, seededRandom } from "./harness.js";
import { type Case, CONDITIONS, casesOf, Tally } from "./layout-series.js";
import {
  chooseStyleEdits,
  printStatements,
  readStatements,
  type Statement,
  type StyleEdit,
  squeeze,
} from "./style-edits.js";

const COLUMNS = ["Cases", "Equal", "Unequal, with a review item", "Review items", "Rewritten"];

export const styleReplay: Replay = {
  name: "styles",
  async run(options) {
    const tally = new Tally();
    const failures: string[] = [];
    for await (const one of casesOf("css", options, 2)) {
      for (const condition of CONDITIONS) {
        const faults = await replayCase(one, condition, options.seed, tally);
        failures.push(...faults.map((fault) => `${one.name}, ${condition.label}: ${fault}`));
      }
    }
    return { table: tally.table(COLUMNS), failures };
  },
};

async function replayCase(one: Case, { label, knows, mods }: (typeof CONDITIONS)[number], seed: number, tally: Tally) {
  const [source, target] = [readStatements(one.source.text), readStatements(one.target.text)];
  const edits = chooseStyleEdits(
    source,
    knows === "all" ? target : undefined,
    seededRandom(`${seed} ${one.name} ${label}`),
  );
  const authored = Array.from({ length: mods }, (_, mod) =>
    edited(
      source,
      edits.filter((_, index) => index % mods === mod),
    ),
  );
  const result = await runRule(playerRules, {
    mods: authored.map((css, index) => ({ id: `mod${index}`, files: { [one.path]: styleBytes(css) } })),
    game: { [one.path]: styleBytes(one.target.text) },
    history: one.history(knows),
  });
  const output = result.files.get(one.path);
  const repaired = squeeze(output ? styleOf(output) : (authored[0] ?? ""));
  const isReviewed = result.review.length > 0;
  const faults = result.findings.filter(({ severity }) => severity === "error").map(({ message }) => message);
  const lost = edits.filter(({ trace }) => trace && !repaired.includes(trace));
  if (!isReviewed) faults.push(...lost.map(({ trace }) => `${trace} is lost without a review item`));
  if (knows === "nothing" && output && !isReviewed) faults.push("it was rewritten without a baseline or a review item");
  tally.add(label, "Cases");
  tally.add(label, "Review items", isReviewed);
  tally.add(label, "Rewritten", output !== undefined);
  if (knows !== "all") return faults;

  const expected = squeeze(edited(target, edits));
  tally.add(label, "Equal", repaired === expected);
  tally.add(label, "Unequal, with a review item", repaired !== expected && isReviewed);
  if (repaired !== expected && !isReviewed) {
    const at = Math.max(0, [...expected].findIndex((character, index) => character !== repaired[index]) - 30);
    faults.push(
      `it is not the expected merge: found "${repaired.slice(at, at + 120)}" for "${expected.slice(at, at + 120)}"`,
    );
  }
  return faults;
}

function edited(version: readonly Statement[], edits: readonly StyleEdit[]): string {
  const sheet = structuredClone([...version]);
  for (const edit of edits) edit.apply(sheet);
  return printStatements(sheet);
}
