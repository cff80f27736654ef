import { existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { retryWhileLocked } from "@modmend/binary/node";
import type { GameInstall } from "@modmend/game";
import { writeFailure } from "@modmend/game/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { Change, Library, Move, Pending, Stored } from "@modmend/overlay/node/internal";
import { DISABLED_FOLDER, onDisk, openLibrary, partPath, STAGING_FOLDER } from "@modmend/overlay/node/internal";
import type { Note } from "@modmend/plan";
import { action, describeError, ModmendError } from "@modmend/plan/internal";
import { respellLink } from "./links.js";

/** What a rename leaves alone, so that a file which took another's name meanwhile is not moved in its stead. */
export function moveStamp(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.size}@${stats.mtimeMs}`;
}

/**
 * Moves files and changes the record of them, so that {@link finishInterrupted} can go on from any point. The plan is
 * stored first. Every file then goes to the staging folder, and from there to its place, so that swaps need no order
 * and a file's presence there tells how far it has come. Nothing is ever overwritten.
 */
export function carryOut(install: Install, store: Stored<Library>, change: Change): Note[] {
  const folders = new Set([...change.moves.flatMap(({ to }) => (to ? posix.dirname(to) : [])), STAGING_FOLDER]);
  for (const folder of folders) mkdirSync(onDisk(install, folder), { recursive: true });
  const pending = { ...change, gathered: false };
  store.save({ ...store.value, pending });
  return proceed(install, store, pending);
}

/** Finishes what a killed or failed run left, and empties the staging folder. Call it under the lock. */
export function finishInterrupted(install: Install): Note[] {
  const store = openLibrary(install);
  const { pending } = store.value;
  if (!pending) return clearStaging(install);
  const finished = { code: "library-finished", message: `${pending.doing} had been interrupted, and is now finished.` };
  return [finished, ...proceed(install, store, pending)];
}

function proceed(install: GameInstall, store: Stored<Library>, pending: Pending): Note[] {
  const { pending: _, ...before } = store.value;
  if (!pending.gathered) {
    try {
      for (const move of pending.moves) gather(install, move);
    } catch (error) {
      // A file that stays locked must not keep the others out of the game.
      for (const move of pending.moves) putBack(install, move);
      store.save(before);
      throw error;
    }
  }
  try {
    store.save({ ...before, pending: { ...pending, gathered: true } });
    const notes = pending.moves.flatMap((move) => deliver(install, move));
    store.save({ ...before, mods: pending.mods });
    return [...notes, ...clearStaging(install)];
  } catch (cause) {
    const { code, message } = describeError(cause);
    const remedy = "No file is lost. The next launch or change finishes it, or you can recover now.";
    throw new ModmendError(code, `${pending.doing} was not finished. ${message} ${remedy}`, {
      cause,
      next: action("recover"),
    });
  }
}

function staged(install: GameInstall, { via }: Move, index: number | undefined): string {
  return join(onDisk(install, STAGING_FOLDER), partPath(via, index));
}

// The directory file is the first part. It leaves first and arrives last, so the game never sees it without its data.
function gather(install: GameInstall, move: Move): void {
  for (const { index, from, stamp, relative } of move.parts) {
    if (from === undefined || existsSync(staged(install, move, index))) continue;
    const file = onDisk(install, from);
    if (!existsSync(file) || moveStamp(file) !== stamp) continue;
    if (relative) respellLink(file, "absolute");
    rename(file, staged(install, move, index));
  }
}

function putBack(install: GameInstall, move: Move): void {
  for (const { index, from } of move.parts.toReversed()) {
    const file = staged(install, move, index);
    if (from && existsSync(file) && !existsSync(onDisk(install, from))) rename(file, onDisk(install, from));
  }
}

/** An archive whose place was taken meanwhile is set aside among the disabled ones. */
function deliver(install: GameInstall, move: Move): Note[] {
  const { to } = move;
  const waiting = move.parts.toReversed().filter(({ index }) => existsSync(staged(install, move, index)));
  if (to === undefined) {
    for (const { index } of waiting) retryWhileLocked(() => rmSync(staged(install, move, index)));
    return [];
  }
  const isTaken = waiting.some(({ index }) => existsSync(onDisk(install, partPath(to, index))));
  const target = isTaken ? asideName(move.via) : to;
  for (const { index, relative } of waiting) {
    const file = onDisk(install, partPath(target, index));
    rename(staged(install, move, index), file);
    if (relative) respellLink(file, "relative");
  }
  const message = `Another file took ${to} meanwhile, so the one meant for it is turned off, as ${target}.`;
  return isTaken ? [{ code: "slot-taken", message }] : [];
}

/** Deletes unused copies of downloads. A mod is only here without a plan when `library.json` was lost, and is kept. */
export function clearStaging(install: GameInstall): Note[] {
  const folder = onDisk(install, STAGING_FOLDER);
  if (!existsSync(folder)) return [];
  const notes: Note[] = [];
  for (const name of readdirSync(folder).sort()) {
    if (name.startsWith("new-")) rmSync(join(folder, name), { force: true });
    if (!name.startsWith("moving-")) continue;
    rename(join(folder, name), onDisk(install, asideName(name)));
    const message = `A mod that was being moved is kept, turned off, as ${asideName(name)}.`;
    if (name.endsWith("_dir.vpk")) notes.push({ code: "mod-rescued", message });
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder);
  return notes;
}

function asideName(stagedName: string): string {
  return `addons/${DISABLED_FOLDER}/${stagedName.replace(/^[a-z]+/, "kept")}`;
}

function rename(from: string, to: string): void {
  try {
    mkdirSync(dirname(to), { recursive: true });
    retryWhileLocked(() => renameSync(from, to));
  } catch (error) {
    throw writeFailure(to.includes(".modmend-staging") ? from : to, error);
  }
}
