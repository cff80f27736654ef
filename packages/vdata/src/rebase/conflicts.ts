import { type Conflict, formatTreePath, type Merge, mergeEdits, type TreePath, VANILLA } from "@modmend/history";
import { chosen, type Question } from "@modmend/rule";
import { LEVEL_UP_KEYS } from "../tables/rows.js";
import type { RebaseEvidence } from "./evidence.js";
import type { Decision } from "./uncertain.js";
import { count, describeRivals, describeValue, MAX_LISTED } from "./wording.js";

type Dispute = Omit<Conflict, "winner">;

/** Past this many conflicts among the same mods, the player answers once for all of them. */
const MOST_SINGLE_QUESTIONS = 20;

/** An edited row is its author's definition, and a retired level-up key has a rule of its own. */
const outlivesRemoval = (path: TreePath) => path.length === 1 || (path.length === 3 && path[1] === LEVEL_UP_KEYS);

/** A conflict's place in its first mod's own copy, which no patch can move. */
const placeOf = ({ claims }: Dispute) => formatTreePath(claims[0]?.path ?? []);
const modsOf = ({ claims }: Dispute) => claims.map((claim) => claim.mod);
const identify = (dispute: Dispute) => JSON.stringify([placeOf(dispute), modsOf(dispute)]);

/** Merges the copies that take part, with the player's answer to each conflict. */
export function mergeWithAnswers(
  evidence: RebaseEvidence,
  decisions: readonly Decision[],
): { merge: Merge; questions: Question[] } {
  const mods = decisions.map(({ copy, edits }) => ({ id: copy.mod.id, edits }));
  const keepsRemoved = (path: TreePath, mod: string) =>
    outlivesRemoval(path) && decisions.some(({ copy, wants }) => copy.mod.id === mod && wants(path));
  const winners = new Map<string, string>();
  const questions: Question[] = [];
  // An answer can uncover conflicts further in, among the mods that it lets through.
  for (;;) {
    const merge = mergeEdits(evidence.game.fingerprint, mods, {
      keepsRemoved,
      choose: (it) => winners.get(identify(it)),
    });
    let isSettled = true;
    const open = merge.conflicts.filter((conflict) => !winners.has(identify(conflict)));
    for (const batch of batches(open, decisions)) {
      const question = ask(batch, evidence, decisions);
      const winner = chosen(question, evidence.answers);
      questions.push(question);
      for (const conflict of batch) winners.set(identify(conflict), winner);
      isSettled &&= batch.every((conflict) => conflict.winner === winner);
    }
    if (isSettled) return { merge, questions };
  }
}

function batches(conflicts: readonly Conflict[], decisions: readonly Decision[]): [Conflict, ...Conflict[]][] {
  const groups = new Map<string, [Conflict, ...Conflict[]]>();
  for (const conflict of conflicts) {
    const key = JSON.stringify(modsOf(conflict));
    if (!groups.get(key)?.push(conflict)) groups.set(key, [conflict]);
  }
  // The lists of one uncertain copy may hold no edit at all, and are not worth a question each.
  const isDoubtful = ({ claims }: Conflict) =>
    claims.length === 1 && decisions.some(({ copy, question }) => question && copy.mod.id === claims[0]?.mod);
  return [...groups.values()].flatMap((group) =>
    group.length > MOST_SINGLE_QUESTIONS || isDoubtful(group[0]) ? [group] : group.map((one): [Conflict] => [one]),
  );
}

function ask(
  batch: readonly [Conflict, ...Conflict[]],
  { path, game }: RebaseEvidence,
  decisions: readonly Decision[],
): Question {
  const [first] = batch;
  const isSingle = batch.length === 1;
  const rivals = decisions.filter(({ copy }) => modsOf(first).includes(copy.mod.id));
  const [last, ...others] = rivals.map(({ copy }) => copy.mod.name).reverse();
  const names = [others.reverse().join(", "), last].filter(Boolean).join(" and ");
  const what = isSingle ? placeOf(first) : count(batch.length, "place");
  const today = game.resource?.kv3("DATA").getIn(first.path);
  const withValue = (label: string, value: string) => (isSingle ? `${label}: ${value}` : label);
  const values = describeRivals(rivals.map(({ copy }, index) => copy.root.getIn(first.claims[index]?.path ?? [])));
  // Taking a whole list would bring back values that the player chose to leave out.
  const favourite = rivals.find(({ wants }, index) =>
    batch.every((it) => it.kind === "mods" || wants(it.claims[index]?.path ?? [])),
  );
  return {
    kind: "conflict",
    key: `conflict:${path}:${isSingle ? placeOf(first) : `*:${modsOf(first).join("+")}`}`,
    resource: path,
    mods: modsOf(first),
    message: batch.every((conflict) => conflict.kind === "shifted")
      ? `The game has rearranged the entries of ${what} in ${path}, and the edits of ${names} cannot be placed for certain. Choose whose list to use.`
      : `${names} change ${what} in ${path} in different ways. Choose whose to use.`,
    options: [
      ...rivals.map(({ copy }, index) => ({
        id: copy.mod.id,
        label: withValue(copy.mod.name, values[index] ?? ""),
      })),
      { id: VANILLA, label: game.resource ? withValue("The game's own", describeValue(today)) : "The game's own" },
    ],
    default: favourite?.copy.mod.id ?? VANILLA,
    ...(!isSingle && {
      details: [{ label: "Places", count: batch.length, items: batch.slice(0, MAX_LISTED).map(placeOf) }],
    }),
    whenUnanswered: "keepOriginal",
  };
}
