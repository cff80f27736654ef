import { groupBy } from "@modmend/binary/internal";
import { formatKv3Path } from "@modmend/kv3/internal";
import { listed } from "@modmend/plan/internal";
import { defineRule, type RepairNote, type Report, type ResourceContext, report, type Verdict } from "@modmend/rule";
import { resourcesNamedIn } from "@modmend/rule/internal";
import { Chains, type DependencyEvidence, type KeptRow, UNAVAILABLE, withDependencies } from "../tables/chain.js";
import { ENUM_ALIASES } from "../tables/enum-aliases.js";
import { firstFindings, listNames, MORE_FINDINGS } from "../tables/findings.js";
import { aliasedNamesIn, type Migrated, migrateEnums, renamedTo } from "../tables/migrate-enums.js";
import { modWords } from "../tables/mod-words.js";
import { isTablePath, objectAt } from "../tables/rows.js";
import { authorOf, gatherTable, TABLE_FACTS, withRows } from "../tables/table.js";
import type { Word } from "../tables/vocabulary.js";

/** What {@link judgeRetainDependency} needs. */
export interface RetentionEvidence extends DependencyEvidence {
  /** The enum names in the mod's rows for which a newer name is known: at least those that today's tables have renamed. */
  readonly oldNames: readonly Word[];
  /** The enum names in today's tables: at least those that have or are an alias. */
  readonly namesInUse: readonly string[];
  /**
   * True when the table's own merge may not be written. The game then loads the old copy, so what that needs of another
   * table is still kept there, but what cannot be kept is no fault of its author's.
   */
  readonly heldBack?: boolean;
}

const REBUILD = "Define it anew in today's table, or name another definition.";

/** Keeps a definition that the game has retired while a mod's row still needs it: its whole chain, or none of it. */
export const retainDependency = defineRule({
  id: "vdata/retain-dependency",
  revision: 1,
  phase: "tables",
  summary:
    "Keeps a retired definition that one of the mod's rows needs, with all that it needs in turn, and follows renamed enums.",
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: isTablePath,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    [UNAVAILABLE]: {
      message: "{needed} cannot be kept: it needs {row}, which neither the game nor an enabled mod has.",
      remedy: REBUILD,
      severity: "info",
    },
    "definition-deleted": {
      message: "{needed} cannot be kept: it needs {row}, which a mod deletes from the game's table.",
      remedy: "Put the deleted row back, or turn off the mod that deletes it.",
    },
    "competing-definitions": {
      message: "{needed} cannot be kept: enabled mods have different versions of {row}.",
      remedy: "Turn off all but one of the mods that replace this table.",
    },
    "unsupported-class": {
      message: "{needed} cannot be kept: {row} has the class {found}, which today's table no longer uses.",
      remedy: REBUILD,
    },
    "unsupported-enum": {
      message: "{needed} cannot be kept: {row} has {found} in {field}, where today's table never has it.",
      remedy: REBUILD,
    },
    "template-changed": {
      message: "{needed} cannot be kept: a mod changes {found}, the template of {row}.",
      remedy: "Choose the game's values for that template, or turn off the mod that changes it.",
    },
    "template-not-followed": {
      message:
        "{place} is kept without today's settings of {template}, which is not proved to be its one template ({found}).",
      remedy: REBUILD,
      impact: "symptom",
    },
    "inheritance-loop": {
      message: "{needed} cannot be kept: its parents form a loop, {found}.",
      remedy: "Remove one _base or _multibase entry from the loop.",
    },
    ...MORE_FINDINGS,
  },
  gather: gatherRetention,
  judge: judgeRetainDependency,
});

async function gatherRetention(context: ResourceContext): Promise<RetentionEvidence | undefined> {
  const table = await gatherTable(context, context.path, context.file);
  if (!table) return undefined;
  const dependencies = await withDependencies(context, table);
  if (context.earlier.heldBack(table.path)) {
    const dangling = dependencies.dangling.filter((reference) => reference.table !== table.path);
    return { ...dependencies, dangling, oldNames: [], namesInUse: [], heldBack: true };
  }
  const { abilities = table } = dependencies;
  const inUse = new Set([table.game, abilities.game].flatMap(aliasedNamesIn));
  const renamed = new Set(Object.keys(ENUM_ALIASES).filter((name) => renamedTo(name, inUse)));
  const oldNames = renamed.size > 0 ? modWords(table, { kind: "enum", accept: (text) => renamed.has(text) }) : [];
  return { ...dependencies, oldNames, namesInUse: [...inUse] };
}

/** The judgement of {@link retainDependency}. */
export function judgeRetainDependency(evidence: RetentionEvidence): Verdict {
  const { table } = evidence;
  const renamed = renamedRows(evidence);
  const renames = [...groupBy(renamed, ({ mod }) => mod ?? "").values()].map(describeRenames);
  const { kept, refusals } = resolveChains(evidence);
  const rows = [
    ...renamed.map((it) => ({ ...it, table, listed: [] })),
    ...kept.map((it) => ({ ...it, listed: listedResources(it) })),
  ];
  return {
    outputs: [...groupBy(rows, (it) => it.table.path).values()].map((group) => ({
      path: group[0].table.path,
      content: withRows(group[0].table, new Map(group.map(({ name, row }) => [name, row]))).withReferences(
        group.flatMap((it) => it.listed),
      ),
    })),
    repairs: [...kept.map(describe), ...renames],
    findings: kept.flatMap(({ templateFailure: failure, mod }) =>
      failure
        ? [report("template-not-followed", { ...failure.values, mod, found: failure.code, expected: undefined })]
        : [],
    ),
    refusals: evidence.heldBack ? [] : refusals,
  };
}

type RenamedRow = Migrated & { readonly name: string; readonly mod: string | undefined };

function renamedRows({ table, oldNames, namesInUse }: RetentionEvidence): RenamedRow[] {
  const inUse = new Set(namesInUse);
  return [...groupBy(oldNames, ({ at }) => String(at[0])).values()].flatMap(([{ at }]) => {
    const name = String(at[0]);
    const row = objectAt(table.rows, name);
    const migrated = row && migrateEnums(row, inUse);
    return migrated && migrated.row !== row ? [{ ...migrated, name, mod: authorOf(table, at) }] : [];
  });
}

function describeRenames(rows: [RenamedRow, ...RenamedRow[]]): RepairNote {
  const renames = [...new Set(rows.flatMap((it) => it.renames))];
  return {
    mod: rows[0].mod,
    message: `Renamed ${listNames(renames)}, as the game has, in ${listNames(rows.map(({ name }) => name))}.`,
    proof: { rows: rows.length, renames: renames.join(", ") },
  };
}

type NeededRow = KeptRow & { readonly neededBy: string; readonly mod: string | undefined };

function resolveChains(evidence: DependencyEvidence): { kept: NeededRow[]; refusals: Report[] } {
  const { table, dangling } = evidence;
  const chains = new Chains(evidence);
  const outcomes = [...groupBy(dangling, (it) => `${it.table}\n${it.name}`).values()].map(([reference]) => ({
    reference,
    mod: authorOf(table, reference.at),
    chain: chains.resolve(reference),
  }));

  const kept = outcomes.flatMap(({ reference, mod, chain }) =>
    chain.refused ? [] : chain.rows.map((row) => ({ ...row, neededBy: String(reference.at[0]), mod })),
  );
  const failed = outcomes.flatMap(({ reference, mod, chain }) => {
    const [failure] = chain.refused ? chain.refusals : [];
    // When the named row itself cannot be had there was no chain to keep, and `vdata/references` says so.
    const nothingToKeep =
      failure?.values.row === reference.name && [UNAVAILABLE, "definition-deleted"].includes(failure.code);
    return failure && !nothingToKeep ? [{ reference, mod, failure }] : [];
  });
  return {
    kept: [...groupBy(kept, (it) => `${it.table.path}\n${it.name}`).values()].map(([first]) => first),
    refusals: firstFindings(failed, ({ reference, mod, failure }) =>
      report(failure.code, { ...failure.values, mod, needed: reference.name, place: formatKv3Path(reference.at) }),
    ),
  };
}

/** The resources that a kept row names, as far as its own file listed them to be loaded with the table. */
function listedResources({ copy, row }: KeptRow): string[] {
  const listed = copy.resource.references().map(({ name }) => name);
  const named = resourcesNamedIn(row, new Set(listed));
  return listed.filter((name) => named.has(name));
}

function describe({ table, name, renames, template, neededBy, mod }: NeededRow): RepairNote {
  const sentences = [
    `Kept ${name}, which today's game does not have, because ${neededBy} needs it.`,
    template && `It takes today's settings of ${template}.`,
    renames.length > 0 && `Renamed ${listed(renames)}.`,
  ];
  const proof = { row: name, neededBy, enumsRenamed: renames.length, ...(template && { template }) };
  return { mod, resource: table.path, message: sentences.filter(Boolean).join(" "), proof };
}
