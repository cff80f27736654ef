import type { Decision } from "@modmend/overlay";
import type { FixReport, Note } from "@modmend/plan";
import { describeError } from "../describe-error.js";
import { findPlace, type InstallOptions, type Place } from "../node/place.js";
import { readCache, writeCache } from "../node/state/cache-file.js";
import { LAUNCH_FAILURE_CACHE } from "../node/state/file-names.js";
import { unbrokenSeal } from "../node/state/seal.js";

/** A player's response to a review before a launch: answers, `cancel`, or `undefined` when nobody responded. */
export type ReviewResponse = Decision | "cancel" | undefined;

/** Settings of {@link prepareLaunch}. */
export interface PrepareOptions extends InstallOptions {
  /** Shows the open questions. It is called at most once, when the safe course is already mounted and no lock is held. */
  ask?: ((review: FixReport, install: { game: string }) => Promise<ReviewResponse>) | undefined;
  /** With automatic fixing off, offers at every launch to fix the mods that it would have taken. Default: leave them. */
  offer?: ((mods: { id: string; name: string }[]) => Promise<"fix" | "skip" | "cancel">) | undefined;
  /** Also asks what an earlier launch left open, although nothing has changed since. */
  remind?: boolean | undefined;
}

/** What was done before the game could start. */
export interface Preparation {
  /** `failed`: a fault of ours, and a note says what the game gets. `cancelled`: the player closed the review. */
  outcome: "unchanged" | "updated" | "failed" | "cancelled";
  /** How many questions are kept for later. */
  unanswered: number;
  notes: Note[];
}

/** Brings the overlay up to date. It never throws: on any failure it takes the overlay out if it can, and says why. */
export async function prepareLaunch(options: PrepareOptions = {}): Promise<Preparation> {
  let place: Place | undefined;
  try {
    place = findPlace(options);
    const seal = unbrokenSeal(place);
    const reminds = (options.remind && options.ask && seal?.unanswered) || (options.offer && seal?.waiting);
    const preparation: Preparation =
      seal && !reminds
        ? { outcome: "unchanged", unanswered: seal.unanswered, notes: [] }
        : await update(place, options);
    if (readCache(place, LAUNCH_FAILURE_CACHE)) writeCache(place, LAUNCH_FAILURE_CACHE, null);
    return preparation;
  } catch (error) {
    if (options.signal?.aborted) return { outcome: "cancelled", unanswered: 0, notes: [] };
    return { outcome: "failed", unanswered: 0, notes: [await giveUp(place, error)] };
  }
}

async function update(place: Place, options: PrepareOptions): Promise<Preparation> {
  const { bringUpToDate } = await import("../node/tasks/bring-up-to-date.js");
  const found = await bringUpToDate(place);
  if (!found) return { outcome: "unchanged", unanswered: 0, notes: [] };
  // What is mounted by now is sound, so a prompt that fails does not take it out again.
  const faults: Note[] = [];
  const noteFault = (error: unknown) => void faults.push(describeError(error));
  const reply = found.waiting.length > 0 ? await options.offer?.(found.waiting).catch(noteFault) : undefined;
  const accepted = found.waiting.map(({ id }) => id);
  const { report } = (reply === "fix" && (await bringUpToDate(place, accepted))) || found;
  const safe = { unanswered: report.review.length, notes: [...report.notes, ...faults] };
  if (reply === "cancel") return { outcome: "cancelled", ...safe };
  if (report.review.length === 0 || !options.ask) return { outcome: "updated", ...safe };

  try {
    const response = await options.ask(report, { game: place.install.root });
    if (response === "cancel") return { outcome: "cancelled", ...safe };
    if (response) {
      const { fix } = await import("../node/tasks/fix.js");
      await fix({ ...place.options, ...response, mods: [], all: false, fingerprint: report.fingerprint });
    }
  } catch (error) {
    noteFault(error);
  }
  // The review may have been open for a long time, and it is not shown twice.
  const unanswered = (await bringUpToDate(place))?.report.review.length ?? 0;
  return { outcome: "updated", unanswered, notes: [...report.notes, ...faults] };
}

async function giveUp(place: Place | undefined, error: unknown): Promise<Note> {
  const { code, message } = describeError(error);
  // A running game has its files open, and is left alone.
  if (!place || code === "game-running") return { code, message };
  let result = "The last launch went ahead without repairs.";
  let causes = message;
  let mount: typeof import("../node/mount.js") | undefined;
  try {
    mount = await import("../node/mount.js");
    mount.withdrawOverlay(place);
  } catch (second) {
    const more = describeError(second).message;
    if (more !== message) causes += ` Taking the overlay out also failed: ${more}`;
    if (mount?.overlayLoads(place))
      result = "The last launch could not update the repairs, and the old ones are still mounted.";
  }
  const note = { code: "launch-failed", message: `${result} ${causes}` };
  writeCache(place, LAUNCH_FAILURE_CACHE, note);
  return note;
}
