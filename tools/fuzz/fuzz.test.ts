import { hasCorpus } from "@modmend/fixtures/corpus";
import { expect, test } from "vitest";
import { mutateBytes } from "./mutate-bytes.js";
import { supervise } from "./supervise.js";
import { runInputs } from "./target.js";
import { targets } from "./targets/all.js";

async function outcomesOf(target, inputs) {
  const outcomes = [];
  for await (const outcome of runInputs(target, { seed: 1, from: 0, ...inputs })) outcomes.push(outcome);
  return outcomes;
}

test.for(targets)("$name accepts or refuses damaged input, and does nothing else", async (target, { skip }) => {
  skip(!target.isGenerated && !hasCorpus());
  const outcomes = await outcomesOf(target, { count: target.testInputs ?? 150 });
  expect(outcomes.filter((outcome) => typeof outcome !== "string")).toEqual([]);
  // A target that refuses everything never gets far into its parser.
  expect(outcomes).toContain("accepted");
});

test("finds a parser's own error, and finds it again from its number", async () => {
  const careless = {
    name: "careless",
    seeds: () => [new Uint8Array(8)],
    run(seed, random) {
      const bytes = mutateBytes(seed, random);
      return bytes[bytes[0]].toString();
    },
  };
  const { input, description } = (await outcomesOf(careless, { count: 200 })).findLast((outcome) => outcome.input);
  expect(description).toContain("TypeError");
  expect(await outcomesOf(careless, { from: input, count: 1 })).toMatchObject([{ input }]);
});

test("reports a hang and a crash as faults, and goes on after each", async () => {
  const worker = `
    const [, from, count] = process.argv.slice(1).map(Number);
    fs.writeSync(1, '"ready"\\n');
    for (let input = from; input < from + count; input++) {
      if (input === 1) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      if (input === 3) process.exit(1);
      fs.writeSync(1, '"refused"\\n');
    }`;
  expect(await supervise(["-e", worker], { seed: 1, from: 0, count: 5 }, 1500)).toMatchObject({
    refused: 3,
    faults: [
      { input: 1, description: expect.stringContaining("No answer") },
      { input: 3, description: expect.stringContaining("died") },
    ],
  });
});
