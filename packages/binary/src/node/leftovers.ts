import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";

// Nothing can tidy up after a process that is killed outright. So whatever is temporary has its owner in its name, and
// a later run removes it. A process id means something only on its own computer, and a folder can be shared.
const OWNED = /(?:^|\.)tmp-modmend-(\d+)-([a-z\d]*)-[a-z\d]+$/i;

const swept = new Set<string>();

const computer = () =>
  hostname()
    .replace(/[^a-z\d]/gi, "")
    .slice(-16);

/** The start of a temporary name that belongs to this process. Letters and digits must follow. */
export function ownedPrefix(): string {
  return `tmp-modmend-${process.pid}-${computer()}-`;
}

/** Deletes the temporary files and folders that an ended process left in a folder. It looks at each folder once. */
export function removeAbandoned(folder = tmpdir()): void {
  if (swept.has(folder)) return;
  swept.add(folder);
  attempt(() => {
    for (const entry of readdirSync(folder)) {
      const [, pid, host] = OWNED.exec(entry) ?? [];
      if (pid && host === computer() && hasEnded(Number(pid))) removeQuietly(join(folder, entry));
    }
  });
}

/** Makes a folder for the caller to remove. If this process is killed first, a later one removes it. */
export function temporaryFolder(parent = tmpdir()): string {
  removeAbandoned(parent);
  return mkdtempSync(join(parent, ownedPrefix()));
}

/** Deletes a temporary file or folder. What Windows still holds open is left for a later run. */
export function removeQuietly(path: string): void {
  attempt(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
}

/** Whether no process has this id. */
export function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "ESRCH";
  }
}

/** Runs a step whose failure must not hide the outcome of the work around it, and gives `undefined` for one. */
export function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
