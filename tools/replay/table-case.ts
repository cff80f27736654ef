import { compileKv3 } from "@modmend/fixtures";
import { readVersions } from "@modmend/fixtures/node";
import type { Fingerprint } from "@modmend/history";
import { createSeries, fingerprint } from "@modmend/history";
import { type Kv3Document, parseKv3Text } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { type RuleResult, runRule } from "@modmend/rule";
import { kv3Tree } from "@modmend/rule/internal";
import { playerRules } from "@modmend/toolkit";
import { historyOf, withoutGaps } from "./harness.js";
import { type Plain, toPlain } from "./table-values.js";

export interface TableVersion {
  build: string;
  file: Uint8Array;
  readonly document: Kv3Document;
  fingerprint: Fingerprint;
}

/** The versions of one table. With `builds`, only those that the builds shipped, and their neighbours. */
export async function readTable(name: string, builds?: readonly string[]): Promise<TableVersion[]> {
  const all = withoutGaps(await readVersions(`tables/${name}`));
  const centres = builds?.map((build) => all.findLastIndex((version) => Number(version.build) <= Number(build)));
  return all
    .filter((_, index) => centres?.some((centre) => Math.abs(index - centre) <= 1) ?? true)
    .map(({ bytes, ...span }) => {
      const parsed = parseKv3Text(bytes);
      const file = compileKv3(parsed);
      return {
        ...span,
        file,
        fingerprint: fingerprint(kv3Tree, parsed.root),
        // Decoded afresh each time: the nodes of every hero table together would fill the heap.
        get document() {
          return readResource(file).kv3("DATA");
        },
      };
    });
}

export interface RepairInput {
  table: string;
  mod: Uint8Array;
  game: TableVersion;
  known: readonly TableVersion[];
  /** The answer to the question about an uncertain baseline. */
  choice?: string | undefined;
}

export interface Repaired extends RuleResult {
  /** What the game would load. */
  loaded: Plain;
  state: string;
}

/** Runs all a player's rules on compiled files, with every other question at its default, and decodes what it wrote. */
export async function repair({ table, mod, game, known, choice }: RepairInput): Promise<Repaired> {
  const path = `scripts/${table}.vdata_c`;
  const result = await runRule(playerRules, {
    path,
    mod,
    game: game.file,
    build: game.build,
    history: historyOf({ [path]: createSeries(known) }),
    answers: choice ? { [`baseline:${path}:mod`]: choice } : {},
  });
  const fault = result.findings.find(({ severity }) => severity === "error");
  if (fault) throw new Error(fault.message);
  const loaded = toPlain(readResource(result.output ?? mod).kv3("DATA").root);
  return { ...result, loaded, state: result.baselines[0]?.state ?? "none" };
}
