import type { Install } from "@modmend/overlay/launch/internal";
import { lastLaunch, writeLaunchFailure } from "@modmend/overlay/launch/internal";
import type { Note } from "@modmend/plan";
import { describeError } from "@modmend/plan/internal";
import { findInstall } from "./find-install.js";
import type { Preparation, PrepareOptions } from "./preparation.js";

/** Brings the overlay up to date. It never throws: on any failure it takes the overlay out if it can, and says why. */
export async function prepareLaunch(options: PrepareOptions = {}): Promise<Preparation> {
  let install: Install | undefined;
  try {
    install = findInstall(options);
    const last = lastLaunch(install);
    const reminds = (options.remind && options.ask && last?.unanswered) || (options.offer && last?.waiting);
    const preparation: Preparation =
      last && !reminds
        ? { outcome: "unchanged", unanswered: last.unanswered, notes: [] }
        : await (await import("./update.js")).update(install, options);
    writeLaunchFailure(install, undefined);
    return preparation;
  } catch (error) {
    if (options.signal?.aborted) return { outcome: "cancelled", unanswered: 0, notes: [] };
    return { outcome: "failed", unanswered: 0, notes: [await giveUp(install, describeError(error))] };
  }
}

async function giveUp(install: Install | undefined, cause: Note): Promise<Note> {
  // A running game has its files open, and is left alone.
  if (!install || cause.code === "game-running") return cause;
  // The failure may be that this very part of the program cannot be loaded.
  const note = await import("./update.js").then(
    ({ takeOverlayOut }) => takeOverlayOut(install, cause),
    () => ({ code: "launch-failed", message: `The last launch could not update the repairs. ${cause.message}` }),
  );
  writeLaunchFailure(install, note);
  return note;
}
