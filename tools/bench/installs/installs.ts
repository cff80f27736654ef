import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeInstall } from "@modmend/fixtures/node";
import { writeVpkFile } from "@modmend/vpk/node";
import { standardGame } from "./game.js";
import { type ModFiles, mediaModOf, standardMods, tableMod } from "./mods.js";

const SLOTS_IN_A_FOLDER = 99;
const CACHE = join(tmpdir(), `modmend-bench-installs-${process.getuid?.() ?? "cache"}`);

const LIBRARIES = {
  standard: () => standardMods(1),
  tenfold: () => standardMods(10),
  tables: async () => [tableMod()],
  smallMod: async () => [await mediaModOf(2 ** 20)],
  hugeMod: async () => [await mediaModOf(2 * 2 ** 30)],
};

export type Library = keyof typeof LIBRARIES;

/** The standard game with one library installed. It is kept between runs, so it must not be changed. */
export async function sharedInstall(library: Library): Promise<string> {
  const folder = join(cacheFolder(), library);
  if (existsSync(folder)) return folder;
  const staged = `${folder}.partial`;
  rmSync(staged, { recursive: true, force: true });
  await write(staged, await LIBRARIES[library]());
  renameSync(staged, folder);
  return folder;
}

/** A copy of {@link sharedInstall} to change. */
export async function ownInstall(library: Library): Promise<string> {
  const folder = scratchFolder();
  cpSync(await sharedInstall(library), folder, { recursive: true });
  return folder;
}

/** An empty folder that lasts until this process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "modmend-bench-"));
  scratch.push(folder);
  return folder;
}

const scratch: string[] = [];
process.once("exit", () => {
  for (const folder of scratch) rmSync(folder, { recursive: true, force: true });
});

async function write(folder: string, mods: readonly ModFiles[]): Promise<void> {
  const addons = (index: number) => `citadel/addons${Math.floor(index / SLOTS_IN_A_FOLDER) || ""}`;
  await writeInstall(standardGame(), { folder, mounts: [...new Set(mods.map((_, index) => addons(index)))] });
  for (const [index, files] of mods.entries()) {
    const slot = String((index % SLOTS_IN_A_FOLDER) + 1).padStart(2, "0");
    await writeVpkFile(join(folder, "game", addons(index), `pak${slot}_dir.vpk`), files);
  }
}

/** One folder for each state of the recipes. Earlier ones are deleted, since each takes 3.5 GB. */
function cacheFolder(): string {
  const hash = createHash("sha256");
  for (const recipe of ["game.ts", "mods.ts"]) hash.update(readFileSync(new URL(recipe, import.meta.url)));
  const current = hash.digest("hex").slice(0, 12);
  mkdirSync(CACHE, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(CACHE)) if (name !== current) rmSync(join(CACHE, name), { recursive: true });
  return join(CACHE, current);
}
