// On Windows, virus scanners and indexers hold a fresh file for a moment.
const LOCK_CODES: readonly unknown[] = ["EBUSY", "EPERM", "EACCES"];
const RETRIES = 5;
const PAUSE_MS = 150;

/** Runs a file operation, and tries again for up to 750 ms while another program has the file locked. */
export function retryWhileLocked<T>(operation: () => T): T {
  for (let retries = 0; ; retries++) {
    try {
      return operation();
    } catch (error) {
      if (retries === RETRIES || !LOCK_CODES.includes((error as NodeJS.ErrnoException | undefined)?.code)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
