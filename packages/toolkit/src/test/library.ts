import { Buffer } from "node:buffer";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { crc32, encodeUtf8 } from "@modmend/binary";
import { packMod } from "@modmend/fixtures";
import { sampleGame, tableMod } from "@modmend/fixtures/demo";
import { writeInstall } from "@modmend/fixtures/node";
import { check, listMods } from "../node/index.js";
import { scratchFolder } from "./sample.js";

/** An unmodded game, with a place for downloads. With `history`, it has seen the builds that table mods are made on. */
export async function unmoddedGame({ history = false } = {}) {
  const home = scratchFolder();
  const install = await writeInstall(sampleGame(history ? 0 : 2), { folder: join(home, "Deadlock"), mounts: [] });
  const options = {
    game: install.root,
    state: join(home, "state"),
    machine: { home, env: {}, listProcesses: () => [] },
  };
  for (const patch of history ? [1, 2] : []) {
    await check(options);
    await install.patch(sampleGame(patch));
  }
  const download = (name, bytes) => {
    const path = join(home, "Downloads", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
    return path;
  };
  return { home, install, options, download, inGame: (path) => join(install.citadel, path) };
}

/** A VPK of one sound. Two of them overlap when they have the same `path`. */
export const soundVpk = (text, path = text) => packMod({ [`sounds/${path}.vsnd_c`]: text.repeat(20) });

export const knightVpk = (title, health) => packMod(tableMod(title, { knight: { EMaxHealth: health } }));

/** The directory file and the one data file of a split VPK. */
export function splitVpk(name) {
  const data = encodeUtf8(name.repeat(20));
  const entry = Buffer.alloc(18);
  entry.writeUInt32LE(crc32(data) >>> 0, 0);
  entry.writeUInt32LE(data.length, 12);
  entry.writeUInt16LE(0xffff, 16);
  const tree = Buffer.concat([Buffer.from(`vsnd_c\0sounds\0${name}\0`), entry, Buffer.alloc(3)]);
  const header = Buffer.alloc(12);
  for (const [index, value] of [0x55aa1234, 1, tree.length].entries()) header.writeUInt32LE(value, 4 * index);
  return { "pak07_dir.vpk": Buffer.concat([header, tree]), "pak07_000.vpk": data };
}

/** Each mod's name with its files, the enabled ones first and in load order. */
export const arrangement = async (options) =>
  (await listMods(options)).mods.map(({ name, files }) => [name, ...files].join(" "));
