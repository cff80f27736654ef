import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { retryWhileLocked } from "@modmend/binary/node";
import type { Profile } from "@modmend/game/internal";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory, LockedInventory } from "@modmend/overlay/node/internal";
import {
  MANAGER_NAMES,
  onDisk,
  REMOVED_FOLDER,
  readInventory,
  readLockedInventory,
  rereadInventory,
  slug,
  withLock,
} from "@modmend/overlay/node/internal";
import type { LibraryReport, Note, ProfileListing } from "@modmend/plan";
import type { ProfileEntry } from "@modmend/plan/internal";
import { ModmendError } from "@modmend/plan/internal";
import { moveFiles, syncAndReport, uncancellable, withLockedInventory } from "./change.js";
import { mountFolders } from "./mounts.js";
import { datedFolder, recordsAfter } from "./moves.js";
import { acceptName } from "./rename.js";
import { moveAside } from "./set-aside.js";

/** Settings of `useProfile`. */
export interface ProfileOptions extends InstallOptions {
  /** A key or a name. */
  profile: string;
  /** Makes an empty profile of that name if there is none. */
  create?: boolean | undefined;
}

/** In the key of each profile that was made here. */
const OUR_MARK = "_modmend_";

/** Every profile, whether it was made here or by Deadlock Mod Manager. */
export async function profilesOf(install: Install): Promise<ProfileListing> {
  const inventory = await readInventory(install);
  return { schemaVersion: 1, profiles: inventory.scan.profiles.map((profile) => describe(inventory, profile)) };
}

/** Mounts one profile's folders in place of the others', with its own repairs. No mod is moved. */
export function switchProfile(install: Install, { profile, create }: ProfileOptions): Promise<LibraryReport> {
  return withLockedInventory(install, (inventory) => {
    const found = create ? matchProfile(inventory, profile) : findProfile(inventory, profile);
    return mountProfileAlone(inventory, found ?? newProfile(inventory, profile));
  });
}

/** Makes an empty profile and switches to it. A name that is in use is refused. */
export function addProfile(install: Install, name: string): Promise<LibraryReport> {
  return withLockedInventory(install, (inventory) => mountProfileAlone(inventory, newProfile(inventory, name)));
}

/** Names a profile, in our records only. */
export function nameProfile(install: Install, options: { profile: string; name: string }): Promise<ProfileListing> {
  return withLock(install, async () => {
    const inventory = await readLockedInventory(install, []);
    const { scan, library } = inventory;
    const { key } = findProfile(inventory, options.profile);
    const others = scan.profiles.filter((it) => it.key !== key).map((it) => describe(inventory, it));
    const name = acceptName(options.name, "profile", others);
    library.save({ ...library.value, profileNames: { ...library.value.profileNames, [key]: name } });
    return profilesOf(install);
  });
}

/** Deletes a profile and sets its mods aside. If it is in use, the default one takes its place. */
export function dropProfile(install: Install, query: string): Promise<LibraryReport> {
  return withLockedInventory(install, async (found) => {
    const profile = findProfile(found, query);
    const [fallback = profile] = found.scan.profiles;
    const { name, manager } = describe(found, profile);
    if (profile === fallback) throw new ModmendError("default-profile", `${name} is the main profile, and stays.`);
    const owner = manager ?? (profile.key.includes(OUR_MARK) ? undefined : "another program");
    if (owner) throw new ModmendError("managed-elsewhere", `The profile ${name} belongs to ${owner}. Delete it there.`);
    if (profile.key === found.profile) await mountProfileAlone(found, fallback);
    const inventory = await rereadInventory(uncancellable(found));
    const mods = inventory.scan.otherMods.filter((mod) => mod.profile === profile.key);
    const moves = mods.flatMap((mod) =>
      moveAside(
        inventory,
        mod.name,
        mod.archives.filter(({ loose }) => !loose),
      ),
    );
    const records = recordsAfter(inventory, []).filter((record) => record.profile !== profile.key);
    await moveFiles(inventory, { doing: `Deleting the profile ${name}`, moves, mods: records });
    // Whatever else the player kept there goes along.
    const rest = onDisk(install, datedFolder(REMOVED_FOLDER));
    mkdirSync(rest, { recursive: true });
    for (const [index, folder] of profile.folders.entries())
      retryWhileLocked(() => renameSync(onDisk(install, folder), join(rest, String(index + 1))));
    const message = `The profile's mods are set aside in ${REMOVED_FOLDER}, and can be restored.`;
    const notes = mods.length > 0 ? [{ code: "mods-set-aside", message }] : [];
    return syncAndReport(await rereadInventory(inventory), "changed", [], notes);
  });
}

async function mountProfileAlone(inventory: LockedInventory, target: Profile): Promise<LibraryReport> {
  const { scan, library, install } = inventory;
  const { manager } = describe(inventory, target);
  const profileNames = scan.profiles.includes(target)
    ? library.value.profileNames
    : { ...library.value.profileNames, [target.key]: target.name };
  library.save({ ...library.value, profile: manager ? undefined : target.key, profileNames });

  const folders = target.folders.length > 0 ? target.folders : ["addons"];
  for (const folder of folders) mkdirSync(onDisk(install, folder), { recursive: true });
  const switches = target.key !== scan.profile;
  const instead = [
    ...scan.profiles.flatMap((profile) => (profile.key === target.key ? [] : profile.folders)),
    // That manager's overlay holds repairs of the profile that is being left.
    ...scan.layers.flatMap(({ path }) => (switches && /^dmm_localization_/i.test(path) ? path : [])),
  ];
  if (!mountFolders(inventory, folders, instead))
    return syncAndReport(await rereadInventory(inventory), "unchanged", []);
  const other = manager ?? scan.profiles.map((profile) => describe(inventory, profile).manager).find(Boolean);
  const message = `${other} mounts its own choice of profile again when you launch from it.`;
  const notes: Note[] = other && switches ? [{ code: "manager-decides-profile", message }] : [];
  return syncAndReport(await rereadInventory(uncancellable(inventory)), "changed", [], notes);
}

function findProfile(inventory: Inventory, query: string): Profile {
  const found = matchProfile(inventory, query);
  if (found) return found;
  const names = inventory.scan.profiles.map((profile) => `"${describe(inventory, profile).name}"`).join(", ");
  throw new ModmendError("unknown-profile", `There is no profile "${query}". The profiles are ${names}.`);
}

function matchProfile(inventory: Inventory, query: string): Profile | undefined {
  const { profiles } = inventory.scan;
  const wanted = query.trim().toLowerCase();
  const named = profiles.filter((profile) => describe(inventory, profile).name.toLowerCase() === wanted);
  const [found, second] = [profiles.filter(({ key }) => key === wanted), named].find((it) => it.length > 0) ?? [];
  if (second) {
    const keys = named.map(({ key }) => key).join(", ");
    throw new ModmendError("ambiguous-profile", `Several profiles are called "${query}". Give its key: ${keys}.`);
  }
  return found;
}

// Deadlock Mod Manager's form of folder name, by which a scan knows a profile.
function newProfile(inventory: Inventory, typed: string): Profile {
  const name = acceptName(
    typed,
    "profile",
    inventory.scan.profiles.map((it) => describe(inventory, it)),
  );
  const key = `profile_${Date.now()}${OUR_MARK}${slug(name, "mods")}`;
  return { key, name, folders: [`addons/${key}`] };
}

function describe({ scan, library }: Inventory, { key, name }: Profile): ProfileEntry {
  const mods = [...scan.mods, ...scan.otherMods].filter(({ profile }) => profile === key);
  const manager = mods.find((mod) => mod.manager)?.manager;
  // The mods of a profile that is not in play have not been grouped, so each further VPK of ours is counted off.
  const ours = key === scan.profile ? [] : library.value.mods.filter(({ profile }) => profile === key);
  const furtherArchives = ours.reduce((sum, { archives }) => sum + archives.length - 1, 0);
  return {
    key,
    name: library.value.profileNames?.[key] ?? name,
    active: key === scan.profile,
    deletable: key.includes(OUR_MARK) && !manager,
    modCount: Math.max(0, mods.length - furtherArchives),
    ...(manager && { manager: MANAGER_NAMES[manager] }),
  };
}
