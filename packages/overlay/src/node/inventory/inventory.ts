import { posix } from "node:path";
import { sha256Hex } from "@modmend/binary";
import type { Gameinfo, ModScan } from "@modmend/game";
import { readGameVersion, readSteamAppState, stampGameFiles } from "@modmend/game";
import type { ModArchive, InstalledMod as ScannedMod } from "@modmend/game/internal";
import type { Note } from "@modmend/plan";
import { describeError, ModmendError } from "@modmend/plan/internal";
import type { Question } from "@modmend/rule/internal";
import type { Install } from "../../launch/install.js";
import { scanInstall } from "../../launch/install.js";
import { cachedGameinfo } from "../../launch/stats.js";
import {
  CHOICES,
  type Choices,
  openChoices,
  type ProfileChoices,
  profileChoices,
  withProfileChoices,
} from "../state/choices.js";
import type { Library } from "../state/library-file.js";
import { LIBRARY, openLibrary } from "../state/library-file.js";
import { withLock } from "../state/lock.js";
import { adoptMovedState } from "../state/moved-game.js";
import type { Stored, StoredFormat } from "../state/stored-file.js";
import { type ArchiveFacts, readArchiveFacts } from "./archive-facts.js";
import { shownName, withDescriptions } from "./describe-unnamed.js";
import type { InstalledMod } from "./installed-mod.js";
import type { LibraryMod } from "./library-mods.js";
import { findLibraryMods, groupLibraryMods } from "./library-mods.js";
import { assignIds, effectiveChoice } from "./recognise.js";
import { strayCopyNotes, withCopiesMarked } from "./stray-copies.js";
import {
  installNotes,
  interruptionNotes,
  MANAGER_NAMES,
  missingModQuestion,
  partlyMissing,
  searchNotes,
  whyNotLoaded,
} from "./wording.js";

/** An install at one moment: its mounts, its mods and the player's choices. Changing a choice gives a new inventory. */
export interface Inventory {
  readonly install: Install;
  readonly build: string | null;
  readonly gameStamp: string;
  readonly gameinfo: Gameinfo;
  readonly scan: ModScan;
  readonly profile: string;
  /** The enabled ones in load order, then the rest. */
  readonly mods: readonly InstalledMod[];
  readonly choices: Choices;
  readonly store: Stored<Choices>;
  readonly library: Stored<Library>;
  /** The library's mods in the profiles that are loaded, with their files. */
  readonly libraryMods: readonly LibraryMod[];
  /** Whether the launch that is being prepared loads no mod. */
  readonly withoutMods?: boolean;
  readonly hasNewIds: boolean;
  readonly questions: readonly Question[];
  readonly notes: readonly Note[];
  /** Those of the notes that tell what this run did, which reading the install again would not find. */
  readonly events: readonly Note[];
}

/** An inventory that was read under the install's lock, which is still held. Only with one can anything be changed. */
export interface LockedInventory extends Inventory {
  readonly locked: true;
}

/** Reads an install without waiting for its lock. Stored files that cannot be opened are noted, and count as empty. */
export async function readInventory(install: Install): Promise<Inventory> {
  const inventory = await takeInventory(install, { notes: adoptMovedState(install), tolerateState: true });
  await storeNewIds(inventory);
  return inventory;
}

/** Reads an install for a caller that holds its lock. `events` are what that caller has done to it so far. */
export async function readLockedInventory(install: Install, events: Note[]): Promise<LockedInventory> {
  return { ...(await takeInventory(install, { notes: events, tolerateState: false })), locked: true };
}

/** The install as it would be with another `gameinfo.gi`. */
export async function inventoryUnder<I extends Inventory>(found: I, gameinfo: Gameinfo): Promise<I> {
  const tolerateState = !("locked" in found);
  return { ...found, ...(await takeInventory(found.install, { notes: [...found.events], tolerateState, gameinfo })) };
}

async function takeInventory(
  install: Install,
  { notes, tolerateState, ...given }: { notes: Note[]; tolerateState: boolean; gameinfo?: Gameinfo },
): Promise<Inventory> {
  const problems: Note[] = [];
  const store = openOrNote(() => openChoices(install), CHOICES, tolerateState && problems);
  const library = openOrNote(() => openLibrary(install), LIBRARY, tolerateState && problems);
  const gameinfo = given.gameinfo ?? cachedGameinfo(install);
  const gameStamp = stampGameFiles(install, gameinfo.mounts);
  const onDisk = scanInstall(install, { names: true, gameinfo });
  const facts = await readArchiveFacts(install, onDisk.archives);
  const libraryMods = findLibraryMods(library.value, onDisk, facts);
  const scan = groupLibraryMods(onDisk, libraryMods);
  const described = scan.mods.map((mod) => ({ ...describeMod(mod, facts), awaitsMount: isUnmounted(mod, scan) }));
  const traits = described.map(({ name, managerKey, archives }) => ({
    name,
    managerKey,
    contents: archives.map((it) => it.content).sort(),
  }));
  const build = readGameVersion(install)?.build;
  // While Steam has a patch to install, a mod may already be for that.
  const seenOn = readSteamAppState(install)?.updating ? undefined : build;
  const { ids, known: recognised } = assignIds(traits, store.value.mods, seenOn);
  const identified = described.map((mod, index) => ({ ...mod, id: ids[index] ?? "" }));
  const known = await withDescriptions(install, recognised, identified);
  const own = profileChoices(store.value, scan.profile).choices;
  const choices = { ...store.value, game: install.root, mods: known };
  const mods = described.map((mod, index) => {
    const id = ids[index] ?? "";
    return {
      ...mod,
      id,
      name: (!mod.managerKey?.startsWith("library:") && known[id]?.givenName) || (shownName(known[id]) ?? mod.name),
      firstSeen: known[id]?.firstSeen,
      choice: effectiveChoice(own[id], scan.mods[index]?.choice),
    };
  });
  const isOutranked = hasLanguageMod(scan) && gameinfo.language?.position === 0;
  return {
    install,
    build: build ?? null,
    gameStamp,
    gameinfo: gameinfo.overlay === "first" && isOutranked ? { ...gameinfo, overlay: "demoted" } : gameinfo,
    scan,
    profile: scan.profile,
    mods: withCopiesMarked(mods),
    choices,
    store,
    library,
    libraryMods,
    hasNewIds: problems.length === 0 && JSON.stringify(choices) !== JSON.stringify(store.value),
    questions: scan.missingMods.filter(({ enabled }) => enabled).map(missingModQuestion),
    events: notes,
    notes: [
      ...notes,
      ...problems,
      ...interruptionNotes(library.value),
      ...installNotes(gameinfo, scan, known),
      ...strayCopyNotes(mods),
      ...searchNotes(profileChoices(choices, scan.profile)),
    ],
  };
}

/** A folder that is no part of the profile holds a download as it was unpacked, and no mount would load that. */
function isUnmounted({ enabled, archives }: ScannedMod, { profiles, profile }: ModScan): boolean {
  const folders = profiles.find(({ key }) => key === profile)?.folders ?? [];
  const waits = ({ notLoaded, path }: ModArchive) =>
    notLoaded === "not-mounted" && folders.includes(posix.dirname(path));
  return !enabled && archives.some(waits);
}

/** Whether a mod loads through the language line, which wins over every `Game` line below it. */
export function hasLanguageMod({ archives }: ModScan): boolean {
  return archives.some(({ enabled, inLanguageFolder }) => enabled && inLanguageFolder);
}

/** The same install after its mods or mounts were changed. */
export function rereadInventory(
  { install, events }: LockedInventory,
  notes: readonly Note[] = [],
): Promise<LockedInventory> {
  return readLockedInventory(install, [...events, ...notes]);
}

// An id follows from what was first seen of its mod, so one that cannot be stored now is assigned again next time.
async function storeNewIds({ install, hasNewIds, store, choices }: Inventory): Promise<void> {
  if (!hasNewIds) return;
  try {
    await withLock(install, async () => store.save(choices), 0);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
  }
}

function describeMod(mod: ScannedMod, facts: Map<ModArchive, ArchiveFacts>): Omit<InstalledMod, "id" | "choice"> {
  const read = mod.archives.flatMap((archive) => {
    const known = facts.get(archive);
    return known ? [{ ...archive, ...known }] : [];
  });
  // A variant that is switched off does not make the rest unusable.
  const inPlay = read.filter(({ enabled }) => enabled || !mod.enabled);
  const [first] = read;
  return {
    name: (mod.named ? undefined : first?.title) ?? mod.name,
    manager: mod.manager && MANAGER_NAMES[mod.manager],
    managerKey: mod.key,
    archives: read.map(({ file, chunks, loose, path, position, content, stamp, opens }) => ({
      file,
      chunks,
      loose,
      label: path,
      position,
      content,
      stamp,
      opens,
    })),
    content: sha256Hex(
      read
        .map(({ content }) => content)
        .sort()
        .join(),
    ),
    enabled: mod.enabled,
    notLoaded: mod.enabled || !first ? undefined : whyNotLoaded(first),
    error: inPlay.find(({ error }) => error !== undefined)?.error ?? partlyMissing(mod),
  };
}

/** Given a list of problems, a file that cannot be opened is noted there and stands in as empty, never to be saved. */
function openOrNote<T>(open: () => Stored<T>, format: StoredFormat<T>, problems: Note[] | false): Stored<T> {
  try {
    return open();
  } catch (error) {
    if (!problems || !(error instanceof ModmendError)) throw error;
    problems.push(describeError(error));
    const save = () => {
      throw error;
    };
    return { value: format.empty(), save };
  }
}

export function withChoice<I extends Inventory>(
  inventory: I,
  mods: readonly InstalledMod[],
  chosen: ProfileChoices["choices"][string],
): I {
  if (mods.length === 0) return inventory;
  const choices = Object.fromEntries(mods.map(({ id }) => [id, chosen]));
  return {
    ...inventory,
    mods: inventory.mods.map((mod) => (Object.hasOwn(choices, mod.id) ? { ...mod, choice: chosen.choice } : mod)),
    choices: withProfileChoices(inventory.choices, inventory.profile, { choices }),
  };
}

export function withAnswers<I extends Inventory>(inventory: I, answers: ProfileChoices["answers"]): I {
  return { ...inventory, choices: withProfileChoices(inventory.choices, inventory.profile, { answers }) };
}

/** Fails if another program has changed the file since it was read. */
export function saveChoices({ store, choices }: LockedInventory): void {
  store.save(choices);
}
