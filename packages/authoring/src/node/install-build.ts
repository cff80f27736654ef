import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { sha256Hex } from "@modmend/binary";
import { addDownload, listing } from "@modmend/library/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import { readInventory } from "@modmend/overlay/node/internal";
import type { TaskOptions } from "@modmend/plan/internal";
import type { VpkFiles } from "@modmend/vpk";
import { writeVpkFile } from "@modmend/vpk/node";
import { realPath } from "./output-paths.js";

/**
 * Puts a build in the library. It is added from a file of ours that only this folder's builds go to, so the library's
 * record of where a mod came from says which one to replace.
 */
export async function installBuild(
  install: Install,
  entries: VpkFiles,
  { source, out, name, signal, onProgress }: TaskOptions & { source: string; out?: string | undefined; name: string },
) {
  const folder = join(install.stateFolder, "builds");
  const input = join(folder, `${sha256Hex(realPath(source)).slice(0, 16)}.vpk`);
  mkdirSync(folder, { recursive: true });
  await writeVpkFile(input, entries);
  const { mods } = listing(await readInventory(install));
  const own = mods.find((mod) => mod.source === input);
  const earlier = own ?? mods.find((mod) => out !== undefined && mod.source === resolve(out));
  const replacing = earlier ? { replace: earlier.id, discardReplaced: earlier === own } : { name };
  const {
    affected: [mod],
    notes,
  } = await addDownload(install, { input, signal, onProgress, ...replacing });
  return { mod: mod && { id: mod.id, name: mod.name }, notes };
}
