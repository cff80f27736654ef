import { groupBy, remember } from "@modmend/binary/internal";
import { distance } from "../distance.js";
import { type Fingerprint, forEachDifference, isAlike } from "../fingerprint.js";
import { fingerprint } from "../fingerprint-builder.js";
import { plainTree } from "../plain-tree.js";

/** The names that lead from a row to one of its fields. */
export type FieldPath = readonly string[];

/** One row before and after a patch. */
export interface RowChange {
  readonly before: Fingerprint;
  readonly after: Fingerprint;
}

/** Where a patch put a field. */
export interface Arrival {
  readonly to: FieldPath;
  /** The members that it gained on the way, alike in every row. */
  readonly gained: ReadonlyMap<string, Fingerprint>;
}

/** The share of the rows that must have kept their value. A patch may rebalance some as it moves the field. */
const LEAST_SHARE_OF_ROWS = 0.75;
/** With this many rows as witnesses, a map that kept half of its values is the same map. With fewer it must keep all. */
export const MANY_ROWS = 3;
/** How far inside a new field an old one is looked for. */
const DEEPEST_NESTING = 2;

/** A value that fits more new fields than this is boilerplate. */
const MOST_FITTING = 16;

let defaults: readonly Fingerprint[] | undefined;

/** A default turns up in any new field, and is the same in any unit, so it shows no move. */
function isTelling(node: Fingerprint): boolean {
  defaults ??= fingerprint(plainTree, [0, 1, -1, true, false, null, "", "0", "1"]).children;
  return node.kind === "leaf" ? !defaults.some((it) => isAlike(it, node)) : node.children.some(isTelling);
}

/** Where a field went, if the rows that lost it gained one field, and no other, with the same values. */
export function inferMove(from: FieldPath, rows: readonly RowChange[]): Arrival | undefined {
  const witnesses = rows.flatMap(({ before, after }) => {
    const value = before.at(from);
    return value && !after.at(from) ? { value, before, after, isTelling: isTelling(value) } : [];
  });
  const telling = witnesses.filter((it) => it.isTelling);
  const share = witnesses.length >= MANY_ROWS ? 0.5 : 1;
  const votes: { path: FieldPath }[] = [];
  for (const { value, before, after } of telling) {
    const fitting = onlyIn(after)(before).filter(({ node }) => keeps(value, node, share));
    if (fitting.length > MOST_FITTING) return undefined;
    votes.push(...fitting);
  }
  const candidates = [...groupBy(votes, ({ path }) => path.join("\n")).values()]
    .filter((group) => group.length >= telling.length * LEAST_SHARE_OF_ROWS)
    .map(([{ path }]) => path)
    .filter(
      (to) =>
        witnesses.filter(({ value, after }) => keeps(value, after.at(to), share)).length >=
        witnesses.length * LEAST_SHARE_OF_ROWS,
    );
  // One small value may recur by chance, or in two fields that went together.
  const isWeak =
    new Set(telling.map(({ value }) => value.digest)).size < 2 && telling.every(({ value }) => value.leaves < 5);
  const [to, rival] = candidates.filter((it) => !isWeak || areAlikeNames(from.at(-1) ?? "", it.at(-1) ?? ""));
  if (!to || rival) return undefined;
  const isClaimed = ({ before, after }: RowChange) =>
    onlyIn(before)(after).some(
      ({ path, node }) => path.join("\n") !== from.join("\n") && isAlike(node, before.at(from)),
    );
  if (telling.every(isClaimed)) return undefined;

  const model = telling.map(({ after }) => after.at(to)).find(Boolean);
  const isGained = (name: string) =>
    witnesses.every(({ value, after }) => !value.get(name) && isAlike(after.at([...to, name]), model?.get(name)));
  return {
    to,
    gained: new Map(
      model
        ?.names()
        .filter(isGained)
        .map((name) => [name, model.get(name) as Fingerprint]),
    ),
  };
}

function keeps(old: Fingerprint, now: Fingerprint | undefined, share: number): boolean {
  if (old.kind !== "map" || now?.kind !== "map") return isAlike(old, now);
  if (now.leaves < old.leaves * share) return false;
  let lost = 0;
  forEachDifference(old, now, (_, ours, theirs) => {
    if (ours) lost += theirs ? Math.min(ours.leaves, distance(ours, theirs)) : ours.leaves;
  });
  return old.leaves - lost >= old.leaves * share;
}

/** The fields that one row has and another lacks, and those just inside them. */
export const onlyIn = /* @__PURE__ */ remember((row: Fingerprint) =>
  remember((other: Fingerprint) => {
    const found: { path: FieldPath; node: Fingerprint }[] = [];
    function visit(node: Fingerprint, counterpart: Fingerprint | undefined, path: FieldPath, depth: number) {
      if (!counterpart) found.push({ path, node });
      if (node.kind !== "map" || depth > DEEPEST_NESTING) return;
      forEachDifference(node, counterpart, (name, ours, theirs) => {
        if (ours) visit(ours, theirs, [...path, String(name)], theirs ? 0 : depth + 1);
      });
    }
    visit(row, other, [], 0);
    return found;
  }),
);

/** Whether two names share more than half of the shorter one's words. A prefix such as `m_fl` is no word. */
export function areAlikeNames(a: string, b: string): boolean {
  const wordsOf = (name: string) =>
    new Set(
      name
        .replace(/^m_[a-z]*(?=[A-Z])/, "")
        .replace(/([a-z])([A-Z])/g, "$1 $2")
        .toLowerCase()
        .split(/[^a-z\d]+/),
    );
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  return [...ours].filter((word) => theirs.has(word)).length * 2 > Math.min(ours.size, theirs.size);
}
