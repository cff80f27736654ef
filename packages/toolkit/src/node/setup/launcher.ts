import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { createHasher, encodeUtf8 } from "@modmend/binary";
import { equalBytes, toHex } from "@modmend/binary/internal";
import { retryWhileLocked, writeAtomically } from "@modmend/binary/node";
import { replaceFile } from "@modmend/game/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import { LAUNCHER_FOLDER } from "@modmend/overlay/launch/internal";
import { ModmendError } from "@modmend/plan/internal";
import { entryScript } from "./entry-script.js";

/** The command line program: a single executable, or a built CommonJS script in its folder with the Node that runs it. */
export type Launcher = { executable: string } | { node: string; script: string };

/** A program and its first arguments. */
export type Command = [string, ...string[]];

export const WINDOWLESS = "modmend-launch.exe";
const ADDED_BY_US = ["package.json"];

/** Copies the launcher to a place that outlives downloads and package caches, and gives the command that runs it there. */
export function installLauncher({ stateRoot, machine }: Install, launcher: Launcher): Command {
  const folder = join(stateRoot, LAUNCHER_FOLDER);
  mkdirSync(folder, { recursive: true });
  if ("executable" in launcher) return [copyExecutable(resolve(launcher.executable), folder, machine.platform)];
  return [resolve(launcher.node), copyScript(resolve(launcher.script), folder)];
}

function copyExecutable(executable: string, folder: string, platform: string): string {
  const windowless = join(dirname(executable), WINDOWLESS);
  const source = platform === "win32" && existsSync(windowless) ? windowless : executable;
  const target = join(folder, source === windowless ? WINDOWLESS : platform === "win32" ? "modmend.exe" : "modmend");
  const bytes = readFileSync(source);
  for (const name of readdirSync(folder)) if (name.startsWith(`${basename(target)}.`)) discard(join(folder, name));
  if (!existsSync(target) || !equalBytes(bytes, readFileSync(target))) {
    const staged = `${target}.new`;
    writeAtomically(staged, bytes, { mode: 0o755 });
    swapIn(staged, target);
  }
  return target;
}

// Windows does not let a running program be replaced, but does let it be renamed.
function swapIn(staged: string, target: string): void {
  try {
    renameSync(staged, target);
  } catch (error) {
    if (!existsSync(target)) throw error;
    const retired = `${target}.old-${Date.now()}`;
    retryWhileLocked(() => renameSync(target, retired));
    try {
      retryWhileLocked(() => renameSync(staged, target));
    } catch (second) {
      renameSync(retired, target);
      throw second;
    }
  }
}

/** Each version has a folder of its own, since a running one loads its parts late. One small script names the newest. */
function copyScript(script: string, folder: string): string {
  if (!/\.c?js$/.test(script) || !existsSync(script)) {
    throw new ModmendError("not-built", `${script} is not a built launcher. Build modmend, and run the built one.`);
  }
  // A script without chunks is a whole program, and may lie among anybody's files.
  const isSplit = existsSync(join(dirname(script), "chunks"));
  const files = isSplit ? programFiles(dirname(script)) : [[basename(script), readFileSync(script)] as const];
  const hasher = createHasher("sha256");
  for (const [path, bytes] of files) {
    hasher.update(encodeUtf8(`${path}\0${bytes.length}\0`));
    hasher.update(bytes);
  }
  const version = `v-${toHex(hasher.digest()).slice(0, 12)}`;
  const added = { "package.json": '{ "type": "commonjs" }\n' };
  for (const [path, content] of [...files, ...Object.entries(added)]) {
    const target = join(folder, version, path);
    const bytes = Buffer.from(content);
    if (!existsSync(target) || !bytes.equals(readFileSync(target)))
      writeAtomically(target, bytes, { createFolder: true });
  }
  const entry = join(folder, "modmend.cjs");
  const previous = existsSync(entry) ? readFileSync(entry) : undefined;
  const next = encodeUtf8(entryScript(`./${version}/${basename(script)}`));
  if (previous && equalBytes(previous, next)) return entry;
  replaceFile(entry, next, { previous });
  const isInUse = (name: string) => name === version || previous?.includes(name);
  for (const name of readdirSync(folder)) if (name.startsWith("v-") && !isInUse(name)) discard(join(folder, name));
  return entry;
}

function programFiles(root: string, folder = root): [string, Uint8Array][] {
  return readdirSync(folder)
    .sort()
    .filter((name) => folder !== root || !ADDED_BY_US.includes(name))
    .flatMap((name): [string, Uint8Array][] => {
      const path = join(folder, name);
      return statSync(path).isDirectory() ? programFiles(root, path) : [[relative(root, path), readFileSync(path)]];
    });
}

function discard(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // It is still running, and a later setup removes it.
  }
}
