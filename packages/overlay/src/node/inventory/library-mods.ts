import type { ModScan } from "@modmend/game";
import type { InstalledMod, ModArchive } from "@modmend/game/internal";
import type { ArchiveRecord, Library, LibraryRecord } from "../state/library-file.js";
import { DISABLED_FOLDER, samePath } from "../state/mod-paths.js";
import type { ArchiveFacts } from "./archive-facts.js";

/** A library mod's record, beside what the disk has of it. */
export interface LibraryMod {
  readonly record: LibraryRecord;
  readonly archives: readonly LibraryArchive[];
}

export interface LibraryArchive {
  readonly recorded: ArchiveRecord;
  /** `ours`: the same content, wherever it is now. `other`: something else, in its last place. */
  state: "ours" | "other" | "managed" | "gone";
  file?: ModArchive;
}

export const libraryKey = ({ key }: LibraryRecord): string => `library:${key}`;

/** Finds the library's archives by their content, since a player or a manager may have renamed them. */
export function findLibraryMods(library: Library, scan: ModScan, facts: Map<ModArchive, ArchiveFacts>): LibraryMod[] {
  const inPlay = new Set([scan.profile, ...scan.mods.map(({ profile }) => profile)]);
  const libraryMods = library.mods
    .filter(({ profile }) => inPlay.has(profile))
    .map((record) => ({
      record,
      archives: record.archives.map((it): LibraryArchive => ({ recorded: it, state: "gone" })),
    }));
  const unclaimed = new Map(scan.mods.flatMap((mod) => mod.archives.map((file) => [file, mod] as const)));
  const claim = (
    state: "ours" | "other",
    fits: (it: ArchiveRecord, file: ModArchive, mod: InstalledMod) => boolean,
  ) => {
    for (const { record, archives } of libraryMods) {
      for (const held of archives.filter(({ file }) => !file)) {
        const [file, mod] =
          [...unclaimed].find(([file, mod]) => mod.profile === record.profile && fits(held.recorded, file, mod)) ?? [];
        if (!file) continue;
        unclaimed.delete(file);
        Object.assign(held, { file, state: mod?.manager ? "managed" : state });
      }
    }
  };
  const sameContent = ({ content }: ArchiveRecord, file: ModArchive) => facts.get(file)?.content === content;
  const inPlace = ({ path }: ArchiveRecord, file: ModArchive, { manager }: InstalledMod) =>
    !manager && samePath(path, file.path);
  claim("ours", (it, file) => sameContent(it, file) && samePath(it.path, file.path));
  claim("ours", sameContent);
  // A file too damaged to open has no content to be known by.
  claim("ours", (it, file, mod) => inPlace(it, file, mod) && !facts.get(file)?.opens);
  claim("other", inPlace);
  return libraryMods;
}

/** Gives the library's archives their mod's name and key, and makes one mod of those that were added together. */
export function groupLibraryMods(scan: ModScan, libraryMods: readonly LibraryMod[]): ModScan {
  const groups = new Map<ModArchive | undefined, InstalledMod>();
  const missingMods = [...scan.missingMods];
  for (const libraryMod of libraryMods) {
    const mod = asMod(libraryMod, scan);
    for (const archive of mod.archives) groups.set(archive, mod);
    if (libraryMod.archives.some(({ state }) => state !== "gone")) continue;
    missingMods.push({ ...mod, enabled: mod.missing.some((path) => !path.includes(`/${DISABLED_FOLDER}/`)) });
  }
  return { ...scan, missingMods, mods: [...new Set(scan.mods.map((mod) => groups.get(mod.archives[0]) ?? mod))] };
}

function asMod({ record, archives: held }: LibraryMod, scan: ModScan): InstalledMod {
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
