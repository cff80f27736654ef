import { mkdirSync } from "node:fs";
import type { Profile } from "@modmend/game/internal";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import { MANAGER_NAMES, onDisk, readInventory, rereadInventory, slug } from "@modmend/overlay/node/internal";
import type { LibraryReport, Note, ProfileListing } from "@modmend/plan";
import type { ProfileEntry } from "@modmend/plan/internal";
import { ModmendError } from "@modmend/plan/internal";
import { syncAndReport, uncancellable, withLockedInventory } from "./change.js";
import { mountFolders } from "./mounts.js";

/** Settings of `useProfile`. */
export interface ProfileOptions extends InstallOptions {
  /** A key or a name. */
  profile: string;
  /** Makes an empty profile of that name if there is none. */
  create?: boolean | undefined;
}

/** Every profile, whether it was made here or by Deadlock Mod Manager. */
export async function profilesOf(install: Install): Promise<ProfileListing> {
  const inventory = await readInventory(install);
  return { schemaVersion: 1, profiles: inventory.scan.profiles.map((profile) => describe(inventory, profile)) };
}

/** Mounts one profile's folders in place of the others', with its own repairs. No mod is moved. */
export function switchProfile(install: Install, options: ProfileOptions): Promise<LibraryReport> {
  return withLockedInventory(install, async (inventory) => {
    const { scan, library, install } = inventory;
    const known = findProfile(inventory, options);
    const target = known ?? newProfile(options.profile.trim());
    const { manager } = describe(inventory, target);
    const profileNames = known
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
  });
}

function findProfile(inventory: Inventory, { profile: query, create }: ProfileOptions): Profile | undefined {
  const { profiles } = inventory.scan;
  const wanted = query.trim().toLowerCase();
  const named = profiles.filter((profile) => describe(inventory, profile).name.toLowerCase() === wanted);
  const [found, second] = [profiles.filter(({ key }) => key === wanted), named].find((it) => it.length > 0) ?? [];
  if (second) {
    const keys = named.map(({ key }) => key).join(", ");
    throw new ModmendError("ambiguous-profile", `Several profiles are called "${query}". Give its key: ${keys}.`);
  }
  if (found || (create && wanted)) return found;
  const names = profiles.map((profile) => `"${describe(inventory, profile).name}"`).join(", ");
  throw new ModmendError("unknown-profile", `There is no profile "${query}". The profiles are ${names}.`);
}

// Deadlock Mod Manager's form of folder name, by which a scan knows a profile.
function newProfile(name: string): Profile {
  const key = `profile_${Date.now()}_modmend_${slug(name, "mods")}`;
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
    modCount: Math.max(0, mods.length - furtherArchives),
    ...(manager && { manager: MANAGER_NAMES[manager] }),
  };
}
