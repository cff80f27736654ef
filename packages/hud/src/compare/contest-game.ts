import { VANILLA } from "@modmend/history/internal";
import type { Dispute } from "@modmend/rule/internal";
import { sameContent } from "../tree/content.js";
import { spell } from "../tree/describe-changes.js";
import type { Change, Changes, Trees } from "../tree/find-changes.js";
import { nameParts, type Part, valueIn } from "../tree/part.js";

interface Contestant {
  readonly copy: { readonly mod: { readonly id: string } };
  readonly trees: Trees;
  readonly changes: Changes;
}

/** Asks about each of an author's changes to something that the game has changed too, and keeps those that win. */
export function contestGame({ copy, trees, changes }: Contestant, choose: (dispute: Dispute) => string): Changes {
  const names = nameParts(trees.mod, trees.dialect);
  const lost = changes.list.filter((change) => {
    const clash = clashOf(change, trees, names.get(change.part) ?? change.key);
    if (!clash) return false;
    const [place, ...values] = clash;
    const shown = values.map((value) => value ?? "nothing");
    return choose({ place, mods: [copy.mod.id], isWithGame: true, values: () => shown }) === VANILLA;
  });
  const restored = new Set(lost.flatMap((change) => (change.kind === "remove" ? change.top : [])));
  const list = changes.list.filter((it) => !lost.includes(it) && !(it.kind === "remove" && restored.has(it.top)));
  // A rule that the game has removed goes with the last of its declarations.
  const isEmptied = ({ key }: Change) =>
    key.startsWith("+") &&
    lost.some((it) => it.key === key) &&
    !list.some((it) => it.key === key && it.kind === "value");
  return { ...changes, list: list.filter((change) => !isEmptied(change)) };
}

type Clash = [place: string, mod: string | undefined, game: string | undefined];

function clashOf(change: Change, { lineage }: Trees, name: string): Clash | undefined {
  const { part } = change;
  if (change.kind === "place") return undefined;
  if (change.kind === "remove") {
    const isChanged = change.key === change.top && !lineage.gameOrigins(part).some((old) => sameContent(old, part));
    return isChanged ? [change.key, undefined, spell(part)] : undefined;
  }
  const [today, origins] = [lineage.toGame.forward.get(part), lineage.origins(part)];
  if (change.kind === "type" && !today) return undefined;
  const read = (it: Part | undefined) =>
    it && (change.kind === "value" ? valueIn(it, change.name) : (it.script ?? it.tag));
  const [ours, theirs] = [read(part), read(today)];
  const before = origins.length > 0 ? origins.map(read) : [undefined];
  if (ours === theirs || before.includes(theirs)) return undefined;
  return [change.kind === "value" ? `${name} [${change.name}]` : `${name} (type)`, ours, theirs];
}
