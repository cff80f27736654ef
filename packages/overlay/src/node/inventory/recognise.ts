import { sha256Hex } from "@modmend/binary";
import { groupBy } from "@modmend/binary/internal";
import type { Choice } from "@modmend/plan";
import type { Choices, ProfileChoices } from "../state/choices.js";

type KnownMods = Choices["mods"];

/** What tells one mod on disk from another. A file name never does, since reordering changes it. */
export interface Traits {
  name: string;
  managerKey: string | undefined;
  contents: string[];
}

/** Gives each mod the id that it had before, found by its manager's key and else by its content, or a new one. */
export function assignIds(
  mods: readonly Traits[],
  known: KnownMods,
  build?: string,
): { ids: string[]; known: KnownMods } {
  const taken = new Set<string>();
  const claim = (id: string) => {
    taken.add(id);
    return id;
  };
  const lookUp = (index: Map<string | undefined, string[]>, key: string | undefined) => {
    const id = key === undefined ? undefined : index.get(key)?.find((it) => !taken.has(it));
    return id && claim(id);
  };
  const byKey = groupBy(Object.keys(known), (id) => known[id]?.managerKey);
  const byContent = groupBy(Object.keys(known), (id) => known[id]?.contents.join());
  const newId = ({ managerKey, contents }: Traits) => {
    const stem = sha256Hex(managerKey ?? contents.join()).slice(0, 10);
    let id = stem;
    for (let copy = 2; taken.has(id) || Object.hasOwn(known, id); copy++) id = `${stem}-${copy}`;
    return claim(id);
  };
  // Keys are settled first, so that an unmanaged copy cannot take the id of the managed mod that it equals.
  const keyed = mods.map(({ managerKey }) => lookUp(byKey, managerKey));
  const updated = { ...known };
  const ids = mods.map((mod, index) => {
    const id = keyed[index] ?? lookUp(byContent, mod.contents.join()) ?? newId(mod);
    const managerKey = mod.managerKey ?? known[id]?.managerKey;
    const { firstSeen: seen, ...before } = known[id] ?? {};
    const firstSeen = (known[id]?.contents.join() === mod.contents.join() ? seen : undefined) ?? build;
    updated[id] = {
      ...before,
      name: lastingName(mod.name, known[id]?.name),
      ...(managerKey && { managerKey }),
      contents: mod.contents,
      ...(firstSeen && { firstSeen }),
    };
    return id;
  });
  return { ids, known: updated };
}

/** A mod that is known only by its file's name keeps a telling one when it is moved into a slot, or out again. */
function lastingName(name: string, before: string | undefined): string {
  return isSlotName(name) && before && /\.vpk$/i.test(before) && !isSlotName(before) ? before : name;
}

/** Whether a name only says which slot a file is in, or was in. */
export function isSlotName(name: string): boolean {
  return /^(pak\d\d|slot\d+-.*)_dir(\.vpk)?$/i.test(name);
}

/** The player's own word comes first, then an opt-out in their manager, then an automatic choice. */
export function effectiveChoice(
  own: ProfileChoices["choices"][string] | undefined,
  inManager: Choice | undefined,
): Choice {
  if (own && !own.automatic) return own.choice;
  if (inManager === "original") return "original";
  return own?.choice ?? inManager ?? "none";
}
