import { formatKv3Path } from "@modmend/kv3";
import { defineRule, nothingToDo, type RepairNote, report, type Verdict } from "@modmend/rule";
import { Chains, type DependencyEvidence, gatherDependencies, type KeptRow, UNAVAILABLE } from "../tables/chain.js";
import { firstFindings, groupBy, MORE_FINDINGS } from "../tables/findings.js";
import { tableOutline } from "../tables/outline.js";
import { isTablePath } from "../tables/rows.js";
import { authorOf, NEEDS_GAME, withRows } from "../tables/table.js";

const REBUILD = "Define it anew in today's table, or name another definition.";

/** Keeps a definition that the game has retired while a mod's row still needs it: its whole chain, or none of it. */
export const retainDependency = defineRule({
  id: "vdata/retain-dependency",
  revision: 1,
  phase: "tables",
  summary: "Keeps a retired definition that one of the mod's rows needs, with everything that it needs in turn.",
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: isTablePath,
  combines: "all",
  facts: [tableOutline],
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
    "inheritance-loop": {
      message: "{needed} cannot be kept: its parents form a loop, {found}.",
      remedy: "Remove one _base or _multibase entry from the loop.",
    },
    ...MORE_FINDINGS,
  },
  gather: gatherDependencies,
  judge: judgeRetainDependency,
});

/** The judgement of {@link retainDependency}. */
export function judgeRetainDependency(evidence: DependencyEvidence): Verdict {
  const { table, dangling } = evidence;
  if (dangling.length === 0) return nothingToDo;
  if (!table.game) return NEEDS_GAME;
  const chains = new Chains(evidence);
  const outcomes = groupBy(dangling, (it) => `${it.table}\n${it.name}`).map(([reference]) => ({
    reference,
    mod: authorOf(table, reference.at),
    chain: chains.resolve(reference),
  }));

  const kept = outcomes.flatMap(({ reference, mod, chain }) =>
    chain.refused ? [] : chain.rows.map((row) => ({ ...row, neededBy: String(reference.at[0]), forMod: mod })),
  );
  const failed = outcomes.flatMap(({ reference, mod, chain }) => {
    const [failure] = chain.refused ? chain.refusals : [];
    // When the named row itself cannot be had there was no chain to keep, and `vdata/references` says so.
    const nothingToKeep =
      failure?.values.row === reference.name && [UNAVAILABLE, "definition-deleted"].includes(failure.code);
    return failure && !nothingToKeep ? [{ reference, mod, failure }] : [];
  });
  return {
    outputs: groupBy(kept, (it) => it.table.path).map((rows) => ({
      path: rows[0].table.path,
      content: withRows(rows[0].table, new Map(rows.map(({ name, row }) => [name, row]))),
    })),
    repairs: groupBy(kept, (it) => `${it.table.path}\n${it.name}`).map(([it]) => describe(it, it.neededBy, it.forMod)),
    refusals: firstFindings(failed, ({ reference, mod, failure }) =>
      report(failure.code, { ...failure.values, mod, needed: reference.name, place: formatKv3Path(reference.at) }),
    ),
  };
}

function describe({ table, name, renames, template }: KeptRow, neededBy: string, mod: string | undefined): RepairNote {
  const sentences = [
    `Kept ${name}, which today's game does not have, because ${neededBy} needs it.`,
    template && `It takes today's settings of ${template}.`,
    renames.length > 0 && `Renamed ${renames.join(", ")}.`,
  ];
  const proof = { row: name, neededBy, enumsRenamed: renames.length, ...(template && { template }) };
  return { mod, resource: table.path, message: sentences.filter(Boolean).join(" "), proof };
}
