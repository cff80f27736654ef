import { groupBy } from "@modmend/binary/internal";
import type { Kv3Object } from "@modmend/kv3";
import { defineRule, nothingToDo, type Report, report, type Verdict } from "@modmend/rule";
import { firstFindings, listNames, MORE_FINDINGS } from "../tables/findings.js";
import { isTablePath, parentsOf } from "../tables/rows.js";
import { copyShipping, gatherStaleSubject, newRows, TABLE_FACTS, type Table, withRows } from "../tables/table.js";
import { inheritFromTemplate } from "../tables/template.js";

const RECOMPILE = "Recompile the table on today's game files.";

/** Gives a mod's own rows the game's changes to their template. Every setting in which a row differed from it stays. */
export const inheritTemplate = defineRule({
  id: "vdata/inherit-template",
  revision: 2,
  phase: "tables",
  summary: "Carries today's settings of a _base or _multibase template into the mod's own rows.",
  symptom: "gameData",
  repairs: true,
  extensions: ["vdata_c"],
  appliesTo: isTablePath,
  combines: "all",
  facts: TABLE_FACTS,
  codes: {
    "ambiguous-parents": {
      message: "Today's settings were not carried into {rows}: several parents have the same class ({found}).",
      remedy: RECOMPILE,
      impact: "symptom",
    },
    "template-unproven": {
      message: "Today's settings were not carried into {rows}: the mod's {template} is not that of any known build.",
      remedy: RECOMPILE,
      severity: "info",
    },
    "template-changed": {
      message: "Today's settings were not carried into {rows}: a mod changes the template {template}.",
      remedy: "Choose the game's values for that template, or turn off the mod that changes it.",
      impact: "symptom",
    },
    "template-class-changed": {
      message: "Today's settings were not carried into {rows}: {template} now has the class {expected}, not {found}.",
      remedy: RECOMPILE,
    },
    "inheritance-loop": {
      message: "Today's settings were not carried into {rows}: the parents form a loop, {found}.",
      remedy: "Remove one _base or _multibase entry from the loop.",
      severity: "info",
    },
    ...MORE_FINDINGS,
  },
  gather: gatherStaleSubject,
  judge: judgeInheritTemplate,
});

/** The judgement of {@link inheritTemplate}. */
export function judgeInheritTemplate(table: Table): Verdict {
  const children = newRows(table).filter(([, row]) => parentsOf(row).length > 0);
  if (children.length === 0) return nothingToDo;
  const updates: { name: string; row: Kv3Object; template: string; mod: string }[] = [];
  const failures: { name: string; failure: Report; mod: string }[] = [];
  for (const child of children) {
    const copy = copyShipping(table, child);
    if (!copy) continue;
    const about = { name: child[0], mod: copy.mod };
    const proof = inheritFromTemplate(table, copy, child);
    if (proof.refused) failures.push({ ...about, failure: proof.refusals[0] });
    else if (proof.template) updates.push({ ...about, row: proof.row, template: proof.template });
  }
  const causes = [
    ...groupBy(failures, ({ mod, failure }) =>
      [mod, failure.code, failure.values.template, failure.values.found].join("\n"),
    ).values(),
  ];
  return {
    outputs:
      updates.length > 0 ? [{ content: withRows(table, new Map(updates.map(({ name, row }) => [name, row]))) }] : [],
    repairs: [...groupBy(updates, ({ mod, template }) => `${mod}\n${template}`).values()].map((group) => ({
      mod: group[0].mod,
      message: `Carried today's settings of ${group[0].template} into ${listNames(group.map(({ name }) => name))}.`,
      proof: { template: group[0].template, rows: group.length },
    })),
    refusals: firstFindings(
      causes.map((group) => ({ ...group[0], rows: listNames(group.map(({ name }) => name)) })),
      ({ failure, rows }) => report(failure.code, { ...failure.values, rows }),
    ),
  };
}
