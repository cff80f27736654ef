import { basename, dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launcher } from "@modmend/toolkit/node";

/** This very program, as something that `setup` can copy. The command that started it may be a link or a copy's entry. */
export function thisLauncher(): Launcher {
  if (process.getBuiltinModule("node:sea")?.isSea()) return { executable: process.execPath };
  const file = fileURLToPath(import.meta.url);
  const folder = dirname(file);
  const root = ["chunks", "commands"].includes(basename(folder)) ? dirname(folder) : folder;
  return { node: process.execPath, script: join(root, `modmend${extname(file)}`) };
}
