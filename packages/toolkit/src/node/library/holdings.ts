import type { InstalledMod, ModArchive, ModScan } from "@modmend/game";
import type { ArchiveFacts } from "../survey/archive-facts.js";
import { DISABLED_FOLDER, samePath } from "./paths.js";
import type { Library, LibraryArchive, LibraryMod } from "./stored.js";

/** A library mod's record, beside what the disk has of it. */
export interface Holding {
  readonly record: LibraryMod;
  readonly archives: readonly HeldArchive[];
}

export interface HeldArchive {
  readonly recorded: LibraryArchive;
  /** `ours`: the same content, wherever it is now. `other`: something else, in its last place. */
  state: "ours" | "other" | "managed" | "gone";
  file?: ModArchive;
}

export const libraryKey = ({ key }: LibraryMod): string => `library:${key}`;

/** Finds the library's archives by their content, since a player or a manager may have renamed them. */
export function findHoldings(library: Library, scan: ModScan, facts: Map<ModArchive, ArchiveFacts>): Holding[] {
  const inPlay = new Set([scan.profile, ...scan.mods.map(({ profile }) => profile)]);
  const holdings = library.mods
    .filter(({ profile }) => inPlay.has(profile))
    .map((record) => ({
      record,
      archives: record.archives.map((it): HeldArchive => ({ recorded: it, state: "gone" })),
    }));
  const unclaimed = new Map(scan.mods.flatMap((mod) => mod.archives.map((file) => [file, mod] as const)));
  const claim = (
    state: "ours" | "other",
    fits: (it: LibraryArchive, file: ModArchive, mod: InstalledMod) => boolean,
  ) => {
    for (const { record, archives } of holdings) {
      for (const held of archives.filter(({ file }) => !file)) {
        const [file, mod] =
          [...unclaimed].find(([file, mod]) => mod.profile === record.profile && fits(held.recorded, file, mod)) ?? [];
        if (!file) continue;
        unclaimed.delete(file);
        Object.assign(held, { file, state: mod?.manager ? "managed" : state });
      }
    }
  };
  const sameContent = ({ content }: LibraryArchive, file: ModArchive) => facts.get(file)?.content === content;
  const inPlace = ({ path }: LibraryArchive, file: ModArchive, { manager }: InstalledMod) =>
    !manager && samePath(path, file.path);
  claim("ours", (it, file) => sameContent(it, file) && samePath(it.path, file.path));
  claim("ours", sameContent);
  // A file too damaged to open has no content to be known by.
  claim("ours", (it, file, mod) => inPlace(it, file, mod) && !facts.get(file)?.opens);
  claim("other", inPlace);
  return holdings;
}

/** Gives the library's archives their mod's name and key, and makes one mod of those that were added together. */
export function groupLibraryMods(scan: ModScan, holdings: readonly Holding[]): ModScan {
  const groups = new Map<ModArchive | undefined, InstalledMod>();
  const missingMods = [...scan.missingMods];
  for (const holding of holdings) {
    const mod = asMod(holding, scan);
    for (const archive of mod.archives) groups.set(archive, mod);
    if (holding.archives.some(({ state }) => state !== "gone")) continue;
    missingMods.push({ ...mod, enabled: mod.missing.some((path) => !path.includes(`/${DISABLED_FOLDER}/`)) });
  }
  return { ...scan, missingMods, mods: [...new Set(scan.mods.map((mod) => groups.get(mod.archives[0]) ?? mod))] };
}

function asMod({ record, archives: held }: Holding, scan: ModScan): InstalledMod {
  const archives = scan.archives.filter((archive) =>
    held.some(({ file, state }) => file === archive && state === "ours"),
  );
  return {
    name: record.name,
    named: true,
    key: libraryKey(record),
    profile: record.profile,
    enabled: archives.some(({ enabled }) => enabled),
    archives,
    missing: held.filter(({ state }) => state === "gone").map(({ recorded }) => recorded.path),
  };
}
