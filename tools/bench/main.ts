// pnpm bench [FILTER...] [--headline] [--no-peers]
// Runs without the "modmend-source" condition, so the packages resolve to their built files, as users get them.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { DEFAULT_SCHEDULE, interleavedMedians } from "./measure.js";
import type { Row, Sample, Work } from "./row.js";
import { rows } from "./rows.js";

const options = { headline: { type: "boolean" }, "no-peers": { type: "boolean" } } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const selected = rows
  .filter(({ id }) => positionals.length === 0 || positionals.some((filter) => id.includes(filter)))
  .filter(({ headline }) => headline || !values.headline);

if (!hasCorpus()) stop(`The benchmarks need real files, and ${corpusPath()} has none. Set MODMEND_CORPUS.`);
if (selected.length === 0) stop(`No row matches. The rows are: ${rows.map(({ id }) => id).join(", ")}.`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model ?? "unknown processor"}\n`);
console.log("| Row | Work | Median | Yardstick | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- | --- |");
for (const row of selected) {
  await report(row).catch((error) =>
    print(row, [`${error}`.replace(/\s+/g, " ").slice(0, 400), "", "", ""], "", false),
  );
}
process.exit();

async function report(row: Row): Promise<void> {
  const peers = values["no-peers"] ? [] : (row.peers ?? []);
  const works: Work[] = [];
  for (const subject of [row.yardstick, row, ...peers]) works.push(await subject.prepare());
  const schedule = row.runs
    ? { ...DEFAULT_SCHEDULE, warmUps: 0, rounds: row.runs, budgetMs: Number.POSITIVE_INFINITY }
    : DEFAULT_SCHEDULE;
  const [unit, own, ...others] = await interleavedMedians(works, schedule);
  if (!unit || !own) return;

  const ratio = (value: number) => amount(value, row.yardstick.name);
  const times = (name: string, { ms }: Sample) => [name, milliseconds(ms), milliseconds(unit.ms), ratio(ms / unit.ms)];
  if (row.target === undefined) print(row, times(row.name, own));
  else print(row, times(row.name, own), ratio(row.target), own.ms / unit.ms <= row.target);
  for (const [index, other] of others.entries()) print(row, times(peers[index]?.name ?? "", other));
  for (const { name, unit: its, value, most, least } of row.figures ?? []) {
    const found = value(own, unit);
    const isMet = found <= (most ?? found) && found >= (least ?? found);
    print(row, [name, "", "", amount(found, its)], amount(most ?? least ?? 0, its), isMet);
  }
}

function print({ id }: Row, cells: string[], target = "", met?: boolean): void {
  console.log(`| ${[id, ...cells, target, met === undefined ? "" : met ? "met" : "MISSED"].join(" | ")} |`);
  if (met === false) process.exitCode = 1;
}

function amount(value: number, unit: string): string {
  return `${Number(value.toPrecision(3))} ${unit}`;
}

function milliseconds(ms: number): string {
  return `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}
