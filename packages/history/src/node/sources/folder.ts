import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { decodeText, FormatError, normalizePath } from "@modmend/binary";
import { buildOf } from "../../game-tracking.js";
import { gamePathOf, oneCopy, type PathCopies, type Source, type Wanted } from "./source.js";
import { readTar, TAR_NAME } from "./tar.js";

/** Where `steam.inf` can be within one build's folder. */
const CITADEL_FOLDERS = ["", "citadel", join("game", "citadel")];

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
const numberIn = (path: string) => /^(?:build[-_ ]?)?(\d+)(?:\.t|$)/i.exec(basename(path))?.[1];
const citadelOf = (folder: string) =>
  CITADEL_FOLDERS.map((inner) => join(folder, inner)).find((it) => existsSync(join(it, "steam.inf")));

/** One build, a folder of builds (directly or under `builds`), and any per-file archives that its `index.json` names. */
export async function openFolder(path: string, wanted: Wanted): Promise<Source> {
  const isOneBuild = !isFolder(path) || citadelOf(path) !== undefined;
  const parents = isOneBuild ? [] : [path, join(path, "builds")].filter(isFolder);
  const builds = isOneBuild
    ? [path]
    : parents.flatMap((parent) =>
        readdirSync(parent)
          .sort()
          .map((name) => join(parent, name)),
      );
  const paths = isOneBuild ? [] : indexedArchives(path, wanted);
  const unreadable: { file: string; reason: string }[] = [];
  for (const build of builds) {
    try {
      const found = isFolder(build)
        ? await unpackedBuild(build, wanted)
        : TAR_NAME.test(build)
          ? archivedBuild(build, wanted)
          : [];
      for (const copies of found) paths.push(copies);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      unreadable.push({ file: build, reason: error.reason });
    }
  }
  return { paths, unreadable };
}

async function unpackedBuild(folder: string, wanted: Wanted): Promise<PathCopies[]> {
  const citadel = citadelOf(folder);
  const build = (citadel && buildOf(readFileSync(join(citadel, "steam.inf")))) ?? numberIn(folder);
  if (!build) return [];
  const root = citadel ?? folder;
  const packed = existsSync(join(root, "pak01_dir.vpk")) ? await wanted.openPacked?.(root) : undefined;
  if (packed)
    return packed
      .paths()
      .filter(wanted.tracks)
      .map((path) => oneCopy({ build, path, read: () => packed.read(path) }));
  return filesUnder(root, "")
    .map((name) => ({ build, path: gamePathOf(name), read: () => readFile(join(root, name)) }))
    .filter(({ path }) => wanted.tracks(path))
    .map(oneCopy);
}

/** Links to folders are not followed, and neither are the folders of mods, whose files are not the game's. */
function filesUnder(root: string, inner: string): string[] {
  return readdirSync(join(root, inner), { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return /^(?:addons|\.)/i.test(entry.name) ? [] : filesUnder(root, join(inner, entry.name));
    return entry.isFile() ? [join(inner, entry.name)] : [];
  });
}

function archivedBuild(file: string, wanted: Wanted): PathCopies[] {
  const members = readTar(file);
  const steamInf = members
    .filter(({ name }) => /(?:^|\/)steam\.inf$/i.test(name))
    .sort((a, b) => a.name.length - b.name.length)[0];
  const build = (steamInf && buildOf(steamInf.bytes)) ?? numberIn(file);
  if (!build)
    throw new FormatError("no-builds", { file, reason: "it has no steam.inf, and its name is not a build number" });
  const prefix = steamInf?.name.slice(0, -"steam.inf".length) ?? "";
  return members
    .filter(({ name }) => name.startsWith(prefix))
    .map(({ name, bytes }) => ({ build, path: gamePathOf(name.slice(prefix.length)), read: async () => bytes }))
    .filter(({ path }) => wanted.tracks(path))
    .map(oneCopy);
}

/** `index.json` has `series`: for each path, an `archive` whose members are named for the build that introduced them. */
function indexedArchives(folder: string, wanted: Wanted): PathCopies[] {
  const file = join(folder, "index.json");
  if (!existsSync(file)) return [];
  let series: Record<string, { archive?: unknown } | null>;
  try {
    series = JSON.parse(decodeText(readFileSync(file)).text)?.series ?? {};
  } catch (cause) {
    throw new FormatError("damaged-index", {
      file,
      reason: "it is not JSON; restore it, or remove it to import the whole builds only",
      cause,
    });
  }
  return Object.entries(series).flatMap(([name, entry]) => {
    const path = normalizePath(name);
    const archive = entry?.archive;
    if (typeof archive !== "string" || !wanted.tracks(path)) return [];
    const files = () =>
      readTar(join(folder, archive)).flatMap(({ name, bytes }) => {
        const build = /^\d+/.exec(basename(name))?.[0];
        return build ? [{ build, path, read: async () => bytes }] : [];
      });
    return [{ path, files }];
  });
}
