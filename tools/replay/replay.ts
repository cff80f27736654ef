// pnpm replay [NAME...] [--quick] [--seed N] [--only TEXT]
import { parseArgs } from "node:util";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { defaultsReplay } from "./defaults.js";
import type { Replay } from "./harness.js";
import { layoutReplay } from "./layouts.js";
import { newerReplay } from "./newer.js";
import { pileReplay } from "./pile.js";
import { skinReplay } from "./skins.js";
import { stockReplay } from "./stock.js";
import { styleReplay } from "./styles.js";
import { tableReplay } from "./tables.js";
import { textReplay } from "./text.js";

const REPLAYS: Replay[] = [
  stockReplay,
  newerReplay,
  tableReplay,
  textReplay,
  layoutReplay,
  styleReplay,
  skinReplay,
  pileReplay,
  defaultsReplay,
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean", default: false },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
  },
});

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const names = REPLAYS.map(({ name }) => name);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) refuse(`There is no replay named ${unknown}. There are: ${names.join(", ")}.`);
if (!Number.isInteger(Number(values.seed))) refuse("--seed takes a whole number.");
if (!hasCorpus())
  refuse(`The replay needs real game files, and ${corpusPath()} has none. Set MODMEND_CORPUS to their folder.`);

for (const replay of REPLAYS.filter(({ name }) => positionals.length === 0 || positionals.includes(name))) {
  const { table, failures } = await replay.run({ ...values, seed: Number(values.seed), log: console.error });
  console.log(`\n## ${replay.name}\n`);
  for (const [index, row] of table.entries()) {
    console.log(row.length > 0 ? `| ${row.join(" | ")} |` : "");
    if (!table[index - 1]?.length) console.log(`|${" --- |".repeat(row.length)}`);
  }
  for (const failure of failures) console.log(`FAILED ${failure}`);
  if (failures.length > 0) process.exitCode = 1;
}
