import { sha256Hex } from "@modmend/binary";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory, Move } from "@modmend/overlay/node/internal";
import { findMod, readInventory, sameRecord, turnOff } from "@modmend/overlay/node/internal";
import type { Note, RemoveReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { libraryReport, moveFiles, syncAndReport, withLockedInventory } from "./change.js";
import { assertMovable, listedMods } from "./listing.js";
import { moveParts, partsOf, recordsAfter } from "./moves.js";
import { moveAside } from "./set-aside.js";
import { checkArchive } from "./verify.js";

/** Settings of `removeMod`. */
export interface RemoveOptions extends InstallOptions {
  /** An id, a name or a VPK path. */
  mod: string;
  /** Approves the removal. Without it, the result only tells what would be deleted. */
  yes?: boolean | undefined;
  /** The fingerprint of the review that was approved. If the files have changed since, nothing is done. */
  fingerprint?: string | undefined;
}

/**
 * Takes a mod out of the game after a review. It deletes only files that we installed and that are unchanged, and sets
 * aside those that the player put there.
 */
export async function removeFromLibrary(install: Install, options: RemoveOptions): Promise<RemoveReport> {
  if (!options.yes) {
    const inventory = await readInventory(install);
    const { mod, verdict } = await reviewRemoval(inventory, options);
    return { ...libraryReport(inventory, "reviewRequired", [mod]), ...verdict };
  }
  return withLockedInventory(install, async (inventory) => {
    const { mod, record, moves, verdict } = await reviewRemoval(inventory, options);
    if (options.fingerprint !== undefined && options.fingerprint !== verdict.fingerprint) {
      throw new ModmendError(
        "stale-review",
        `${mod.name} has changed since that review. Nothing was done; review again.`,
      );
    }
    const mods = recordsAfter(inventory, []).filter((other) => !(record && sameRecord(other, record)));
    const after = await moveFiles(inventory, { doing: `Removing ${mod.name}`, moves, mods });
    return { ...(await syncAndReport(after, "removed", [mod], stillLoaded(after, verdict.keeps))), ...verdict };
  });
}

function stillLoaded({ mods }: Inventory, keeps: RemoveReport["keeps"]): Note[] {
  return mods
    .filter(
      ({ enabled, archives }) => enabled && archives.some(({ label }) => keeps.some(({ path }) => path === label)),
    )
    .map((mod) => {
      const { nextStep, next } = turnOff(mod, "it");
      const message = `The game still loads what was left, as ${mod.name}. ${nextStep}`;
      return { code: "still-loaded", message, ...(next && { next }) };
    });
}

async function reviewRemoval(inventory: Inventory, options: RemoveOptions) {
  const mod = findMod(listedMods(inventory), options.mod);
  if (!mod.libraryMod) assertMovable(inventory, mod);
  const { record, archives = [] } = mod.libraryMod ?? {};
  const moves: Move[] = [];
  const deletes: string[] = [];
  const keeps: RemoveReport["keeps"] = [];
  const theirs = record ? [] : [...mod.files];
  for (const held of archives) {
    if (held.recorded.adopted && held.state === "ours" && held.file) {
      theirs.push(held.file);
      continue;
    }
    const checks = await checkArchive(held, options);
    const present = checks.flatMap(({ part, state }) => (part && state !== "missing" ? { ...part, state } : []));
    // The files of one archive are of no use apart, so they stay or go together.
    if (present.some(({ state }) => state !== "intact")) {
      keeps.push(
        ...present.map(({ path, state }) => ({ path, reason: state === "intact" ? "needed" : state }) as const),
      );
    } else if (present.length > 0) {
      moves.push(moveParts(present));
      deletes.push(...present.map(({ path }) => path));
    }
  }
  const setsAside = theirs.flatMap(partsOf).map(({ path }) => path);
  const fingerprint = sha256Hex(JSON.stringify([record?.key ?? mod.content, deletes, keeps, setsAside])).slice(0, 16);
  moves.push(...moveAside(inventory, mod.name, theirs));
  return { mod, record, moves, verdict: { fingerprint, deletes, setsAside, keeps } };
}
