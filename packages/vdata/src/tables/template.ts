import { isUnchanged } from "@modmend/history";
import type { Kv3Object } from "@modmend/kv3";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { rowPrint, wasShipped } from "../rebase/row-history.js";
import { followSource } from "./follow-source.js";
import { sameMeaning } from "./row-values.js";
import { classOf, DEVELOPMENT_STATE, findLoops, type NamedRow, objectAt, parentsOf } from "./rows.js";
import { movedRow, type ShippedTable, type Table } from "./table.js";

/** A row with today's settings of its template. `template` is absent when there was nothing to carry over. */
export interface Inherited {
  readonly row: Kv3Object;
  readonly template?: string;
}

/** Carries the game's changes to a row's template into the row, as `copy` ships it. */
export function inheritFromTemplate(table: Table, copy: ShippedTable, [name, row]: NamedRow): Proof<Inherited> {
  const eligible = parentsOf(row).filter((parent) => {
    const before = objectAt(copy.rows, parent);
    return before && classOf(before) === classOf(row);
  });
  const [changed] = eligible.flatMap((template) => {
    const [before, today] = [objectAt(copy.rows, template), objectAt(table.game, template)];
    const isChanged = before && today && !isUnchanged(rowPrint(copy.rows, template), rowPrint(table.game, template));
    return isChanged ? [{ template, before, today }] : [];
  });
  if (!changed) return proven({ row });

  const { template, before, today } = changed;
  const about = { mod: copy.mod, resource: table.path, place: name, template };
  const [loop] = findLoops([name], (parent) => objectAt(copy.rows, parent));
  if (loop) return refuse("inheritance-loop", { ...about, found: loop.join(" > ") });
  if (eligible.length > 1) return refuse("ambiguous-parents", { ...about, found: eligible.join(", ") });
  if (!wasShipped(table.series, copy.rows, template)) return refuse("template-unproven", about);
  if (!sameMeaning(table.rows.get(template), today)) return refuse("template-changed", about);
  if (classOf(today) !== classOf(row)) {
    return refuse("template-class-changed", { ...about, found: classOf(row), expected: classOf(today) });
  }
  // A template is never a released hero, so its state would hide the row.
  const updated = followSource(row, { before: movedRow(copy, template) ?? before, today }, [DEVELOPMENT_STATE]);
  return proven(updated === row ? { row } : { row: updated, template });
}
