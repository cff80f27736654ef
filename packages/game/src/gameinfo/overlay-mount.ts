import { encodeKv1 } from "@modmend/kv1";
import { blockLines, blockRemoval, type OwnBlock } from "./own-block.js";
import { GAME_MOUNT, type GameinfoOptions, OVERLAY_MOUNT, SearchPaths } from "./search-paths.js";

const BLOCK: OwnBlock = { name: "modmend", owns: (folder) => folder === OVERLAY_MOUNT };

/** How {@link mountOverlay} places our block. */
export interface MountOverlayOptions extends GameinfoOptions {
  /** Also goes above the language line, which otherwise wins. For a game with a mod in its language folder. */
  aboveLanguage?: boolean | undefined;
}

/** Puts our block above every other `Game` line, moving it if it is lower down. No other byte changes. */
export function mountOverlay(bytes: Uint8Array, options: MountOverlayOptions = {}): Uint8Array {
  const topOf = ({ games: [first], language }: SearchPaths) =>
    options.aboveLanguage && language && language.entry.start < first.entry.start ? language : first;
  const paths = SearchPaths.parse(bytes, options);
  if (topOf(paths).folder === OVERLAY_MOUNT && paths.unassignedRoles().length === 0) return bytes;
  const without = paths.edit(blockRemoval(BLOCK, paths));
  const insertion = { insert: blockLines(BLOCK, [OVERLAY_MOUNT]), before: without.above(topOf(without)) };
  return encodeKv1(without.edit([insertion]).document);
}

/**
 * Takes our block out. Its `Mod` and `Write` lines stay when a mod folder is then first and nothing else supplies
 * them, because the game would not start without. Lines that others put inside the block stay too.
 */
export function unmountOverlay(bytes: Uint8Array, options: GameinfoOptions = {}): Uint8Array {
  const paths = SearchPaths.parse(bytes, options);
  const without = paths.edit(blockRemoval(BLOCK, paths));
  const needed = without.games[0].folder === GAME_MOUNT ? [] : without.unassignedRoles();
  return encodeKv1((needed.length === 0 ? without : paths.edit(blockRemoval(BLOCK, paths, needed))).document);
}
