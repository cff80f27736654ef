import { groupBy } from "@modmend/binary/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { Change, Inventory, LockedInventory } from "@modmend/overlay/node/internal";
import {
  adoptMovedState,
  assertMayChange,
  assertUnchanged,
  countUnanswered,
  findOverlaps,
  openLibrary,
  Planner,
  readLockedInventory,
  rereadInventory,
  saveChoices,
  sync,
  withdrawOverlay,
  withLock,
} from "@modmend/overlay/node/internal";
import type { Finding, LibraryReport, Note } from "@modmend/plan";
import { action, describeError } from "@modmend/plan/internal";
import { carryOut, clearStaging, finishInterrupted } from "./journal.js";
import { listing } from "./listing.js";

/**
 * Runs a task under the install's lock, once it is known that neither the game nor a Steam update is running, and any
 * interrupted move of mods has been finished.
 */
export function withLockedInventory<T>(install: Install, task: (inventory: LockedInventory) => Promise<T>): Promise<T> {
  const moved = adoptMovedState(install);
  return withLock(install, async () => {
    assertMayChange(install);
    const inventory = await readLockedInventory(install, [...moved, ...finishInterrupted(install)]);
    try {
      return await task(inventory);
    } catch (error) {
      discardStaged(install);
      throw error;
    }
  });
}

/** Moves files, and gives the install as it then is. From here on, the task cannot be cancelled. */
export async function moveFiles(inventory: LockedInventory, change: Change): Promise<LockedInventory> {
  assertUnchanged(inventory);
  // Ids are stored first, so that a mod keeps its own whatever becomes of its files.
  saveChoices(inventory);
  const notes = carryOut(inventory.install, inventory.library, change);
  return rereadInventory(uncancellable(inventory), notes);
}

export function uncancellable(inventory: LockedInventory): LockedInventory {
  const { install } = inventory;
  return { ...inventory, install: { ...install, options: { ...install.options, signal: undefined } } };
}

/** Brings the overlay into line with the mods as they are now, and reports. */
export async function syncAndReport<Outcome extends string>(
  inventory: LockedInventory,
  outcome: Outcome,
  affected: readonly { id: string; name: string }[],
  notes: readonly Note[] = [],
): Promise<LibraryReport<Outcome>> {
  return libraryReport(inventory, outcome, affected, [...notes, ...(await syncOrNote(inventory)).notes]);
}

export function libraryReport<Outcome extends string>(
  inventory: Inventory,
  outcome: Outcome,
  affected: readonly { id: string; name: string }[],
  notes: readonly Note[] = [],
): LibraryReport<Outcome> {
  const { schemaVersion, ...now } = listing(inventory);
  return {
    schemaVersion,
    outcome,
    affected: affected.map(({ id, name }) => ({ id, name })),
    ...now,
    notes: [...notes, ...now.notes],
  };
}

/** The mods have already changed, so a failure here is reported beside that result and does not take its place. */
export async function syncOrNote(inventory: LockedInventory, { withOverlaps = false } = {}) {
  let overlaps = new Map<string, Finding[]>();
  const overlapsOf = ({ id, name }: { id: string; name: string }) =>
    (overlaps.get(id) ?? []).map(
      ({ code, message }): Note => ({
        code: "overlap",
        message: `${name}: ${message}`,
        ...(code === "hidden" && { next: action("order", id) }),
      }),
    );
  try {
    const planner = await Planner.open(inventory);
    const { plan, notes } = await sync(inventory, planner);
    if (withOverlaps) overlaps = groupBy(await findOverlaps(inventory, planner.rules, plan), ({ mod }) => mod);
    const open = { code: "review-open", message: "Some repairs wait for your answer.", next: action("review") };
    return { notes: countUnanswered(plan) === 0 ? notes : [...notes, open], overlapsOf };
  } catch (error) {
    withdrawOverlay(inventory.install);
    const cause = describeError(error);
    const message = `The repairs could not be brought up to date, and are unmounted. ${cause.message}`;
    return { notes: [{ ...cause, code: "overlay-withdrawn", message }], overlapsOf };
  }
}

function discardStaged(install: Install): void {
  try {
    if (!openLibrary(install).value.pending) clearStaging(install);
  } catch {
    // The next run clears it, and the failure that led here is the one to report.
  }
}
