import process from "node:process";
import { fileURLToPath } from "node:url";
import { sha256Hex } from "@modmend/binary";
import { compileFiles } from "@modmend/fixtures";
import { launch } from "../launch/index.js";

const GAME = fileURLToPath(new URL("crashing-game.mjs", import.meta.url));

/** A fault that strikes when the game loads all of these files. Without a message it is an access violation. */
export function fault(files, message = undefined) {
  const hashes = Object.entries(files).map(([path, content]) => [path, sha256Hex(content)]);
  return { files: Object.fromEntries(hashes), message };
}

export const gameCommand = (root, faults, ...args) => [process.execPath, GAME, root, JSON.stringify(faults), ...args];

/** Presses Play on a game with some faults planted. */
export const play = (options, faults = [], ...args) =>
  launch({ ...options, command: gameCommand(options.game, faults, ...args) });

export const titled = (title, files) => ({ ...files, "addoninfo.txt": `"AddonInfo" { addontitle "${title}" }` });

export const layout = (name, ...ids) =>
  compileFiles({
    [`panorama/layout/${name}.xml`]: `<root><Panel>${ids.map((id) => `<Panel id="${id}" />`).join("")}</Panel></root>`,
  });

export const codesOf = ({ notes }) => notes.map(({ code }) => code);
