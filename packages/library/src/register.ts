import { rmSync } from "node:fs";
import { posix, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import type { ModArchive } from "@modmend/game/internal";
import type {
  ArchiveRecord,
  Inventory,
  LibraryArchive,
  LibraryMod,
  LibraryRecord,
  LockedInventory,
  Move,
} from "@modmend/overlay/node/internal";
import { samePath, sameRecord } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { moveFiles } from "./change.js";
import { listedMods, whyImmovable } from "./listing.js";
import { isInSlot, mountFoldersOf } from "./mounts.js";
import { moveParts, partsOf, recordsAfter, replacedFolder } from "./moves.js";
import { Slots } from "./slots.js";
import { placeStaged, type Staged } from "./stage.js";
import { allIntact, checkArchive } from "./verify.js";

interface Registration {
  /** A name that goes before any that the library has for it. */
  given: string | undefined;
  named: string;
  input: string;
  replaced: LibraryMod | undefined;
  discards?: boolean | undefined;
}

/** Makes one library mod of staged archives, and puts them into slots. */
export async function register(
  inventory: LockedInventory,
  staged: Staged[],
  { given, named, input, replaced, discards }: Registration,
) {
  const twin = assertNoOverlap(inventory, staged, replaced);
  const superseded = [replaced, twin].flatMap((libraryMod) => libraryMod ?? []);
  const earlier = superseded[0]?.record;
  const held = superseded.flatMap(({ archives }) => archives);
  const outgoing = held.flatMap(({ recorded, state, file }) =>
    state === "ours" && file && !staged.some(({ content }) => content === recorded.content) ? file : [],
  );
  const slots = new Slots(inventory);
  const vacated = outgoing.map((file) => (isInSlot(inventory, file) ? file.path : slots.take(file.path)));
  const takeSlot = (from: string | undefined) => vacated.shift() ?? slots.take(from);
  const placed = [];
  for (const copy of staged) placed.push(await place(inventory, copy, held, takeSlot));

  const record: LibraryRecord = {
    ...earlier,
    key: earlier?.key ?? newKey(inventory, staged),
    name: given || earlier?.name || named,
    profile: earlier?.profile ?? inventory.profile,
    source: resolve(input),
    archives: placed.map(({ archive }) => archive),
  };
  const before = outgoing.map((file) => setAside(file, "was the version before"));
  const steps = [...before, ...placed];
  const others = recordsAfter(inventory, []).filter((other) => !superseded.some((it) => sameRecord(other, it.record)));
  const moves = steps.flatMap((it) => it.moves);
  const moved = await moveFiles(inventory, { doing: `Adding ${record.name}`, moves, mods: [...others, record] });
  for (const { folder } of discards ? before : [])
    rmSync(resolve(inventory.install.citadel, folder), { recursive: true, force: true });
  const paths = record.archives.map(({ path }) => path);
  const after = await mountFoldersOf(moved, paths);
  const isAdopted = outgoing.length === 0 && placed.every(({ wasThere }) => wasThere);
  return {
    inventory: after,
    outcome: isAdopted ? ("adopted" as const) : replaced ? ("replaced" as const) : ("added" as const),
    affected: after.mods.filter(({ archives }) =>
      archives.some(({ label }) => paths.some((it) => samePath(it, label))),
    ),
    notes: (discards ? placed : steps).flatMap(({ notes }) => notes),
  };
}

/** Gives the library's mod of exactly these archives, if it has one besides the one that is replaced. */
function assertNoOverlap(inventory: Inventory, staged: readonly Staged[], replaced: LibraryMod | undefined) {
  const contents = new Set(staged.map(({ content }) => content));
  const isShared = ({ content }: { content: string }) => contents.has(content);
  for (const mod of listedMods(inventory).filter(({ archives }) => archives.some(isShared))) {
    const reason = whyImmovable(inventory, mod);
    if (reason) throw new ModmendError("managed-elsewhere", `That is installed already. ${reason}`);
  }
  const sharing = inventory.libraryMods.filter((it) => it !== replaced && it.record.archives.some(isShared));
  const partial = sharing
    .map(({ record }) => record)
    .find(({ archives }) => archives.length !== contents.size || !archives.every(isShared));
  if (!partial) return sharing[0];
  const shared = partial.archives.filter(isShared).map(({ variant }) => variant);
  const message = `${partial.name} already has part of this (${shared.join(", ")}), and a file can belong to only one mod. Nothing was added. Replace or remove ${partial.name}, or leave that part out.`;
  throw new ModmendError("partial-overlap", message);
}

// A mod that was replaced keeps the key of its first version, which may be the one that is being added.
function newKey({ library, profile }: Inventory, staged: readonly Staged[]): string {
  const isTaken = (key: string) => library.value.mods.some((it) => it.key === key && it.profile === profile);
  const contents = staged.map(({ content }) => content).sort();
  let key = contents.join();
  do key = sha256Hex(key).slice(0, 16);
  while (isTaken(key));
  return key;
}

async function place(
  inventory: Inventory,
  copy: Staged,
  earlier: readonly LibraryArchive[],
  takeSlot: (from: string | undefined) => string,
) {
  const { variant, content, parts } = copy;
  const held = earlier.find((it) => it.recorded.content === content);
  const twin = held?.state === "ours" ? held.file : installedTwin(inventory, content);
  const staysPut = twin && isInSlot(inventory, twin);
  const path = staysPut ? twin.path : takeSlot(twin?.path ?? held?.recorded.path);
  const archive: ArchiveRecord = { variant, content, path, parts };
  if (
    twin &&
    allIntact(await checkArchive({ recorded: archive, state: "ours", file: twin }, inventory.install.options))
  ) {
    const adopted = held?.state !== "ours" || held.recorded.adopted;
    const moves = staysPut ? [] : [moveParts(partsOf(twin), path)];
    return { archive: { ...archive, ...(adopted && { adopted }) }, moves, notes: [], wasThere: true };
  }
  const { moves = [], notes = [] } = twin ? setAside(twin, "differed from the download") : {};
  return { archive, moves: [...moves, placeStaged(copy, path)], notes, wasThere: false };
}

function setAside(file: ModArchive, why: string): { folder: string; moves: Move[]; notes: Note[] } {
  const folder = replacedFolder();
  const kept = `${folder}/${posix.basename(file.path)}`;
  return {
    folder,
    moves: [moveParts(partsOf(file), kept)],
    notes: [{ code: "file-replaced", message: `${file.path} ${why}, and is kept as ${kept}.` }],
  };
}

function installedTwin({ mods, scan }: Inventory, content: string): ModArchive | undefined {
  const label = mods.flatMap(({ archives }) => archives).find((it) => it.content === content)?.label;
  return scan.archives.find(({ path }) => path === label);
}
