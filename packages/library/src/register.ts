import { rmSync } from "node:fs";
import { posix, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { groupBy, remember } from "@modmend/binary/internal";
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
import { DISABLED_FOLDER, REPLACED_FOLDER, sameRecord } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import { action, listed, ModmendError } from "@modmend/plan/internal";
import { moveFiles } from "./change.js";
import { listedMods, whyImmovable } from "./listing.js";
import { isInSlot, mountFoldersOf } from "./mounts.js";
import { datedFolder, moveParts, partsOf, recordsAfter } from "./moves.js";
import type { Slots } from "./slots.js";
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

/** Where a mod's archives may lie: in slots, or among the disabled ones. */
interface Places {
  fits(file: ModArchive): boolean;
  take(from: string | undefined): string;
}

/** One mod's record and the moves that go with it, none of them made yet. */
export type Prepared = Awaited<ReturnType<typeof prepare>>;

/** Plans one library mod of staged archives, in slots, unless that mod is turned off. */
export async function prepare(
  inventory: LockedInventory,
  slots: Slots,
  staged: Staged[],
  { given, named, input, replaced, discards }: Registration,
) {
  const twin = assertNoOverlap(inventory, staged, replaced);
  const { record: earlier, archives: held = [] } = replaced ?? twin ?? {};
  const outgoing = held.flatMap(({ recorded, state, file }) =>
    state === "ours" && file && !staged.some(({ content }) => content === recorded.content) ? file : [],
  );
  const present = staged.flatMap(({ content }) => installedTwin(inventory, content) ?? []);
  const staysOff = isTurnedOff(held, present);
  const name = given || earlier?.name || givenNameOf(inventory, present) || named;
  const fits = (file: ModArchive) => (staysOff ? file.notLoaded === "disabled" : isInSlot(inventory, file));
  const take = (from: string | undefined) => (staysOff ? slots.takeDisabled(from, name) : slots.take(from));
  const vacated = outgoing.map((file) => (fits(file) ? file.path : take(file.path)));
  const places: Places = { fits, take: (from) => vacated.shift() ?? take(from) };
  const placed = [];
  for (const copy of staged) placed.push(await place(inventory, copy, held, places));

  const record: LibraryRecord = {
    ...earlier,
    key: earlier?.key ?? newKey(inventory, staged),
    name,
    profile: earlier?.profile ?? inventory.profile,
    source: resolve(input),
    archives: placed.map(({ archive }) => archive),
  };
  const before = outgoing.map((file) => setAside(file, "was the version before"));
  const steps = [...before, ...placed];
  const isAdopted = outgoing.length === 0 && placed.every(({ wasThere }) => wasThere);
  return {
    record,
    earlier,
    staysOff,
    outcome: isAdopted ? ("adopted" as const) : replaced ? ("replaced" as const) : ("added" as const),
    moves: steps.flatMap(({ moves }) => moves),
    notes: steps.flatMap(({ notes }) => notes),
    discarded: discards ? before.map(({ folder }) => folder) : [],
  };
}

/** Carries out what was prepared, as one change. No two of the mods may share an archive. */
export async function register<Mod extends Prepared>(inventory: LockedInventory, mods: readonly Mod[]) {
  const [records, replaced] = [mods.map(({ record }) => record), mods.flatMap(({ earlier }) => earlier ?? [])];
  const others = recordsAfter(inventory, []).filter((other) => !replaced.some((it) => sameRecord(other, it)));
  const doing = `Adding ${listed(
    records.map(({ name }) => name),
    { most: 3 },
  )}`;
  const moved = await moveFiles(inventory, {
    doing,
    moves: mods.flatMap(({ moves }) => moves),
    mods: [...others, ...records],
  });
  for (const folder of mods.flatMap(({ discarded }) => discarded))
    rmSync(resolve(inventory.install.citadel, folder), { recursive: true, force: true });
  const after = await mountFoldersOf(
    moved,
    records.flatMap(({ archives }) => archives.map(({ path }) => path)),
  );
  const byPath = new Map(
    after.mods.flatMap((mod) => mod.archives.map(({ label }) => [label.toLowerCase(), mod] as const)),
  );
  const added = mods.map((mod) => {
    const affected = [...new Set(mod.record.archives.flatMap(({ path }) => byPath.get(path.toLowerCase()) ?? []))];
    const next = action("enable", ...affected.map(({ id }) => id));
    const off = { code: "still-off", message: `${mod.record.name} is still off. To play with it, turn it on.`, next };
    return { ...mod, affected, notes: [...mod.notes, ...(mod.staysOff ? [off] : [])] };
  });
  return { inventory: after, added };
}

/** Whether the player has turned off the mod that a download is, or is another version of. */
function isTurnedOff(held: readonly LibraryArchive[], present: readonly ModArchive[]): boolean {
  const states = [
    ...held.map(({ recorded, state, file }) =>
      state === "ours" ? file?.notLoaded === "disabled" : recorded.path.includes(`/${DISABLED_FOLDER}/`),
    ),
    ...present.map(({ notLoaded }) => notLoaded === "disabled"),
  ];
  return states.length > 0 && states.every(Boolean);
}

function givenNameOf({ mods, choices }: Inventory, [file]: readonly ModArchive[]): string | undefined {
  const mod = mods.find(({ archives }) => archives.some(({ label }) => label === file?.path));
  return mod && choices.mods[mod.id]?.givenName;
}

/** Gives the library's mod of exactly these archives, if it has one. A replacement is never another mod's files. */
function assertNoOverlap(inventory: Inventory, staged: readonly Staged[], replaced: LibraryMod | undefined) {
  const contents = new Set(staged.map(({ content }) => content));
  const isShared = ({ content }: { content: string }) => contents.has(content);
  const isInstalled = staged.some(({ content }) => byContent(inventory.mods).has(content));
  for (const mod of isInstalled ? listedMods(inventory).filter(({ archives }) => archives.some(isShared)) : []) {
    const reason = whyImmovable(inventory, mod);
    if (reason) throw new ModmendError("managed-elsewhere", `That is installed already. ${reason}`);
    if (replaced && mod.libraryMod !== replaced) {
      const message = `That download is ${mod.name}, which is installed already, so it cannot take the place of ${replaced.record.name}. Nothing was changed. Remove the one that you do not want.`;
      throw new ModmendError("already-installed", message);
    }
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

async function place(inventory: Inventory, copy: Staged, earlier: readonly LibraryArchive[], places: Places) {
  const { variant, content, parts } = copy;
  const held = earlier.find((it) => it.recorded.content === content);
  const twin = held?.state === "ours" ? held.file : installedTwin(inventory, content);
  const staysPut = twin && places.fits(twin);
  const path = staysPut ? twin.path : places.take(twin?.path ?? held?.recorded.path);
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
  const folder = datedFolder(REPLACED_FOLDER);
  const kept = `${folder}/${posix.basename(file.path)}`;
  return {
    folder,
    moves: [moveParts(partsOf(file), kept)],
    notes: [{ code: "file-replaced", message: `${file.path} ${why}, and is kept as ${kept}.` }],
  };
}

function installedTwin({ mods, scan }: Inventory, content: string): ModArchive | undefined {
  const label = byContent(mods).get(content)?.[0].label;
  return label === undefined ? undefined : scan.archives.find(({ path }) => path === label);
}

const byContent = remember((mods: Inventory["mods"]) =>
  groupBy(
    mods.flatMap(({ archives }) => archives),
    ({ content }) => content,
  ),
);
