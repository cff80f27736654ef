import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { writeInstall } from "@modmend/fixtures/node";
import { kv3ToJson } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { openVpkFile } from "@modmend/vpk/node";
import { onTestFinished } from "vitest";

/** Writes a game that is deleted after the test, with toolkit options that see nothing else of this machine. */
export async function setUpGame(game, { mods = [], ...where } = {}) {
  const install = await writeInstall(game, where);
  onTestFinished(() => install.remove());
  for (const [index, mod] of mods.entries()) await install.addMod(index + 1, mod);
  const machine = { home: install.root, env: {}, listProcesses: () => [] };
  return { install, options: { game: install.root, state: join(install.root, "state"), machine } };
}

export const overlayPath = (install) => join(install.citadel, "modmend", "pak01_dir.vpk");

/** The bytes of one file in the overlay, or `undefined` when it has none or there is no overlay. */
export async function overlayFile(install, path) {
  const overlay = existsSync(overlayPath(install)) ? await openVpkFile(overlayPath(install)) : undefined;
  return overlay?.has(path) ? overlay.read(path) : undefined;
}

export const tableJson = (bytes) => kv3ToJson(readResource(bytes).kv3("DATA"));

/** The hash of every file and the target of every link in a folder. */
export function folderContent(root, folder = root) {
  const entries = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return { [relative(root, path)]: "folder", ...folderContent(root, path) };
    const content = entry.isSymbolicLink()
      ? readlinkSync(path)
      : createHash("sha256").update(readFileSync(path)).digest("hex");
    return { [relative(root, path)]: content };
  });
  return Object.assign({}, ...entries);
}
