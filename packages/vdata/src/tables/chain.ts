import type { Kv3Object } from "@modmend/kv3";
import { sameKv3Encoding } from "@modmend/kv3";
import { formatKv3Path } from "@modmend/kv3/internal";
import type { Context, Proof, Report, ResourceContext } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { Catalog, type LinkedTable, linkTable } from "./catalog.js";
import { migrateEnums } from "./migrate-enums.js";
import { type Reference, referencesOf } from "./reference-fields.js";
import { EDITOR_NOTES } from "./row-values.js";
import { findLoops, objectAt } from "./rows.js";
import { gatherSubject, movedRow, type ShippedTable, type Table } from "./table.js";
import { inheritFromTemplate } from "./template.js";
import { classesOf, enumUsageOf, wordsOf } from "./vocabulary.js";

/** A table, with the references that a mod wrote into it and that lead nowhere. */
export interface DependencyEvidence extends LinkedTable {
  /** In the order of the table. */
  readonly dangling: readonly Reference[];
}

export async function withDependencies(context: Context, table: Table): Promise<DependencyEvidence> {
  const linked = await linkTable(context, table);
  return { ...linked, dangling: new Catalog(linked).dangling() };
}

export async function gatherDependencies(context: ResourceContext): Promise<DependencyEvidence | undefined> {
  const table = await gatherSubject(context);
  return table && withDependencies(context, table);
}

/** A definition that is fit to be kept. */
export interface KeptRow {
  readonly table: Table;
  readonly name: string;
  readonly row: Kv3Object;
  /** The copy that supplies it. */
  readonly copy: ShippedTable;
  readonly renames: readonly string[];
  /** The template whose present settings it took. */
  readonly template: string | undefined;
  /** Why it could not follow a template that has changed. */
  readonly templateFailure: Report | undefined;
}

/** The code of the one failure after which a slot may fall back, or a hero be left out. */
export const UNAVAILABLE = "definition-unavailable";

/** Works out, for a reference that leads nowhere, every definition that would have to be kept for it. */
export class Chains {
  private readonly catalog: Catalog;
  private readonly proofs = new Map<string, Proof<KeptRow>>();
  private readonly observed = new Map<string, Observed>();

  constructor(evidence: LinkedTable) {
    this.catalog = new Catalog(evidence);
  }

  /** The whole chain, or the first proof that any part of it fails. Abilities may trigger one another. */
  resolve(reference: Reference): Proof<{ rows: KeptRow[] }> {
    const rows = new Map<string, KeptRow>();
    const needed = [reference];
    for (const next of needed) {
      const id = `${next.table}\n${next.name}`;
      if (rows.has(id)) continue;
      const kept = this.proofs.get(id) ?? this.proveRow(next);
      this.proofs.set(id, kept);
      if (kept.refused) return kept;
      rows.set(id, kept);
      needed.push(...referencesOf(next.table, next.name, kept.row).filter((it) => this.catalog.isDangling(it)));
    }
    for (const { table, name } of rows.values()) {
      const rowNamed = (parent: string) => rows.get(`${table.path}\n${parent}`)?.row ?? objectAt(table.rows, parent);
      const [loop] = findLoops([name], rowNamed);
      if (loop) return refuse("inheritance-loop", { row: name, found: loop.join(" > ") });
    }
    return proven({ rows: [...rows.values()] });
  }

  /** The definition, in the reference's chain, that neither the game nor any enabled mod has. */
  unavailableFor(reference: Reference): string | undefined {
    const chain = this.resolve(reference);
    return chain.refused && chain.refusals[0].code === UNAVAILABLE ? String(chain.refusals[0].values.row) : undefined;
  }

  private proveRow({ table: path, name }: Reference): Proof<KeptRow> {
    const table = this.catalog.tableAt(path);
    if (table?.game.has(name)) return refuse("definition-deleted", { row: name });
    const offers = (table?.copies ?? []).flatMap((copy) => {
      const row = movedRow(copy, name)?.without(EDITOR_NOTES);
      return row ? [{ copy, row }] : [];
    });
    const [first] = offers;
    if (!table || !first) return refuse(UNAVAILABLE, { row: name });
    const rival = offers.find(({ row }) => !sameKv3Encoding(row, first.row));
    if (rival) return refuse("competing-definitions", { row: name });

    const inherited = inheritFromTemplate(table, first.copy, [name, first.row]);
    const failure = inherited.refused ? inherited.refusals[0] : undefined;
    if (failure?.code === "template-changed")
      return refuse(failure.code, { row: name, found: String(failure.values.template) });
    const { row: current, template } = inherited.refused ? { row: first.row, template: undefined } : inherited;

    const observed = this.observed.get(path) ?? observe(table.game);
    this.observed.set(path, observed);
    const { row, renames } = migrateEnums(current, observed.names);
    const supported = usesObservedWords(name, row, observed);
    return supported.refused
      ? supported
      : proven({ table, name, row, copy: first.copy, renames, template, templateFailure: failure });
  }
}

function observe(game: Kv3Object): Observed {
  const usage = enumUsageOf(game);
  return {
    classes: new Set(classesOf(game)),
    names: new Set(usage.flatMap(([, names]) => names)),
    byProperty: new Map(usage),
  };
}

interface Observed {
  readonly classes: ReadonlySet<string>;
  readonly names: ReadonlySet<string>;
  readonly byProperty: ReadonlyMap<string, readonly string[]>;
}

function usesObservedWords(name: string, row: Kv3Object, observed: Observed): Proof {
  const [oldClass] = wordsOf(row, { kind: "class", accept: (text) => !observed.classes.has(text) });
  if (oldClass) return refuse("unsupported-class", { row: name, found: oldClass.text });
  const oldEnum = wordsOf(row, { kind: "enum" }).find(
    ({ text, property }) => !observed.byProperty.get(property)?.includes(text),
  );
  if (oldEnum) return refuse("unsupported-enum", { row: name, found: oldEnum.text, field: formatKv3Path(oldEnum.at) });
  return proven({});
}
