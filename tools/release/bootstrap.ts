// The entry of the single-file executables. Node can embed only one script, while the CLI has lazy chunks,
// workers and a replaceable 7-Zip. So the executable carries the CLI's ordinary build, and runs it from the cache folder.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getAsset } from "node:sea";
import envPaths from "env-paths";
import { type Program, unpack } from "./unpack.js";

declare const PROGRAM: Omit<Program, "read">;

const program: Program = { ...PROGRAM, read: (path) => new Uint8Array(getAsset(path)) };

function unpackSomewhere(): string {
  try {
    return unpack(program, envPaths("modmend", { suffix: "" }).cache);
  } catch {
    const root = mkdtempSync(join(tmpdir(), "modmend-"));
    process.on("exit", () => rmSync(root, { recursive: true, force: true }));
    return unpack(program, root);
  }
}

async function start(): Promise<void> {
  if (process.argv.length <= 2) process.argv.push("app");
  const entry = join(unpackSomewhere(), "modmend.js");
  await createRequire(entry)(entry).finished;
}

/** Steam runs the game through this program, and a full disk must not keep anybody from playing. */
function startGameAnyway(error: Error): void {
  console.error(`modmend could not be loaded (${error.message}). Check that the disk has free space.`);
  const [game, ...args] = process.argv.includes("--") ? process.argv.slice(process.argv.indexOf("--") + 1) : [];
  const { spawn } = process.getBuiltinModule("node:child_process");
  process.exitCode = 2;
  if (!game) return;
  // On Windows, a child that is not detached ends with us.
  spawn(game, args, { stdio: "inherit", detached: process.platform === "win32" })
    .on("error", ({ message }) => console.error(message))
    .on("exit", (code) => process.exit(code ?? 1));
}

start().catch(startGameAnyway);
