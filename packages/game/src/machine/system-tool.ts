import { spawnSync } from "node:child_process";
import { win32 } from "node:path";

/** A Windows tool by its full path, since Steam may have replaced `PATH` and the current folder is searched first. */
export function windowsTool(name: string): string {
  return win32.join(process.env.SystemRoot ?? "C:\\Windows", "System32", name);
}

/** What a program prints, or `undefined` when it fails. */
export function outputOf(program: string, args: readonly string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", windowsHide: true, timeout: 5000 });
  return status === 0 ? stdout : undefined;
}
