import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readFolder, writeInstall } from "@modmend/fixtures/node";
import { writeTree } from "@modmend/fixtures/steam";
import { writeVpkFile } from "@modmend/vpk/node";
import { STANDARD_BUILD, standardGame } from "./game.js";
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

/** The standard game at a build, with no mod. It is kept between runs, so it must not be changed. */
export function keptGame(build: number): Promise<string> {
  return kept(String(build), (folder) => writeInstall(standardGame(build), { folder }));
}

/** A new install of the standard game with one library. */
export async function standardInstall(library: Library, build = STANDARD_BUILD): Promise<string> {
  const folder = scratchFolder();
  cpSync(await keptGame(build), folder, { recursive: true });
  cpSync(await kept(library, async (staged) => writeMods(staged, await LIBRARIES[library]())), folder, {
    recursive: true,
  });
  mountMods(folder);
  return folder;
}

/** Brings an install to another build as Steam does, by replacing only the files that differ. */
export async function patch(install: string, build: number): Promise<void> {
  for (const [path, bytes] of Object.entries(readFolder(await keptGame(build)))) {
    const file = join(install, path);
    const isCurrent = path.endsWith("gameinfo.gi") || (existsSync(file) && readFileSync(file).equals(bytes));
    if (!isCurrent) writeTree(install, { [path]: bytes });
  }
}

async function kept(name: string, write: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(cacheFolder(), name);
  if (existsSync(folder)) return folder;
  const staged = `${folder}.partial`;
  rmSync(staged, { recursive: true, force: true });
  await write(staged);
  renameSync(staged, folder);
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

export async function writeMods(install: string, mods: readonly ModFiles[]): Promise<void> {
  for (const [index, files] of mods.entries()) {
    const addons = join(install, "game", "citadel", `addons${Math.floor(index / SLOTS_IN_A_FOLDER) || ""}`);
    const slot = String((index % SLOTS_IN_A_FOLDER) + 1).padStart(2, "0");
    mkdirSync(addons, { recursive: true });
    await writeVpkFile(join(addons, `pak${slot}_dir.vpk`), files);
  }
}

/** Mounts the further addon folders after the first. */
export function mountMods(install: string): void {
  const citadel = join(install, "game", "citadel");
  const folders = readdirSync(citadel).filter((name) => /^addons\d*$/.test(name));
  const lines = (line: string) => folders.map((_, index) => line.replace("addons", `addons${index || ""}`)).join("");
  const file = join(citadel, "gameinfo.gi");
  writeFileSync(file, readFileSync(file, "utf8").replace(/^.*citadel\/addons.*\r?\n/m, lines));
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
