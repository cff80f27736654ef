// pnpm history:bundle [PATH]
// Without PATH, makes the shipped history afresh from the corpus. With PATH, which is whatever `history import` reads,
// adds what the bundle lacks to it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { corpusPath } from "@modmend/fixtures/corpus";
import { gameRepository } from "@modmend/fixtures/node";
import type { Series } from "@modmend/history";
import { createSeries, emptyHistory } from "@modmend/history";
import { bundledBuilds, bundledHistory } from "@modmend/history/bundled";
import type { EngineEnums, ModelBinding } from "@modmend/history/internal";
import { readBuilds } from "@modmend/history/node";
import { bundle } from "../../packages/history/src/bundled/data/index.generated.js";
import { BUNDLED_ADAPTERS, isBundled } from "./selection.js";
import { MAX_BUNDLE_BYTES, writeBundle } from "./write-bundle.js";

const [given] = process.argv.slice(2);
const shipped = given ? bundledHistory() : emptyHistory;
const shippedBuilds = given ? bundledBuilds() : new Map<string, string[]>();

const series = new Map<string, Series>();
const bindings: ModelBinding[] = [...(await shipped.modelBindings()).bindings];
const enums = new Map<string, EngineEnums["enums"]>();
for (const resource of shippedBuilds.keys()) series.set(resource, (await shipped.series(resource)) ?? createSeries([]));
for (const build of Object.keys(bundle.enums)) {
  const known = await shipped.enums(build);
  if (known) enums.set(build, known.enums);
}

for await (const read of readBuilds(given ?? gameRepository(), BUNDLED_ADAPTERS, { only: isBundled })) {
  for (const { file, reason } of read.unreadable) console.error(`Left out ${file}: ${reason}.`);
  bindings.push(...read.bindings);
  const all = createSeries([...(series.get(read.resource)?.versions ?? []), ...read.versions]);
  if (all.versions.length > 0) series.set(read.resource, all);
}

// An enum's members are only ever known for the one build whose schema was dumped.
const enumsFile = join(given ?? corpusPath("history"), "enums.json");
if (existsSync(enumsFile)) {
  const dump: { build: number | string; enums: Record<string, object> } = JSON.parse(readFileSync(enumsFile, "utf8"));
  enums.set(
    String(dump.build),
    Object.fromEntries(Object.entries(dump.enums).map(([name, members]) => [name, Object.keys(members)])),
  );
}

const size = writeBundle({ series, bindings, enums });
console.log(`Bundled ${series.size} resources in ${size} bytes.`);
if (size > MAX_BUNDLE_BYTES) {
  console.error(`That is over the limit of ${MAX_BUNDLE_BYTES}: narrow tools/history/selection.ts.`);
  process.exitCode = 1;
}
