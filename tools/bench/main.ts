// pnpm bench [FILTER...] [--no-peers]
// Runs without the "modmend-source" condition, so the packages resolve to their built files, as users get them.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { interleavedMedians } from "./measure.js";
import type { Row, Work } from "./row.js";
import { rows } from "./rows.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { "no-peers": { type: "boolean" } } });
const selected = rows.filter(({ id }) => positionals.length === 0 || positionals.some((filter) => id.includes(filter)));

if (!hasCorpus()) stop(`The benchmarks need real files, and ${corpusPath()} has none. Set MODMEND_CORPUS.`);
if (selected.length === 0) stop(`No row matches. The rows are: ${rows.map(({ id }) => id).join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? "unknown processor"}\n`);
console.log("| Row | Work | Median | Yardstick | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- | --- |");
for (const row of selected) await report(row);

async function report(row: Row): Promise<void> {
  const peers = values["no-peers"] ? [] : (row.peers ?? []);
  const works: Work[] = [];
  for (const subject of [row.yardstick, row, ...peers]) works.push(await subject.prepare());
  const [unit = 0, own = 0, ...others] = await interleavedMedians(works);
  const symbol = row.yardstick.name;
  const print = (name: string, time: number, target = "", verdict = "") => {
    const times = [time, unit].map((ms) => `${ms.toFixed(1)} ms`);
    console.log(
      `| ${[row.id, name, ...times, `${(time / unit).toFixed(2)} ${symbol}`, target, verdict].join(" | ")} |`,
    );
  };
  const met = own / unit <= (row.target ?? Number.POSITIVE_INFINITY);
  if (row.target === undefined) print(row.name, own);
  else print(row.name, own, `${row.target} ${symbol}`, met ? "met" : "MISSED");
  for (const [index, { name }] of peers.entries()) print(name, others[index] ?? 0);
  if (!met) process.exitCode = 1;
}

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}
