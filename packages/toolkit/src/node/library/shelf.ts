import type { ModArchive } from "@modmend/game";
import { ModmendError } from "../../modmend-error.js";
import { findMod, matchMods } from "../survey/find-mod.js";
import type { InstalledMod } from "../survey/installed-mod.js";
import type { Survey } from "../survey/survey.js";
import { MANAGER_NAMES } from "../survey/wording.js";
import { type Holding, libraryKey } from "./holdings.js";
import type { LibraryEntry, LibraryListing } from "./types.js";

/** A mod as the library's tasks see it. Unlike in a survey, one of ours is here even when its files are not. */
export interface ShelfMod extends InstalledMod {
  readonly files: readonly ModArchive[];
  readonly holding: Holding | undefined;
}

export function shelfOf(survey: Survey): ShelfMod[] {
  const { mods, scan, holdings } = survey;
  const present = mods.map((mod, index): ShelfMod => {
    const files = scan.mods[index]?.archives ?? [];
    const holding = holdings.find(({ archives }) =>
      archives.some(({ file, state }) => file === files[0] && state === "ours"),
    );
    const inGrimoire = files.some(({ path }) => /^grimoire\//i.test(path));
    return { ...mod, manager: mod.manager ?? (inGrimoire ? MANAGER_NAMES.grimoire : undefined), files, holding };
  });
  const absent = holdings.filter(({ archives }) =>
    archives.every(({ state }) => state === "gone" || state === "other"),
  );
  return [...present, ...absent.map((holding) => withoutFiles(holding, survey))];
}

function withoutFiles(holding: Holding, { choices }: Survey): ShelfMod {
  const { record } = holding;
  const managerKey = libraryKey(record);
  return {
    id: Object.entries(choices.mods).find(([, known]) => known.managerKey === managerKey)?.[0] ?? record.key,
    name: record.name,
    manager: undefined,
    managerKey,
    archives: [],
    content: "",
    enabled: false,
    notLoaded: 'Its files are gone or replaced. "modmend mods restore" brings them back.',
    error: undefined,
    choice: "none",
    files: [],
    holding,
  };
}

/** The mods that queries mean, each once. */
export function findOnShelf(survey: Survey, queries: readonly string[]): ShelfMod[] {
  const shelf = shelfOf(survey);
  return [...new Set(queries.map((query) => findMod(shelf, byFormerSlot(shelf, query) ?? query)))];
}

// A mod that was disabled by its path is enabled by the same words, although that path is empty now.
function byFormerSlot(shelf: readonly ShelfMod[], query: string): string | undefined {
  const number = /(?:^|[\\/])pak(\d\d)_dir\.vpk$/i.exec(query)?.[1];
  if (!number || matchMods(shelf, query).length > 0) return undefined;
  const [mod, second] = shelf.filter(({ files }) => files.some(({ path }) => path.includes(`/slot${number}-`)));
  return second ? undefined : mod?.id;
}

/** Why a mod's files are not ours to move, if they are not. */
export function whyImmovable({ scan }: Survey, { name, manager, holding }: ShelfMod): string | undefined {
  if (manager) return `${name} belongs to ${manager}, so modmend does not move its files. Change it there.`;
  const unread = scan.notes.find(({ code }) => code === "newer-record" || code === "unreadable-record");
  if (holding || !unread) return undefined;
  return `${name} may belong to a mod manager whose record cannot be read (${unread.path}), so its files are not moved.`;
}

export function assertMovable(survey: Survey, mod: ShelfMod): void {
  const reason = whyImmovable(survey, mod);
  if (reason) throw new ModmendError("managed-elsewhere", reason);
  if (mod.files.length === 0) throw new ModmendError("files-missing", `${mod.name} cannot be moved. ${mod.notLoaded}`);
}

/** The record of a mod that we added. Of any other, no size, hash or download is known. */
export function holdingOf({ name, manager, holding }: ShelfMod): Holding {
  if (holding) return holding;
  if (manager) throw new ModmendError("managed-elsewhere", `${name} belongs to ${manager}. Do that there.`);
  const remedy = 'It can be disabled, or taken over by giving its download to "modmend mods add".';
  throw new ModmendError("not-in-library", `${name} was not added through modmend. ${remedy}`);
}

export function listing(survey: Survey): LibraryListing {
  return { schemaVersion: 1, profile: survey.profile, mods: shelfOf(survey).map(entryOf), notes: [...survey.notes] };
}

function entryOf({ id, name, manager, enabled, notLoaded, files, holding }: ShelfMod): LibraryEntry {
  const lost = holding?.archives.filter(({ state }) => state === "gone" || state === "other") ?? [];
  return {
    id,
    name,
    owner: manager ? "manager" : holding ? "library" : "player",
    ...(manager && { manager }),
    enabled,
    ...(notLoaded && { notLoaded }),
    files: files.map(({ path }) => path),
    missing: lost.map(({ recorded }) => recorded.path),
    ...(holding && { source: holding.record.source, variants: holding.record.archives.map(({ variant }) => variant) }),
  };
}
