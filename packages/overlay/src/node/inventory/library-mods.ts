import { groupBy } from "@modmend/binary/internal";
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
  const byContent = groupBy(unclaimed.keys(), (file) => facts.get(file)?.content);
  const byPath = groupBy(unclaimed.keys(), ({ path }) => path.toLowerCase());
  const claim = (state: "ours" | "other", candidates: (recorded: ArchiveRecord) => readonly ModArchive[]) => {
    for (const { record, archives } of libraryMods) {
      for (const held of archives.filter(({ file }) => !file)) {
        const file = candidates(held.recorded).find((it) => unclaimed.get(it)?.profile === record.profile);
        if (!file) continue;
        Object.assign(held, { file, state: unclaimed.get(file)?.manager ? "managed" : state });
        unclaimed.delete(file);
      }
    }
  };
  const sameContent = ({ content }: ArchiveRecord) => byContent.get(content) ?? [];
  const inPlace = ({ path }: ArchiveRecord) =>
    (byPath.get(path.toLowerCase()) ?? []).filter((file) => !unclaimed.get(file)?.manager);
  claim("ours", (it) => sameContent(it).filter((file) => samePath(it.path, file.path)));
  claim("ours", sameContent);
  // A file too damaged to open has no content to be known by.
  claim("ours", (it) => inPlace(it).filter((file) => !facts.get(file)?.opens));
  claim("other", inPlace);
  return libraryMods;
}

/** Gives the library's archives their mod's name and key, and makes one mod of those that were added together. */
export function groupLibraryMods(scan: ModScan, libraryMods: readonly LibraryMod[]): ModScan {
  const groups = new Map<ModArchive | undefined, InstalledMod>();
  const missingMods = [...scan.missingMods];
  const order = new Map(scan.archives.map((archive, index) => [archive, index]));
  for (const libraryMod of libraryMods) {
    const mod = asMod(libraryMod, order);
    for (const archive of mod.archives) groups.set(archive, mod);
    if (libraryMod.archives.some(({ state }) => state !== "gone")) continue;
    missingMods.push({ ...mod, enabled: mod.missing.some((path) => !path.includes(`/${DISABLED_FOLDER}/`)) });
  }
  return { ...scan, missingMods, mods: [...new Set(scan.mods.map((mod) => groups.get(mod.archives[0]) ?? mod))] };
}

function asMod({ record, archives: held }: LibraryMod, order: ReadonlyMap<ModArchive, number>): InstalledMod {
  const archives = held
    .flatMap(({ file, state }) => (file && state === "ours" && order.has(file) ? file : []))
    .sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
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
