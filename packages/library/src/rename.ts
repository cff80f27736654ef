import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { LibraryRecord } from "@modmend/overlay/node/internal";
import {
  adoptMovedState,
  findMod,
  readInventory,
  readLockedInventory,
  sameRecord,
  saveChoices,
  withLock,
} from "@modmend/overlay/node/internal";
import type { LibraryReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { libraryReport } from "./change.js";
import { listedMods } from "./listing.js";

/** Settings of `renameMod`. */
export interface RenameOptions extends InstallOptions {
  /** An id, a name or a VPK path. */
  mod: string;
  name: string;
}

const LONGEST_NAME = 200;

/** Names any mod, in our records only. No file is touched, so it works while the game runs. */
export function giveName(install: Install, options: RenameOptions): Promise<LibraryReport> {
  const moved = adoptMovedState(install);
  return withLock(install, async () => {
    const inventory = await readLockedInventory(install, moved);
    const { library, choices } = inventory;
    const all = listedMods(inventory);
    const mod = findMod(all, options.mod);
    const name = acceptName(
      options.name,
      "mod",
      all.filter((other) => other !== mod),
    );
    if (name === mod.name) return libraryReport(inventory, "unchanged", [mod]);
    const [record, known] = [mod.libraryMod?.record, choices.mods[mod.id]];
    const named = known && { [mod.id]: { ...known, givenName: record ? undefined : name } };
    saveChoices({ ...inventory, choices: { ...choices, mods: { ...choices.mods, ...named } } });
    if (record) {
      const renamed = (mods: LibraryRecord[]) => mods.map((it) => (sameRecord(it, record) ? { ...it, name } : it));
      const { mods, pending } = library.value;
      library.save({
        ...library.value,
        mods: renamed(mods),
        pending: pending && { ...pending, mods: renamed(pending.mods) },
      });
    }
    return libraryReport(await readInventory(install), "changed", [{ id: mod.id, name }]);
  });
}

/** A typed name on one line, unless it is empty, very long, or another's. */
export function acceptName(typed: string, what: "mod" | "profile", others: readonly { name: string }[]): string {
  const name = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  if (name === "" || name.length > LONGEST_NAME) {
    throw new ModmendError("bad-name", `A ${what} needs a name of 1 to ${LONGEST_NAME} characters.`);
  }
  const taken = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (taken) throw new ModmendError("name-taken", `Another ${what} is called ${taken.name}. Choose another name.`);
  return name;
}
