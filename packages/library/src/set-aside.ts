import { basename, posix } from "node:path";
import type { ModArchive } from "@modmend/game/internal";
import { listArchives, listFolder } from "@modmend/game/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { Inventory, LockedInventory, Move } from "@modmend/overlay/node/internal";
import { onDisk, REMOVED_FOLDER, readArchiveFacts, shownName } from "@modmend/overlay/node/internal";
import type { RestoreReport } from "@modmend/plan";
import { moveFiles, syncAndReport } from "./change.js";
import { mountFoldersOf } from "./mounts.js";
import { datedFolder, moveParts, partsOf, recordsAfter } from "./moves.js";
import { Slots } from "./slots.js";

/** A mod that was removed and not deleted. Its folder is the whole record of it. */
export interface AsideMod {
  id: string;
  name: string;
  folder: string;
  archives: Pick<ModArchive, "path" | "file" | "chunks">[];
}

/** Ends the name of the folder of a mod that was off. */
const WAS_OFF = "-off";

/** Takes one mod's archives to a folder of their own, where neither the game nor a scan looks. */
export function moveAside(inventory: Inventory, name: string, files: readonly ModArchive[]): Move[] {
  const wasOff = files.every(({ notLoaded }) => notLoaded === "disabled");
  const folder = datedFolder(REMOVED_FOLDER) + (wasOff ? WAS_OFF : "");
  const slots = new Slots(inventory);
  return files.map((file) => moveParts(partsOf(file), slots.takeIn(folder, file.path, name)));
}

/** The mods that were set aside, the latest first. Each is known again by its content. */
export async function modsSetAside({ install, choices }: Inventory): Promise<AsideMod[]> {
  const mods: AsideMod[] = [];
  for (const entry of listFolder(onDisk(install, REMOVED_FOLDER)).toReversed()) {
    const folder = `${REMOVED_FOLDER}/${entry.name}`;
    const archives = entry.isDirectory() ? archivesIn(install, folder) : [];
    if (!archives[0]) continue;
    const contents = [...(await readArchiveFacts(install, archives)).values()].map(({ content }) => content);
    const [id = entry.name, known] =
      Object.entries(choices.mods).find(([, it]) => contents.every((content) => it.contents.includes(content))) ?? [];
    mods.push({ id, name: known?.givenName ?? shownName(known) ?? posix.basename(archives[0].path), folder, archives });
  }
  return mods;
}

/** Moves a mod back: into the slot that it had if that is free, or among the disabled ones if it was off. */
export async function putBack(inventory: LockedInventory, mod: AsideMod): Promise<RestoreReport> {
  const slots = new Slots(inventory);
  const moves = mod.archives.map((file) =>
    moveParts(
      partsOf(file),
      mod.folder.endsWith(WAS_OFF) ? slots.takeDisabled(file.path, mod.name) : slots.take(file.path),
    ),
  );
  const doing = `Putting ${mod.name} back`;
  const moved = await moveFiles(keepingName(inventory, mod), { doing, moves, mods: recordsAfter(inventory, []) });
  const after = await mountFoldersOf(
    moved,
    moves.flatMap(({ to }) => to ?? []),
  );
  return { ...(await syncAndReport(after, "putBack", [mod])), kept: [] };
}

/** A mod of the library comes back without its record, which held its name. */
function keepingName(inventory: LockedInventory, { id, name }: AsideMod): LockedInventory {
  const { choices } = inventory;
  const known = choices.mods[id];
  if (!known?.managerKey?.startsWith("library:")) return inventory;
  return { ...inventory, choices: { ...choices, mods: { ...choices.mods, [id]: { ...known, givenName: name } } } };
}

function archivesIn(install: Install, folder: string) {
  return listArchives(onDisk(install, folder)).map((it) => ({ ...it, path: `${folder}/${basename(it.file)}` }));
}
