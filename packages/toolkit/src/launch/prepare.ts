import type { Install } from "@modmend/overlay/launch/internal";
import { lastLaunch, lastLook, lookReads, rememberLook, writeLaunchFailure } from "@modmend/overlay/launch/internal";
import type { Note } from "@modmend/plan";
import { describeError } from "@modmend/plan/internal";
import { findInstall } from "./find-install.js";
import type { Preparation, PrepareOptions } from "./preparation.js";

/** Brings the overlay up to date. It never throws: on any failure it takes the overlay out if it can, and says why. */
export async function prepareLaunch(options: PrepareOptions = {}): Promise<Preparation> {
  let install: Install | undefined;
  const crash: Note[] = [];
  try {
    install = findInstall(options);
    if (!lastLook(install)) crash.push(...(await (await import("./update.js")).crashNotes(install)));
    const last = options.noMods ? undefined : lastLaunch(install);
    const reminds = (options.remind && options.ask && last?.unanswered) || (options.offer && last?.waiting);
    const preparation: Preparation =
      last && !reminds
        ? { outcome: "unchanged", unanswered: last.unanswered, notes: [] }
        : await withNewMods(install, options);
    writeLaunchFailure(install, undefined);
    return { ...preparation, notes: [...crash, ...preparation.notes] };
  } catch (error) {
    if (options.signal?.aborted) return { outcome: "cancelled", unanswered: 0, notes: [] };
    return {
      outcome: "failed",
      unanswered: 0,
      notes: [...crash, await giveUp(install, describeError(error), options)],
    };
  }
}

/** The game has not ended normally with what it gets now, so its next end is worth recording. */
async function withNewMods(install: Install, options: PrepareOptions): Promise<Preparation> {
  const looked = lastLook(install) && lookReads(install);
  const preparation = await (await import("./update.js")).update(install, options);
  if (looked) rememberLook(install, looked, { endedNormally: false });
  return preparation;
}

async function giveUp(install: Install | undefined, cause: Note, { noMods }: PrepareOptions): Promise<Note> {
  // The game, Steam or another modmend is using the files, and they are left alone.
  if (!install || ["game-running", "steam-updating", "busy"].includes(cause.code)) {
    return noMods ? { ...cause, message: `Your mods could not be turned off. ${cause.message}` } : cause;
  }
  // The failure may be that this very part of the program cannot be loaded.
  const note = await import("./update.js").then(
    ({ takeOverlayOut }) => takeOverlayOut(install, cause, { noMods }),
    () => ({ code: "launch-failed", message: `The last launch could not update the repairs. ${cause.message}` }),
  );
  writeLaunchFailure(install, note);
  return note;
}
