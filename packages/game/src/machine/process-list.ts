import { readdirSync, readFileSync } from "node:fs";
import { attempt } from "@modmend/binary/node/internal";
import { outputOf, windowsTool } from "./system-tool.js";

/** A running process. */
export interface ProcessEntry {
  /** Its id. */
  readonly pid: number;
  /** Its parent's id, where the system tells. */
  readonly parent?: number | undefined;
  /** The program and its arguments, or just the program where the system tells no more. */
  readonly command: readonly string[];
}

export function listProcesses(): ProcessEntry[] | undefined {
  if (process.platform === "linux") return readProcFolder();
  const found =
    process.platform === "win32"
      ? parseTasklist(outputOf(windowsTool("tasklist.exe"), ["/FO", "CSV", "/NH"]) ?? "")
      : parsePs(outputOf("/bin/ps", ["-axo", "pid=,ppid=,comm="]) ?? "");
  return found.length > 0 ? found : undefined;
}

export function parseTasklist(output: string): ProcessEntry[] {
  // Wine's prints UTF-16. The names that matter are ASCII.
  return [...output.replaceAll("\0", "").matchAll(/^"([^"]+)","(\d+)"/gm)].map(([, name = "", pid]) => ({
    pid: Number(pid),
    command: [name],
  }));
}

export function parsePs(output: string): ProcessEntry[] {
  return [...output.matchAll(/^ *(\d+) +(\d+) +(.+)$/gm)].map(([, pid, parent, program = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command: [program],
  }));
}

function readProcFolder(): ProcessEntry[] | undefined {
  const pids = attempt(() => readdirSync("/proc"))?.filter((name) => /^\d+$/.test(name));
  return pids?.map((pid) => ({
    pid: Number(pid),
    command: readProcFile(pid, "cmdline").split("\0"),
    // Read on demand, since only our own ancestry is ever followed. The name in parentheses may hold anything.
    get parent() {
      return Number(/.*\) \S+ (\d+)/s.exec(readProcFile(pid, "stat"))?.[1]) || undefined;
    },
  }));
}

function readProcFile(pid: string, name: string): string {
  // A process can end, or be hidden by a sandbox, between the listing and the read.
  return attempt(() => readFileSync(`/proc/${pid}/${name}`, "utf8")) ?? "";
}
