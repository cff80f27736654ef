import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { listProcesses } from "./process-list.js";

/**
 * What tells a process from a later one with the same id, whatever the clock says: on Linux its boot and its start
 * time, and elsewhere its program's name. `undefined` when that cannot be seen.
 */
export function processMark(pid: number): string | undefined {
  if (process.platform !== "linux") {
    const program = pid === process.pid ? process.execPath : listProcesses()?.find((it) => it.pid === pid)?.command[0];
    return program && basename(program).toLowerCase();
  }
  try {
    // The name in parentheses may hold anything. The start time is the twentieth field after it.
    const started = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ")[19];
    return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${started}`;
  } catch {
    return undefined;
  }
}
