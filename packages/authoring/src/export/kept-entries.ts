import { FormatError } from "@modmend/binary";
import type { Variant } from "@modmend/download";
import type { Note } from "@modmend/plan";
import { listed, ModmendError } from "@modmend/plan/internal";
import type { Vpk } from "@modmend/vpk";
import { streamVpk } from "@modmend/vpk";

/** The paths that a new VPK can carry over, and a note on whatever it cannot carry exactly. */
export async function keptEntries({ files, vpk }: Variant): Promise<{ paths: string[]; notes: Note[] }> {
  const paths: string[] = [];
  const notes: Note[] = [];
  for (const path of files.paths()) {
    const obstacle = await obstacleTo(path);
    if (obstacle) notes.push({ code: "entry-left-out", message: `${path} is left out: ${obstacle}.` });
    else paths.push(path);
  }
  if (vpk) await assertUndamaged(vpk);
  return { paths, notes: [...notes, ...(vpk ? directoryNotes(vpk) : [])] };
}

async function obstacleTo(path: string): Promise<string | undefined> {
  try {
    await streamVpk([[path, new Uint8Array()]]).next();
    return undefined;
  } catch (error) {
    if (error instanceof FormatError) return error.reason;
    throw error;
  }
}

/** Packing computes each CRC afresh, which would pass damage off as sound. Some packers store 0 for every file. */
async function assertUndamaged(vpk: Vpk): Promise<void> {
  const damaged = (await vpk.verify()).badEntries.filter((it) => it.entry.crc !== 0 || it.actualCrc === undefined);
  if (damaged.length === 0) return;
  const names = listed(
    damaged.map(({ entry }) => entry.path),
    { most: 5 },
  );
  const message = `${vpk.file ?? "The VPK"} is damaged: the checksum is wrong for ${names}. Download it or pack it again.`;
  throw new ModmendError("damaged-archive", message);
}

function directoryNotes(vpk: Vpk): Note[] {
  const repeated = vpk.duplicates().flatMap(([first]) => first?.path ?? []);
  const respelt = vpk.entries().flatMap(({ path, storedPath }) => (path === storedPath ? [] : storedPath));
  const note = (code: string, paths: string[], text: string) =>
    paths.length > 0 ? [{ code, message: `${text}: ${listed(paths, { most: 5 })}.` }] : [];
  return [
    ...note("entry-repeated", repeated, "The archive has several entries for one path, and only one is kept"),
    ...note("entry-respelt", respelt, "Names are stored in lower case with forward slashes, as the game asks for them"),
  ];
}
