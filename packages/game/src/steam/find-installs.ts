import { join } from "node:path";
import { kv1Block, kv1Value } from "@modmend/kv1";
import { findPath } from "../disk/read.js";
import { GameError } from "../game-error.js";
import { type GameInstall, openInstall } from "../install.js";
import { type Machine, thisMachine } from "../machine/machine.js";
import { APP_ID, findSteamClients, localPath, pathKey, type SteamClient } from "./clients.js";
import { type Problem, readSteamFile, tolerate } from "./problems.js";

/** The result of looking for the game. */
export interface InstallSearch {
  /** Every install, each once. Those that Steam has a manifest for come first. */
  installs: GameInstall[];
  /** Places that may hold the game but could not be used, to show when none was found. */
  problems: Problem[];
}

/** Looks for the game in every library of every Steam on the machine. Never throws for what it finds on disk. */
export function findInstalls(machine: Machine = thisMachine()): InstallSearch {
  const problems: Problem[] = [];
  const found = findSteamClients(machine, problems).flatMap((steam) =>
    librariesOf(steam, problems).flatMap(({ path, listsGame }) => {
      const result = tolerate(problems, () => {
        const library = localPath(path, steam, machine);
        const result = library === undefined ? undefined : installIn(library, machine, problems);
        if (result || !listsGame) return result;
        const message = `Steam lists Deadlock in ${path}, but it is not there. Is that drive connected?`;
        throw new GameError("not-found", path, message);
      });
      return result ? { ...result, install: { ...result.install, steam } } : [];
    }),
  );
  const installs = found.sort((a, b) => Number(b.hasManifest) - Number(a.hasManifest)).map(({ install }) => install);
  const keys = installs.map(({ root }) => pathKey(root, machine));
  return { installs: installs.filter(({ root }, index) => keys.indexOf(pathKey(root, machine)) === index), problems };
}

/** The install at a typed path or, without one, the first that Steam knows. Throws a {@link GameError} that says why not. */
export function locateInstall(typedPath?: string, machine: Machine = thisMachine()): GameInstall {
  if (typedPath !== undefined) return openInstall(typedPath, machine);
  const { installs, problems } = findInstalls(machine);
  if (installs[0]) return installs[0];
  const code = problems.some((problem) => problem.code === "not-readable") ? "not-readable" : "not-found";
  const sentences = ["Deadlock was not found through Steam.", ...problems.map(({ message }) => message)];
  throw new GameError(code, machine.home, sentences.join(" "));
}

/** Where the game would be in each of Steam's libraries, whether or not it is there now. */
export function libraryPlaces(machine: Machine): string[] {
  return findSteamClients(machine, []).flatMap((steam) =>
    librariesOf(steam, []).flatMap(({ path }) => {
      const library = tolerate([], () => localPath(path, steam, machine));
      return library === undefined ? [] : join(library, "steamapps/common/Deadlock");
    }),
  );
}

function librariesOf(steam: SteamClient, problems: Problem[]) {
  const entries = ["steamapps/libraryfolders.vdf", "config/libraryfolders.vdf"].flatMap(
    (file) => kv1Block(readSteamFile(steam.root, file, problems), "libraryfolders")?.entries ?? [],
  );
  const listed = entries.flatMap((entry) => {
    if (!/^\d+$/.test(entry.key)) return [];
    // Before mid-2021 an entry was the path itself.
    if (entry.kind === "pair") return { path: entry.value, listsGame: false };
    const path = kv1Value(entry, "path");
    return path ? { path, listsGame: kv1Value(entry, "apps", APP_ID) !== undefined } : [];
  });
  // A sandboxed Steam writes its own folder as it sees it, so the root is always tried by its real path too.
  return [{ path: steam.root, listsGame: false }, ...listed];
}

function installIn(library: string, machine: Machine, problems: Problem[]) {
  const manifest = readSteamFile(library, `steamapps/appmanifest_${APP_ID}.acf`, problems);
  const folder = findPath(
    library,
    join("steamapps/common", kv1Value(manifest, "AppState", "installdir") || "Deadlock"),
  );
  // Uninstalling or moving the game leaves its addons behind, which is no install and no problem.
  if (!folder || (!manifest && !findPath(folder, "game/citadel/gameinfo.gi"))) return undefined;
  return { install: openInstall(folder, machine), hasManifest: manifest !== undefined };
}
