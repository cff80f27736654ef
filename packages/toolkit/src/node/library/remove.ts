import { sha256Hex } from "@modmend/binary";
import { ModmendError } from "../../modmend-error.js";
import type { InstallOptions } from "../place.js";
import { surveying } from "../session.js";
import { findMod } from "../survey/find-mod.js";
import type { Survey } from "../survey/survey.js";
import { conclude, inLibrary, moveFiles, report } from "./change.js";
import { moveParts, recordsAfter } from "./moves.js";
import { holdingOf, shelfOf } from "./shelf.js";
import { type Move, sameRecord } from "./stored.js";
import type { LibraryReport } from "./types.js";
import { checkArchive } from "./verify.js";

/** Settings of {@link removeMod}. */
export interface RemoveOptions extends InstallOptions {
  /** An id, a name or a VPK path. */
  mod: string;
  /** Approves the removal. Without it, the result only tells what would be deleted. */
  yes?: boolean | undefined;
  /** The fingerprint of the review that was approved. If the files have changed since, nothing is done. */
  fingerprint?: string | undefined;
}

/** The result of {@link removeMod}. */
export interface RemoveReport extends LibraryReport<"removed" | "reviewRequired"> {
  fingerprint: string;
  /** The files that are, or would be, deleted, relative to `citadel`. */
  deletes: string[];
  /** The files that stay. `adopted`: it was there before we came to own it. `needed`: a file that stays needs it. */
  keeps: { path: string; reason: "changed" | "unreadable" | "managed" | "adopted" | "needed" }[];
}

/** Takes a mod out of the library after a review, deleting only files that we installed and that are unchanged. */
export async function removeMod(options: RemoveOptions): Promise<RemoveReport> {
  if (!options.yes) {
    const survey = await surveying(options);
    const { mod, verdict } = await reviewRemoval(survey, options);
    return { ...report(survey, "reviewRequired", [mod]), ...verdict };
  }
  return inLibrary(options, async (survey) => {
    const { mod, record, moves, verdict } = await reviewRemoval(survey, options);
    if (options.fingerprint !== undefined && options.fingerprint !== verdict.fingerprint) {
      throw new ModmendError(
        "stale-review",
        `${mod.name} has changed since that review. Nothing was done; review again.`,
      );
    }
    const mods = recordsAfter(survey, []).filter((other) => !sameRecord(other, record));
    const after = await moveFiles(survey, { doing: `Removing ${mod.name}`, moves, mods });
    return { ...(await conclude(after, "removed", [mod])), ...verdict };
  });
}

async function reviewRemoval(survey: Survey, options: RemoveOptions) {
  const mod = findMod(shelfOf(survey), options.mod);
  const { record, archives } = holdingOf(mod);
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
