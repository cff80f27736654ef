import type { ModArchive } from "@modmend/game";
import type { Note } from "@modmend/plan";
import { ModmendError } from "../../modmend-error.js";
import type { InstallOptions } from "../place.js";
import { surveying } from "../session.js";
import { type Survey, surveyAgain } from "../survey/survey.js";
import { conclude, inLibrary, moveFiles, uncancellable } from "./change.js";
import { awaitsMount, isInSlot, mountFolders, mountHolding, unmountedFolders } from "./mounts.js";
import { moveParts, partsOf, recordsAfter } from "./moves.js";
import { assertMovable, findOnShelf, listing, type ShelfMod, shelfOf, whyImmovable } from "./shelf.js";
import { Slots } from "./slots.js";
import type { Move } from "./stored.js";
import type { LibraryListing, LibraryReport, ModsOptions } from "./types.js";

/** The active profile's mods in load order, with who owns each. It analyses nothing and changes nothing. */
export async function listMods(options: InstallOptions = {}): Promise<LibraryListing> {
  return listing(await surveying(options));
}

/** Moves mods into slots that load, their former ones where those are free, and mounts their folder. */
export function enableMod(options: ModsOptions): Promise<LibraryReport> {
  return inLibrary(options, async (survey) => {
    const mods = movable(survey, options.mods);
    const slots = new Slots(survey);
    const moves = mods
      .flatMap(({ files }) => files)
      .filter((file) => !isInSlot(survey, file))
      .map((file) => moveParts(partsOf(file), slots.take(file.path)));
    const moved = await rearranged(survey, `Enabling ${names(mods)}`, moves);
    const paths = [
      ...mods.flatMap(({ files }) => files.map(({ path }) => path)),
      ...moves.flatMap(({ to }) => to ?? []),
    ];
    const after = await mountHolding(moved, paths);
    return conclude(after, after === survey ? "unchanged" : "changed", mods);
  });
}

/** Moves mods to a `.disabled` folder beside their slots. They keep their choices. */
export function disableMod(options: ModsOptions): Promise<LibraryReport> {
  return inLibrary(options, async (survey) => {
    const mods = movable(survey, options.mods);
    const slots = new Slots(survey);
    const moves = mods.flatMap(({ files, name }) =>
      files
        .filter((file) => file.enabled || awaitsMount(file))
        .map((file) => moveParts(partsOf(file), slots.takeDisabled(file, name))),
    );
    const after = await rearranged(survey, `Disabling ${names(mods)}`, moves);
    return conclude(after, after === survey ? "unchanged" : "changed", mods);
  });
}

/**
 * Puts mods first in the load order, in the order given; where two replace one file, the earlier wins. The other mods
 * follow as they were, and another manager's keep their slots.
 */
export function orderMods(options: ModsOptions): Promise<LibraryReport> {
  return inLibrary(options, async (survey) => {
    const first = movable(survey, options.mods);
    const off = first.find(({ enabled }) => !enabled);
    if (off) throw new ModmendError("mod-not-loaded", `${off.name} has no place in the order. ${off.notLoaded}`);
    const others = shelfOf(survey).filter(({ id, enabled }) => enabled && !first.some((mod) => mod.id === id));
    const loaded = (mods: ShelfMod[]) => mods.flatMap(({ files }) => files).filter(({ enabled }) => enabled);
    const rest = loaded(others.filter((mod) => !whyImmovable(survey, mod))).sort(byPosition);
    const wanted = [...loaded(first), ...rest];
    const places = wanted.toSorted(byPosition);
    const moves = wanted.flatMap((file, index) =>
      places[index] === file ? [] : moveParts(partsOf(file), places[index]?.path),
    );
    const last = places[loaded(first).length - 1]?.position ?? 0;
    const ahead = others.filter((mod) => whyImmovable(survey, mod) && (mod.files[0]?.position ?? last) < last);
    const message = `${names(ahead)} still ${ahead.length > 1 ? "load" : "loads"} earlier: another manager's files are not moved.`;
    const notes: Note[] = ahead.length > 0 ? [{ code: "managed-mods-first", message }] : [];
    const after = await rearranged(survey, "Reordering the mods", moves);
    return conclude(after, after === survey ? "unchanged" : "changed", first, notes);
  });
}

/** Mounts the active profile's mod folders, whoever's they are, as is needed after an update resets `gameinfo.gi`. */
export function mountMods(options: InstallOptions = {}): Promise<LibraryReport> {
  return inLibrary(options, async (survey) => {
    if (!mountFolders(survey, unmountedFolders(survey, survey.scan.archives))) return conclude(survey, "unchanged", []);
    const after = await surveyAgain(uncancellable(survey));
    const wasEnabled = new Set(survey.mods.filter(({ enabled }) => enabled).map(({ id }) => id));
    const mounted = after.mods.filter(({ id, enabled }) => enabled && !wasEnabled.has(id));
    return conclude(after, "changed", mounted);
  });
}

function movable(survey: Survey, queries: readonly string[]): ShelfMod[] {
  const mods = findOnShelf(survey, queries);
  for (const mod of mods) assertMovable(survey, mod);
  return mods;
}

async function rearranged(survey: Survey, doing: string, moves: Move[]): Promise<Survey> {
  return moves.length === 0 ? survey : moveFiles(survey, { doing, moves, mods: recordsAfter(survey, moves) });
}

const names = (mods: readonly ShelfMod[]) => mods.map(({ name }) => name).join(", ");
const byPosition = (a: ModArchive, b: ModArchive) => (a.position ?? 0) - (b.position ?? 0);
