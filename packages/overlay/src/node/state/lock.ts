import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { attempt, hasEnded } from "@modmend/binary/node/internal";
import { processMark } from "@modmend/game/internal";
import { ModmendError } from "@modmend/plan/internal";
import type { Install } from "../../launch/install.js";

const PATIENCE_MS = 30_000;
const POLL_MS = 50;
// Analysis can keep the holder from refreshing its lock for a while, so age alone says little. It is the last resort,
// for an owner that has left no mark and whose process id has been given to another program.
const ABANDONED_AFTER_MS = 120_000;
const OWNER_UNNAMED_MS = 1_000;
// Some drives round a time up.
const CLOCK_SLACK_MS = 5_000;

/** Runs a task under the install's one lock, waiting for another holder and taking over at once from a dead one. */
export async function withLock<T>(
  install: Pick<Install, "stateFolder" | "options">,
  task: () => Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  mkdirSync(install.stateFolder, { recursive: true });
  const target = join(install.stateFolder, "install");
  const ownerFile = `${target}.owner`;
  const tryLock = (path: string, stale: number) => {
    try {
      return lockfile.lockSync(path, { realpath: false, stale, onCompromised: () => {} });
    } catch (error) {
      if (error instanceof Error && "code" in error && error.code === "ELOCKED") return undefined;
      throw error;
    }
  };
  // Two waiters must not both clear a dead lock, or the slower would clear the faster one's new lock.
  const takeOver = () => {
    if (!ownerIsDead(target, ownerFile)) return undefined;
    if (isFromTheFuture(`${target}-takeover`)) rmSync(`${target}-takeover.lock`, { recursive: true, force: true });
    const done = tryLock(`${target}-takeover`, 2_000);
    if (!done) return undefined;
    try {
      if (!ownerIsDead(target, ownerFile)) return undefined;
      rmSync(ownerFile, { force: true });
      rmSync(`${target}.lock`, { recursive: true, force: true });
      return tryLock(target, ABANDONED_AFTER_MS);
    } finally {
      done();
    }
  };

  const deadline = Date.now() + patienceMs;
  for (;;) {
    const release = tryLock(target, ABANDONED_AFTER_MS) ?? takeOver();
    if (release) {
      try {
        writeFileSync(`${target}.mark`, `${process.pid}\n${processMark(process.pid) ?? ""}`);
        writeFileSync(ownerFile, String(process.pid));
        return await task();
      } finally {
        // A lock that cannot be tidied away is taken over by the next run.
        attempt(() => rmSync(ownerFile, { force: true }));
        attempt(() => rmSync(`${target}.mark`, { force: true }));
        attempt(release);
      }
    }
    if (Date.now() >= deadline) {
      throw new ModmendError("busy", "Another modmend is working on this game. Wait for it to finish, then try again.");
    }
    await pause(POLL_MS, undefined, { signal: install.options.signal });
  }
}

function ownerIsDead(target: string, ownerFile: string): boolean {
  const pid = Number(attempt(() => readFileSync(ownerFile, "utf8")));
  if (!(pid > 0)) {
    const lock = statSync(`${target}.lock`, { throwIfNoEntry: false });
    return lock !== undefined && (Date.now() - lock.ctimeMs > OWNER_UNNAMED_MS || isFromTheFuture(target));
  }
  if (hasEnded(pid)) return true;
  // Some process has that id, but ids are used again.
  const [marked, mark] = attempt(() => readFileSync(`${target}.mark`, "utf8"))?.split("\n") ?? [];
  const present = mark && marked === String(pid) ? processMark(pid) : undefined;
  return (present !== undefined && present !== mark) || isFromTheFuture(target);
}

/** A lock from before the clock was set back would never grow old. */
function isFromTheFuture(target: string): boolean {
  const lock = statSync(`${target}.lock`, { throwIfNoEntry: false });
  return lock !== undefined && lock.mtimeMs > Date.now() + CLOCK_SLACK_MS;
}
