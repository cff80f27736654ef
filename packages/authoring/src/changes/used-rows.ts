import type { FileSet } from "@modmend/binary";
import { groupBy } from "@modmend/binary/internal";
import { formatTreePath } from "@modmend/history/internal";
import { walkKv3 } from "@modmend/kv3";
import type { Plan } from "@modmend/plan";
import { readResource } from "@modmend/resource";
import { parentsOf } from "@modmend/vdata/internal";

/** The game's rows that a mod's tables rest on. */
export interface UsedRows {
  /** Those that its own rows were copied from, or inherit from. */
  readonly donors: ReadonlySet<string>;
  /** Every text in its own rows and edits. Any that is a row's name, such as an ability's, is a use of that row. */
  readonly named: ReadonlySet<string>;
}

export async function usedRows({ edits, repairs }: Plan, mod: FileSet): Promise<UsedRows> {
  const donors = new Set(repairs.flatMap(({ proof }) => (typeof proof?.donor === "string" ? proof.donor : [])));
  const named = new Set<string>();
  for (const [file, own] of groupBy(edits, ({ resource }) => resource)) {
    if (!file.endsWith(".vdata_c")) continue;
    for (const { modValue = "" } of own) for (const [, text = ""] of modValue.matchAll(/"(\w+)"/g)) named.add(text);
    const added = new Set(own.filter(({ kind }) => kind === "added").map(({ path }) => path));
    for (const [name, row] of readResource(await mod.read(file), { file })
      .kv3("DATA")
      .object()
      .entries()) {
      if (row.kind !== "object" || !added.has(formatTreePath([name]))) continue;
      for (const parent of parentsOf(row)) donors.add(parent);
      walkKv3(row, { enter: ({ value }) => void (typeof value === "string" && named.add(value)) });
    }
  }
  return { donors, named };
}
