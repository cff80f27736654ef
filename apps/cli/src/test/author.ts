import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeInstall } from "@modmend/fixtures/node";
import { modmend } from "./run.js";
import { scratchFolder } from "./sample.js";

/** A game, a folder to work in beside it, and ways to save files there and to run commands. */
export async function workshop(game) {
  const folder = scratchFolder();
  const install = await writeInstall(game, { folder: join(folder, "Deadlock") });
  const at = (...parts) => join(folder, ...parts);
  const run = (...args) => modmend(["--game", install.root, "--state", at("state"), ...args]);
  const save = (name, bytes) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), bytes);
    return at(name);
  };
  return { install, at, save, run, json: (...args) => run(...args, "--json") };
}
