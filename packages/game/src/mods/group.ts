import { posix } from "node:path";
import { groupBy } from "@modmend/binary/internal";
import { DISABLED_NAME, unnamedMod } from "./dmm.js";
import type { ModRecord } from "./records.js";
import type { InstalledMod, ModArchive, ScanNote } from "./types.js";

export interface GroupingInput {
  archives: readonly ModArchive[];
  records: readonly ModRecord[];
  profileOf: (path: string) => string;
  exists: (path: string) => boolean;
  notes: ScanNote[];
}

/** Groups archives into mods, keeping their order. Records only name and group: what exists and loads is already known. */
export function groupMods(input: GroupingInput): { mods: InstalledMod[]; missingMods: InstalledMod[] } {
  const claims = new Map<string, ModRecord[]>();
  for (const record of input.records) {
    for (const file of record.files)
      claims.set(file.toLowerCase(), [...(claims.get(file.toLowerCase()) ?? []), record]);
  }
  const records = [...input.records];
  const owned = groupBy(
    input.archives,
    (archive) =>
      claimant(archive, claims.get(archive.path.toLowerCase()) ?? [], input.notes) ??
      ownerByName(archive, records, input.profileOf(archive.path)),
  );
  const mods = [...owned].map(([record, archives]) => toMod(record, archives, input));
  const missingMods = input.records
    .filter((record) => !owned.has(record) && record.files.length > 0 && !record.files.some(input.exists))
    .map(({ files, ...record }) => ({ ...record, archives: [], missing: files }));
  return { mods, missingMods };
}

function claimant({ path }: ModArchive, claims: readonly ModRecord[], notes: ScanNote[]): ModRecord | undefined {
  if (claims.length < 2) return claims[0];
  const names = claims.map(({ name }) => name).join(" and ");
  notes.push({
    code: "contested-file",
    path,
    message: `${path} is recorded for ${names}, so it counts as a mod of its own.`,
  });
  const [first] = claims;
  // It still is a manager's file, which nobody else may move.
  return first && { ...standalone(path, first.profile), manager: first.manager };
}

function ownerByName({ path, loose }: ModArchive, records: ModRecord[], profile: string): ModRecord {
  // Loose files are edited in place, so their folder and not their content says which mod they are.
  if (loose) {
    const folder = posix.dirname(path);
    return { ...standalone(path, profile), name: `Loose files in ${folder}`, key: `loose:${folder.toLowerCase()}` };
  }
  const [, id, originalName] = DISABLED_NAME.exec(posix.basename(path)) ?? [];
  if (id === undefined) return standalone(path, profile);
  const implied = { ...unnamedMod(id, originalName), profile, enabled: false, files: [] };
  const known = records.find((record) => record.key === implied.key && record.profile === profile);
  if (!known) records.push(implied);
  return known ?? implied;
}

function standalone(path: string, profile: string): ModRecord {
  return { name: posix.basename(path), named: false, profile, enabled: false, files: [] };
}

function toMod(
  { files, ...record }: ModRecord,
  archives: ModArchive[],
  { exists, notes }: GroupingInput,
): InstalledMod {
  const enabled = archives.some((archive) => archive.enabled);
  const absent = files.filter((file) => !exists(file));
  const [first] = absent;
  // With none of its recorded files but others under its id, the manager was interrupted while disabling it.
  if (first === undefined || absent.length < files.length) return { ...record, enabled, archives, missing: absent };
  notes.push({
    code: "stale-record",
    path: first,
    message: `${record.name} is recorded as ${first}, but is disabled on disk.`,
  });
  return { ...record, enabled, archives, missing: [] };
}
