import { afterPatchNotes, crashNote, lookAfterExit, lookBeforeStart } from "@modmend/diagnose/internal";
import { readGameinfo, updateGameinfo } from "@modmend/game";
import { mountTrial } from "@modmend/game/internal";
import { restoreMounts, withLockedInventory } from "@modmend/library/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { AutoFixed, LockedInventory } from "@modmend/overlay/node/internal";
import {
  adoptMovedState,
  autoFix,
  fixMods,
  isOnline,
  lookUpMods,
  openChoices,
  openRuns,
  overlayLoads,
  Planner,
  profileChoices,
  recordAfter,
  rememberDeclined,
  rememberEdition,
  rememberPatchTold,
  sync,
  withBisect,
  withdrawOverlay,
} from "@modmend/overlay/node/internal";
import type { LaunchResult, Note } from "@modmend/plan";
import { describeError } from "@modmend/plan/internal";
import type { Preparation, PrepareOptions } from "./preparation.js";

// A launch with no command only asks Steam, and the wrapper that Steam then starts has to find the request.
const REQUEST_MS = 5 * 60_000;

function wasRequested(time: number | undefined, { command }: PrepareOptions): boolean {
  return time !== undefined && Math.abs(Date.now() - time) < REQUEST_MS && Boolean(command?.length);
}

/** What a launch does when something has changed. */
export async function update(install: Install, options: PrepareOptions): Promise<Preparation> {
  if (options.noMods || wasRequested(openChoices(install).value.unmoddedAt, options))
    return unmountMods(install, options);
  const mounted = await mountRepairs(install);
  if (!mounted) return { outcome: "unchanged", unanswered: 0, notes: [] };
  const preparation = await askPlayer(install, mounted, options);
  if (preparation.patch && preparation.outcome !== "cancelled") rememberPatchTold(install);
  return recordAfter(install, preparation);
}

/** Gives `undefined` after an uninstall. */
async function mountRepairs(install: Install, accepted: readonly string[] = []): Promise<AutoFixed | undefined> {
  // The choices of a game that has moved arrive only with the inventory, so they are looked at twice.
  if (openChoices(install).value.uninstalled && !readGameinfo(install).trial) return undefined;
  return withLockedInventory(install, async (found) => {
    if (found.choices.uninstalled) return void (await sync(found, await Planner.open(found)));
    const inventory = await comeBackFromPatch(found);
    const { bisect } = profileChoices(inventory.choices, inventory.profile);
    const launched = bisect?.trial && withBisect(inventory.choices, inventory.profile, { ...bisect, launched: true });
    const choices = { ...(launched ?? inventory.choices), unmoddedAt: undefined };
    return autoFix(
      { ...inventory, choices, notes: [...inventory.notes, ...(await afterPatchNotes(inventory))] },
      accepted,
    );
  });
}

async function comeBackFromPatch(found: LockedInventory): Promise<LockedInventory> {
  const inventory = await restoreMounts(found);
  rememberEdition(found, inventory.events.slice(found.events.length));
  return inventory;
}

function unmountMods(install: Install, { command }: PrepareOptions): Promise<Preparation> {
  return withLockedInventory(install, async (found) => {
    const choices = { ...found.choices, unmoddedAt: command?.length ? undefined : Date.now() };
    const inventory = { ...found, choices, withoutMods: true };
    await sync(inventory, await Planner.open(inventory));
    const message = "No mod is loaded this time. The next launch through modmend has them again.";
    return { outcome: "updated", unanswered: 0, notes: [...found.events, { code: "no-mods", message }] };
  });
}

/** The crash that no launch has told of yet. Looking for it must not keep the game from starting. */
export async function crashNotes(install: Install): Promise<Note[]> {
  const moved = adoptMovedState(install);
  const crash = await lookBeforeStart(install).catch(() => undefined);
  return [...moved, ...(crash ? [crashNote(crash)] : [])];
}

/** Runs beside the game. What it finds changes the history, and so the next launch plans again. */
export async function lookUpForNextLaunch(install: Install): Promise<void> {
  if (!isOnline(install)) return;
  const isDone = await lookUpMods(install, []).then(
    (failures) => failures.length === 0,
    () => false,
  );
  if (!isDone) install.cache.forget("launch");
}

/** What a launch does when the game has exited. */
export async function finishRun(install: Install, exitCode: number): Promise<Pick<LaunchResult, "crash" | "notes">> {
  const crash = await lookAfterExit(install, exitCode).catch(() => undefined);
  const notes = crash ? [crashNote(crash)] : [];
  if (readGameinfo(install).trial) {
    await withLockedInventory(install, async (it) => sync(it, await Planner.open(it))).catch((error: unknown) => {
      const cause = describeError(error);
      notes.push({ ...cause, message: `Your mods stay off until the next launch through modmend. ${cause.message}` });
    });
  }
  return { ...(crash && { crash }), notes };
}

/** A player who said "Launch anyway" before Steam was asked is not asked again by the wrapper. */
async function offerOnce(install: Install, mods: AutoFixed["waiting"], options: PrepareOptions) {
  const { declinedAt } = openRuns(install).value;
  const reply = wasRequested(declinedAt, options) ? "skip" : await options.offer?.(mods);
  const isForSteam = reply === "skip" && !options.command?.length;
  if (isForSteam || declinedAt !== undefined) rememberDeclined(install, isForSteam ? Date.now() : undefined);
  return reply;
}

// What is mounted by now is sound, so a prompt that fails does not take it out again.
async function askPlayer(install: Install, mounted: AutoFixed, options: PrepareOptions): Promise<Preparation> {
  const { ask } = options;
  const faults: Note[] = [];
  const noteFault = (error: unknown) => void faults.push(describeError(error));
  const reply =
    mounted.waiting.length > 0 ? await offerOnce(install, mounted.waiting, options).catch(noteFault) : undefined;
  const accepted = mounted.waiting.map(({ id }) => id);
  const latest = (reply === "fix" && (await mountRepairs(install, accepted))) || mounted;
  const { report } = latest;
  const result = (outcome: Preparation["outcome"], { report: { review }, patch } = latest) => ({
    outcome,
    unanswered: review.length,
    notes: [...report.notes, ...faults],
    ...(patch && { patch }),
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
  return result("updated", (await mountRepairs(install)) ?? { report: { ...report, review: [] }, waiting: [] });
}

/** After a failure, keeps old repairs from loading. The note says what the game gets, and why. */
export function takeOverlayOut(install: Install, cause: Note, { noMods }: Pick<PrepareOptions, "noMods">): Note {
  let result = "The last launch went ahead without repairs.";
  try {
    withdrawOverlay(install);
    if (noMods)
      updateGameinfo(install, (bytes, options) => mountTrial(bytes, { folders: [], withoutLanguage: true }, options));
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
