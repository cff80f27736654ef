import { mkdirSync } from "node:fs";
import type { Profile } from "@modmend/game";
import type { Note } from "@modmend/plan";
import { ModmendError } from "../../modmend-error.js";
import type { InstallOptions } from "../place.js";
import { surveying } from "../session.js";
import { type Survey, surveyAgain } from "../survey/survey.js";
import { MANAGER_NAMES } from "../survey/wording.js";
import { conclude, inLibrary, uncancellable } from "./change.js";
import { mountFolders } from "./mounts.js";
import { onDisk, slug } from "./paths.js";
import type { LibraryReport } from "./types.js";

/** A set of mods that is mounted together, with fix choices of its own. */
export interface ProfileEntry {
  key: string;
  name: string;
  active: boolean;
  modCount: number;
  /** The other manager that has mods in it. */
  manager?: string;
}

/** The result of {@link listProfiles}. */
export interface ProfileListing {
  schemaVersion: 1;
  /** The default one first. */
  profiles: ProfileEntry[];
}

/** Settings of {@link useProfile}. */
export interface ProfileOptions extends InstallOptions {
  /** A key or a name. */
  profile: string;
  /** Makes an empty profile of that name if there is none. */
  create?: boolean | undefined;
}

/** Every profile, whether it was made here or by Deadlock Mod Manager. */
export async function listProfiles(options: InstallOptions = {}): Promise<ProfileListing> {
  const survey = await surveying(options);
  return { schemaVersion: 1, profiles: survey.scan.profiles.map((profile) => describe(survey, profile)) };
}

/** Mounts one profile's folders in place of the others', with its own repairs. No mod is moved. */
export function useProfile(options: ProfileOptions): Promise<LibraryReport> {
  return inLibrary(options, async (survey) => {
    const { scan, library, place } = survey;
    const known = findProfile(survey, options);
    const target = known ?? newProfile(options.profile.trim());
    const { manager } = describe(survey, target);
    const profileNames = known
      ? library.value.profileNames
      : { ...library.value.profileNames, [target.key]: target.name };
    library.save({ ...library.value, profile: manager ? undefined : target.key, profileNames });

    const folders = target.folders.length > 0 ? target.folders : ["addons"];
    for (const folder of folders) mkdirSync(onDisk(place.install, folder), { recursive: true });
    const switches = target.key !== scan.profile;
    const instead = [
      ...scan.profiles.flatMap((profile) => (profile.key === target.key ? [] : profile.folders)),
      // That manager's overlay holds repairs of the profile that is being left.
      ...scan.layers.flatMap(({ path }) => (switches && /^dmm_localization_/i.test(path) ? path : [])),
    ];
    if (!mountFolders(survey, folders, instead)) return conclude(await surveyAgain(survey), "unchanged", []);
    const other = manager ?? scan.profiles.map((profile) => describe(survey, profile).manager).find(Boolean);
    const message = `${other} mounts its own choice of profile again when you launch from it.`;
    const notes: Note[] = other && switches ? [{ code: "manager-decides-profile", message }] : [];
    return conclude(await surveyAgain(uncancellable(survey)), "changed", [], notes);
  });
}

function findProfile(survey: Survey, { profile: query, create }: ProfileOptions): Profile | undefined {
  const { profiles } = survey.scan;
  const wanted = query.trim().toLowerCase();
  const named = profiles.filter((profile) => describe(survey, profile).name.toLowerCase() === wanted);
  const [found, second] = [profiles.filter(({ key }) => key === wanted), named].find((it) => it.length > 0) ?? [];
  if (second) {
    const keys = named.map(({ key }) => key).join(", ");
    throw new ModmendError("ambiguous-profile", `Several profiles are called "${query}". Give its key: ${keys}.`);
  }
  if (found || (create && wanted)) return found;
  const names = profiles.map((profile) => `"${describe(survey, profile).name}"`).join(", ");
  throw new ModmendError("unknown-profile", `There is no profile "${query}". The profiles are ${names}.`);
}

// Deadlock Mod Manager's form of folder name, by which a scan knows a profile.
function newProfile(name: string): Profile {
  const key = `profile_${Date.now()}_modmend_${slug(name, "mods")}`;
  return { key, name, folders: [`addons/${key}`] };
}

function describe({ scan, library }: Survey, { key, name }: Profile): ProfileEntry {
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
