import { sha256Hex } from "@modmend/binary";
import type { Install, InstallOptions } from "@modmend/overlay/launch/internal";
import type { Inventory, Move } from "@modmend/overlay/node/internal";
import { findMod, readInventory, sameRecord } from "@modmend/overlay/node/internal";
import type { RemoveReport } from "@modmend/plan";
import { ModmendError } from "@modmend/plan/internal";
import { libraryReport, moveFiles, syncAndReport, withLockedInventory } from "./change.js";
import { libraryModOf, listedMods } from "./listing.js";
import { moveParts, recordsAfter } from "./moves.js";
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

/** Takes a mod out of the library after a review, deleting only files that we installed and that are unchanged. */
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
    const mods = recordsAfter(inventory, []).filter((other) => !sameRecord(other, record));
    const after = await moveFiles(inventory, { doing: `Removing ${mod.name}`, moves, mods });
    return { ...(await syncAndReport(after, "removed", [mod])), ...verdict };
  });
}

async function reviewRemoval(inventory: Inventory, options: RemoveOptions) {
  const mod = findMod(listedMods(inventory), options.mod);
  const { record, archives } = libraryModOf(mod);
  const moves: Move[] = [];
  const deletes: string[] = [];
  const keeps: RemoveReport["keeps"] = [];
  for (const held of archives) {
    const checks = await checkArchive(held, options);
    const present = checks.flatMap(({ part, state }) => (part && state !== "missing" ? { ...part, state } : []));
    // The files of one archive are of no use apart, so they stay or go together.
    if (held.recorded.adopted || present.some(({ state }) => state !== "intact")) {
      const otherwise = held.recorded.adopted ? "adopted" : "needed";
      keeps.push(
        ...present.map(({ path, state }) => ({ path, reason: state === "intact" ? otherwise : state }) as const),
      );
    } else if (present.length > 0) {
      moves.push(moveParts(present));
      deletes.push(...present.map(({ path }) => path));
    }
  }
  const fingerprint = sha256Hex(JSON.stringify([record.key, deletes, keeps])).slice(0, 16);
  return { mod, record, moves, verdict: { fingerprint, deletes, keeps } };
}
