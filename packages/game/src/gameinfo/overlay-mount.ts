import { encodeKv1, type Kv1Edit, type Kv1Token } from "@modmend/kv1";
import { GAME_MOUNT, type GameinfoOptions, OVERLAY_MOUNT, type SearchPath, SearchPaths } from "./search-paths.js";

// Managers edit this file with plain text searches: no quotes, braces or conditions, and not the block's own name.
const BLOCK = [
  "// modmend - Start",
  `Game\t\t${OVERLAY_MOUNT}`,
  "Mod\t\tcitadel",
  "Write\t\tcitadel",
  "// modmend - End",
];
const START = /^\s*modmend\s*-\s*start\s*$/i;
const END = /^\s*modmend\s*-\s*end\s*$/i;

/** Puts our block above every other `Game` line, moving it if it is lower down. No other byte changes. */
export function mountOverlay(bytes: Uint8Array, options: GameinfoOptions = {}): Uint8Array {
  const paths = SearchPaths.parse(bytes, options);
  if (paths.games[0].folder === OVERLAY_MOUNT && paths.unassignedRoles().length === 0) return bytes;
  const without = paths.edit(removal(paths, []));
  return encodeKv1(without.edit([{ insert: BLOCK, before: without.above(without.games[0]) }]).document);
}

/**
 * Takes our block out. Its `Mod` and `Write` lines stay when a mod folder is then first and nothing else supplies
 * them, because the game would not start without. Lines that others put inside the block stay too.
 */
export function unmountOverlay(bytes: Uint8Array, options: GameinfoOptions = {}): Uint8Array {
  const paths = SearchPaths.parse(bytes, options);
  const without = paths.edit(removal(paths, []));
  const needed = without.games[0].folder === GAME_MOUNT ? [] : without.unassignedRoles();
  return encodeKv1((needed.length === 0 ? without : paths.edit(removal(paths, needed))).document);
}

function removal(paths: SearchPaths, keptRoles: readonly string[]): Kv1Edit[] {
  const markers = paths.comments.filter(({ text }) => START.test(text) || END.test(text));
  const edits = paths.lines.flatMap((line): Kv1Edit | [] => {
    // Our line is known by its path, since comments can be lost.
    if (line.folder === OVERLAY_MOUNT) {
      // A manager that finds no Mod or Write line points its own at the first Game folder.
      return line.roles.includes("game") ? { remove: line.entry } : { set: line.entry, value: GAME_MOUNT };
    }
    const isOurs = line.folder === GAME_MOUNT && /^(mod|write)$/i.test(line.entry.key) && isFenced(line, markers);
    return isOurs && !keptRoles.some((role) => line.roles.includes(role.toLowerCase())) ? { remove: line.entry } : [];
  });
  const removedLines = new Set(edits.map((edit) => ("remove" in edit ? edit.remove.line : 0)));
  return [...edits, ...markers.filter(({ line }) => !removedLines.has(line)).map((remove) => ({ remove }))];
}

function isFenced({ entry }: SearchPath, markers: readonly Kv1Token[]): boolean {
  const next = markers.findIndex(({ start }) => start > entry.start);
  return END.test(markers[next]?.text ?? "") && START.test(markers[next - 1]?.text ?? "");
}
