import type { ModArchive } from "@modmend/game/internal";
import type { InstalledMod, Inventory, LibraryMod } from "@modmend/overlay/node/internal";
import { findMod, libraryKey, MANAGER_NAMES, matchMods } from "@modmend/overlay/node/internal";
import type { LibraryListing } from "@modmend/plan";
import type { LibraryEntry } from "@modmend/plan/internal";
import { action, ModmendError } from "@modmend/plan/internal";

/** A mod as the library's tasks see it. Unlike in an inventory, one of ours is here even when its files are not. */
export interface ListedMod extends InstalledMod {
  readonly files: readonly ModArchive[];
  readonly libraryMod: LibraryMod | undefined;
}

export function listedMods(inventory: Inventory): ListedMod[] {
  const { mods, scan, libraryMods } = inventory;
  const owners = new Map(
    libraryMods.flatMap((mod) =>
      mod.archives.flatMap(({ file, state }) => (state === "ours" ? [[file, mod] as const] : [])),
    ),
  );
  const present = mods.map((mod, index): ListedMod => {
    const files = scan.mods[index]?.archives ?? [];
    const libraryMod = files[0] && owners.get(files[0]);
    const inGrimoire = files.some(({ path }) => /^grimoire\//i.test(path));
    return { ...mod, manager: mod.manager ?? (inGrimoire ? MANAGER_NAMES.grimoire : undefined), files, libraryMod };
  });
  const absent = libraryMods.filter(({ archives }) =>
    archives.every(({ state }) => state === "gone" || state === "other"),
  );
  return [...present, ...absent.map((libraryMod) => withoutFiles(libraryMod, inventory))];
}

function withoutFiles(libraryMod: LibraryMod, { choices }: Inventory): ListedMod {
  const { record } = libraryMod;
  const managerKey = libraryKey(record);
  return {
    id: Object.entries(choices.mods).find(([, known]) => known.managerKey === managerKey)?.[0] ?? record.key,
    name: record.name,
    manager: undefined,
    managerKey,
    archives: [],
    content: "",
    enabled: false,
    notLoaded: "Its files are gone or replaced. Restoring it brings them back.",
    error: undefined,
    choice: "none",
    files: [],
    libraryMod,
  };
}

/** The mods that queries mean, each once. */
export function findListed(inventory: Inventory, queries: readonly string[]): ListedMod[] {
  const all = listedMods(inventory);
  return [...new Set(queries.map((query) => findMod(all, byFormerSlot(all, query) ?? query)))];
}

// A mod that was disabled by its path is enabled by the same words, although that path is empty now.
function byFormerSlot(all: readonly ListedMod[], query: string): string | undefined {
  const number = /(?:^|[\\/])pak(\d\d)_dir\.vpk$/i.exec(query)?.[1];
  if (!number || matchMods(all, query).length > 0) return undefined;
  const [mod, second] = all.filter(({ files }) => files.some(({ path }) => path.includes(`/slot${number}-`)));
  return second ? undefined : mod?.id;
}

/** Why a mod's files are not ours to move, if they are not. */
export function whyImmovable({ scan }: Inventory, { name, manager, libraryMod, files }: ListedMod): string | undefined {
  if (files.some(({ loose }) => loose)) {
    return `${name} are not one file that modmend could move. Move them to a folder elsewhere, and add that as a mod.`;
  }
  if (manager) return `${name} belongs to ${manager}, so modmend does not move its files. Change it there.`;
  const unread = scan.notes.find(({ code }) => code === "newer-record" || code === "unreadable-record");
  if (libraryMod || !unread) return undefined;
  return `${name} may belong to a mod manager whose record cannot be read (${unread.path}), so its files are not moved.`;
}

export function assertMovable(inventory: Inventory, mod: ListedMod): void {
  const reason = whyImmovable(inventory, mod);
  if (reason) throw new ModmendError("managed-elsewhere", reason);
  if (mod.files.length === 0) throw new ModmendError("files-missing", `${mod.name} cannot be moved. ${mod.notLoaded}`);
}

/** The record of a mod that we added. Of any other, no size, hash or download is known. */
export function libraryModOf({ name, manager, libraryMod }: ListedMod): LibraryMod {
  if (libraryMod) return libraryMod;
  if (manager) throw new ModmendError("managed-elsewhere", `${name} belongs to ${manager}. Do that there.`);
  const remedy = "It can be disabled, or taken over by adding its download.";
  throw new ModmendError("not-in-library", `${name} was not added through modmend. ${remedy}`, { next: action("add") });
}

export function listing(inventory: Inventory): LibraryListing {
  return {
    schemaVersion: 1,
    profile: inventory.profile,
    mods: listedMods(inventory).map(entryOf),
    notes: [...inventory.notes],
  };
}

function entryOf({ id, name, manager, enabled, notLoaded, files, libraryMod }: ListedMod): LibraryEntry {
  const lost = libraryMod?.archives.filter(({ state }) => state === "gone" || state === "other") ?? [];
  return {
    id,
    name,
    owner: manager ? "manager" : libraryMod ? "library" : "player",
    ...(manager && { manager }),
    enabled,
    ...(notLoaded && { notLoaded }),
    files: files.map(({ path }) => path),
    missing: lost.map(({ recorded }) => recorded.path),
    ...(libraryMod && {
      source: libraryMod.record.source,
      variants: libraryMod.record.archives.map(({ variant }) => variant),
    }),
  };
}
