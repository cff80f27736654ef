import { restoreLibraryMount, withLockedInventory } from "@modmend/library/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { AutoFixed } from "@modmend/overlay/node/internal";
import {
  autoFix,
  fixMods,
  openChoices,
  overlayLoads,
  recordAfter,
  withdrawOverlay,
} from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import { describeError } from "@modmend/plan/internal";
import type { Preparation, PrepareOptions } from "./preparation.js";

/** What a launch does when something has changed. */
export async function update(install: Install, options: PrepareOptions): Promise<Preparation> {
  const mounted = await mountRepairs(install);
  if (!mounted) return { outcome: "unchanged", unanswered: 0, notes: [] };
  return recordAfter(install, await askPlayer(install, mounted, options));
}

/** Gives `undefined` after an uninstall. */
async function mountRepairs(install: Install, accepted: readonly string[] = []): Promise<AutoFixed | undefined> {
  // The choices of a game that has moved arrive only with the inventory, so they are looked at twice.
  if (openChoices(install).value.uninstalled) return undefined;
  return withLockedInventory(install, async (found) =>
    found.choices.uninstalled ? undefined : autoFix(await restoreLibraryMount(found), accepted),
  );
}

// What is mounted by now is sound, so a prompt that fails does not take it out again.
async function askPlayer(install: Install, mounted: AutoFixed, { offer, ask }: PrepareOptions): Promise<Preparation> {
  const faults: Note[] = [];
  const noteFault = (error: unknown) => void faults.push(describeError(error));
  const reply = mounted.waiting.length > 0 ? await offer?.(mounted.waiting).catch(noteFault) : undefined;
  const accepted = mounted.waiting.map(({ id }) => id);
  const { report } = (reply === "fix" && (await mountRepairs(install, accepted))) || mounted;
  const result = (outcome: Preparation["outcome"], { review } = report) => ({
    outcome,
    unanswered: review.length,
    notes: [...report.notes, ...faults],
  });
  if (reply === "cancel") return result("cancelled");
  if (report.review.length === 0 || !ask) return result("updated");
  try {
    const response = await ask(report, { game: install.root });
    if (response === "cancel") return result("cancelled");
    if (response)
      await withLockedInventory(install, (it) => fixMods(it, { ...response, fingerprint: report.fingerprint }));
  } catch (error) {
    noteFault(error);
  }
  // The review may have been open for a long time, and it is not shown twice.
  return result("updated", (await mountRepairs(install))?.report ?? { ...report, review: [] });
}

/** After a failure, keeps old repairs from loading. The note says what the game gets, and why. */
export function takeOverlayOut(install: Install, cause: Note): Note {
  let result = "The last launch went ahead without repairs.";
  try {
    withdrawOverlay(install);
  } catch (error) {
    const { message } = describeError(error);
    if (overlayLoads(install))
      result = "The last launch could not update the repairs, and the old ones are still mounted.";
    if (message !== cause.message) {
      return {
        code: "launch-failed",
        message: `${result} ${cause.message} Taking the overlay out also failed: ${message}`,
      };
    }
  }
  return { ...cause, code: "launch-failed", message: `${result} ${cause.message}` };
}
