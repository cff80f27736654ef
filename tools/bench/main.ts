// pnpm bench [FILTER...] [--no-peers]
// Runs without the "modmend-source" condition, so the packages resolve to their built files, as users get them.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { DEFAULT_SCHEDULE, interleavedMedians } from "./measure.js";
import type { Row, Sample, Work } from "./row.js";
import { rows } from "./rows.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { "no-peers": { type: "boolean" } } });
const selected = rows.filter(({ id }) => positionals.length === 0 || positionals.some((filter) => id.includes(filter)));

if (!hasCorpus()) stop(`The benchmarks need real files, and ${corpusPath()} has none. Set MODMEND_CORPUS.`);
if (selected.length === 0) stop(`No row matches. The rows are: ${rows.map(({ id }) => id).join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? "unknown processor"}\n`);
console.log("| Row | Work | Median | Yardstick | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- | --- |");
for (const row of selected) await report(row);

async function report(row: Row): Promise<void> {
  const extras = [...(row.allowance ? [row.allowance] : []), ...(values["no-peers"] ? [] : (row.peers ?? []))];
  const works: Work[] = [];
  for (const subject of [row.yardstick, row, ...extras]) works.push(await subject.prepare());
  const schedule = row.runs
    ? { ...DEFAULT_SCHEDULE, warmUps: 1, rounds: row.runs, budgetMs: Number.POSITIVE_INFINITY }
    : DEFAULT_SCHEDULE;
  const [unit, own, ...others] = await interleavedMedians(works, schedule);
  if (!unit || !own) return;

  const print = (cells: string[], target = "", met?: boolean) => {
    console.log(`| ${[row.id, ...cells, target, met === undefined ? "" : met ? "met" : "MISSED"].join(" | ")} |`);
    if (met === false) process.exitCode = 1;
  };
  const ratio = (value: number) => `${Number(value.toFixed(value < 1 ? 3 : 2))} ${row.yardstick.name}`;
  const times = (name: string, { ms }: Sample) => [name, milliseconds(ms), milliseconds(unit.ms), ratio(ms / unit.ms)];
  if (row.target === undefined) print(times(row.name, own));
  else {
    const target = row.target + (row.allowance ? (others[0]?.ms ?? 0) / unit.ms : 0);
    const wording = row.allowance ? `${ratio(row.target)} and the next line` : ratio(target);
    print(times(row.name, own), wording, own.ms / unit.ms <= target);
  }
  for (const [index, other] of others.entries()) print(times(extras[index]?.name ?? "", other));
  if (row.memory) {
    const sizes = [own, unit].map(({ megabytes }) => (megabytes ? `${megabytes.toFixed(0)} MB` : ""));
    print(["Its memory", ...sizes, ""], row.memory.text, own.megabytes <= row.memory.limit(unit.megabytes));
  }
}

function milliseconds(ms: number): string {
  return `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}
