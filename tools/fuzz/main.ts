// pnpm fuzz [FILTER...] [--count 100000] [--seed 1] [--from 0]
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { corpusPath, hasCorpus } from "@modmend/fixtures/corpus";
import { supervise } from "./supervise.js";
import type { Fault } from "./target.js";
import { targets } from "./targets/all.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { count: { type: "string" }, seed: { type: "string" }, from: { type: "string" } },
});
const inputs = {
  count: Number(values.count ?? 100_000),
  seed: Number(values.seed ?? 1),
  from: Number(values.from ?? 0),
};
const names = targets.map(({ name }) => name);
// A filter that is a whole name selects only that target.
const matches = (filter: string) => (names.includes(filter) ? [filter] : names.filter((name) => name.includes(filter)));
const selected = positionals.length === 0 ? names : [...new Set(positionals.flatMap(matches))];

if (!hasCorpus() && targets.some(({ name, isGenerated }) => selected.includes(name) && !isGenerated))
  stop(`Fuzzing starts from real files, and ${corpusPath()} has none. Set MODMEND_CORPUS.`);
if (selected.length === 0) stop(`No target matches. The targets are: ${names.join(", ")}.`);
if (!Object.values(inputs).every(Number.isSafeInteger)) stop("--count, --seed and --from take whole numbers.");

const worker = [...process.execArgv, fileURLToPath(new URL("worker.ts", import.meta.url))];
for (const name of selected) {
  const start = performance.now();
  const { accepted, refused, faults } = await supervise([...worker, name], inputs);
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  console.log(`${name}: ${accepted} accepted, ${refused} refused, ${faults.length} faults in ${seconds} s`);
  for (const { input, description } of oneOfEachKind(faults)) {
    console.log(`  pnpm fuzz ${name} --seed ${inputs.seed} --from ${input} --count 1`);
    console.log(description.replace(/^/gm, "    "));
    process.exitCode = 1;
  }
}

/** Faults that differ only in their numbers are of one kind. */
function oneOfEachKind(faults: Fault[]): Iterable<Fault> {
  const kindOf = ({ description }: Fault) => description.split("\n", 2).join().replace(/\d+/g, "");
  return new Map(faults.toReversed().map((fault) => [kindOf(fault), fault])).values();
}

function stop(message: string): never {
  console.error(message);
  process.exit(2);
}
