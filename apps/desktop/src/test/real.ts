import { readdirSync } from "node:fs";
import { join } from "node:path";
import { withGameFiles } from "@modmend/fixtures";
import { corpusPath, readCorpus } from "@modmend/fixtures/corpus";
import { snapshot, writeInstall } from "@modmend/fixtures/node";
import { writeSteamLibrary } from "@modmend/fixtures/steam";
import { firstRun, renameMod } from "@modmend/toolkit/node";
import { openPage } from "./browser.js";
import { gameAt, scratchFolder, serveGame } from "./sample.js";

/** What the real mods below touch. The rest of a build would only take time. */
const TOUCHED = /^scripts\/generic_data\.|hero_names_english|^soundevents\/damage\.|unit_status(_overlay)?\.(css|xml)$/;

export function realBuild(build, { also = /$^/, files = {} } = {}) {
  return withGameFiles(snapshot(build, { only: new RegExp(`${TOUCHED.source}|${also.source}`) }), { packed: files });
}

/** The VPK of one of the real mods, by its folder. */
export function realMod(name) {
  const folder = `deadlock/mods/${name}`;
  return readCorpus(
    folder,
    readdirSync(corpusPath(folder)).find((file) => file.endsWith(".vpk")),
  );
}

/** A real build in a Steam library, with mods copied in by hand. Those that are given as pairs get that name. */
export async function realGame(build, mods, { introduced = true } = {}) {
  const home = scratchFolder();
  const steam = join(home, ".local/share/Steam");
  const steamIs = (stateFlags) => writeSteamLibrary(steam, { stateFlags });
  const install = await writeInstall(build, { folder: steamIs(4) });
  const options = {
    game: install.root,
    state: join(home, "state"),
    machine: { home, env: {}, listProcesses: () => [] },
  };
  const named = mods.map((mod) => (Array.isArray(mod) ? mod : [undefined, mod]));
  for (const [index, [name, files]] of named.entries()) {
    const mod = await install.addMod(index + 1, files);
    if (name) await renameMod({ ...options, mod, name });
  }
  await firstRun({ ...options, finish: introduced });
  const game = gameAt(home, install, options);
  return {
    ...game,
    steam,
    steamIs,
    inGame: (path) => join(install.citadel, path),
    open: async () => openPage((await serveGame(game)).url),
  };
}
