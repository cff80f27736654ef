import { decodeFingerprint, type Fingerprint, isUnchanged } from "@modmend/history";
import { createKv3, decodeKv3, encodeKv3, type Kv3Value, kv3, walkKv3 } from "@modmend/kv3";
import { createResource, type Resource } from "@modmend/resource";
import { type Context, defineFact, known } from "@modmend/rule";
import { fingerprintOf } from "@modmend/rule/internal";
import { tableKind } from "../rebase/table-kind.js";
import { EDITOR_NOTES } from "./row-values.js";
import { isTablePath } from "./rows.js";

/** The numbers and switches that say what a row is, as opposed to how it plays. */
const NAMING_FIELD = /^(?:m_HeroID|_not_pickable|m_b[A-Z]\w*)$/;
// Tables hold many numbers as text, some with a unit: "12", "2m".
const QUANTITY = /^[-+.]?\d/;

/** The distinct names, paths and switches in a table, as a binary KV3 array. Its quantities are left out. */
export const tableNames = defineFact({
  id: "vdata/names-1",
  appliesTo: isTablePath,
  async extract(file) {
    const names = new Map<string, Kv3Value>();
    walkKv3((await file.resource()).kv3("DATA").object(), {
      enter(cursor) {
        const { key, kind, value, flag } = cursor;
        const isName = typeof value === "string" ? !QUANTITY.test(value) : NAMING_FIELD.test(String(key));
        const id = value !== undefined && isName ? `${kind} ${flag} ${value}` : undefined;
        if (id && !names.has(id)) names.set(id, cursor.node());
        return key !== EDITOR_NOTES;
      },
    });
    return encodeKv3(createKv3(kv3.untypedArray(names.values())));
  },
});

/**
 * Rebuilds today's table from a game summary. Its shape and names come back, and so does whatever one of `copies` has
 * in the same place. Each other value becomes a placeholder that equals only itself. The rules compare quantities and
 * never read them, so they reach the same verdicts as on the game's own table.
 */
export async function standInFor(context: Context, path: string, copies: readonly Kv3Value[]): Promise<Resource> {
  const about = { file: `the game > ${path}` };
  const print = decodeFingerprint(known(await context.game.fact(tableKind.summary, path)) ?? "", about);
  const names = decodeKv3(known(await context.game.fact(tableNames, path)) ?? new Uint8Array(), about).root;
  const values = names.kind === "array" ? names.items() : [];
  const restored = new Map(fingerprintOf(names).children.map(({ digest }, index) => [digest, values[index]]));

  function restore(node: Fingerprint, candidates: readonly Candidate[]): Kv3Value {
    const same = candidates.find((it) => isUnchanged(it.print, node));
    if (same) return same.value;
    if (candidates.length > 0 && node.kind !== "leaf") return restoreBranch(node, candidates);
    // Flattened tables repeat most of their branches many times.
    const { digest, kind } = node;
    const value = restored.get(digest) ?? (kind === "leaf" ? kv3.string(`?${digest}`) : restoreBranch(node, []));
    restored.set(digest, value);
    return value;
  }
  function restoreBranch(node: Fingerprint, candidates: readonly Candidate[]): Kv3Value {
    if (node.kind === "list") {
      const entries = candidates.flatMap(entriesOf);
      return kv3.untypedArray(node.children.map((child) => restore(child, entries)));
    }
    const members = node.names().map((name, index) => {
      const inPlace = candidates.flatMap((it) => memberOf(it, name));
      return [name, restore(node.children[index] as Fingerprint, inPlace)] as const;
    });
    return kv3.object(members);
  }
  const roots = copies.map((value) => ({ value, print: fingerprintOf(value) }));
  return createResource({ version: 0, blocks: [{ kind: "DATA", content: createKv3(restoreBranch(print, roots)) }] });
}

/** A mod's value that may be the game's too. */
interface Candidate {
  readonly value: Kv3Value;
  readonly print: Fingerprint;
}

/** Any entry may have moved. */
function entriesOf({ value, print }: Candidate): Candidate[] {
  const items = value.kind === "array" ? value.items() : [];
  return items.map((item, index) => ({ value: item, print: print.children[index] as Fingerprint }));
}

function memberOf({ value, print }: Candidate, name: string): Candidate[] {
  const [member, memberPrint] = [value.kind === "object" && value.get(name), print.get(name)];
  return member && memberPrint ? [{ value: member, print: memberPrint }] : [];
}
