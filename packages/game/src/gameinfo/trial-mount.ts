import { encodeKv1 } from "@modmend/kv1";
import { blockLines, blockRemoval, type OwnBlock } from "./own-block.js";
import { GAME_MOUNT, type GameinfoOptions, OVERLAY_MOUNT, type SearchPath, SearchPaths } from "./search-paths.js";

/** The folder, below `citadel`, that holds links to the mods on trial. */
export const TRIAL_FOLDER = "modmend_trial";

const BLOCK: OwnBlock = { name: "modmend trial", owns: (folder) => folder.startsWith(`citadel/${TRIAL_FOLDER}/`) };
// The line stays in the file behind this mark, so nothing else is needed to bring it back.
const SUSPENDED = "// modmend trial, off: ";

/** What {@link mountTrial} loads. */
export interface Trial {
  /** Folders within {@link TRIAL_FOLDER}, relative to `citadel` and in load order. */
  folders: readonly string[];
  /** Whether the language line is suspended too, because its folder holds a mod. */
  withoutLanguage: boolean;
}

/** Turns every line that loads mods into a comment, and mounts the trial's folders in their place. */
export function mountTrial(bytes: Uint8Array, trial: Trial, options: GameinfoOptions = {}): Uint8Array {
  const own = withoutTrial(SearchPaths.parse(bytes, options));
  const lines = [...modLines(own), ...(trial.withoutLanguage && own.language ? [own.language] : [])];
  let { text } = own.document;
  for (const { start, end } of [...new Set(lines.map(({ entry }) => entry))].sort((a, b) => b.start - a.start)) {
    const sharesLine = !/^[ \t]*(\/\/|[\r\n])/.test(text.slice(end));
    const before = /[^\s]/.test(text[start - 1] ?? "") ? " " : "";
    text = `${text.slice(0, start)}${before}${SUSPENDED}${text.slice(start, end)}${sharesLine ? "\r\n" : ""}${text.slice(end)}`;
  }
  const paths = own.withText(text);
  if (trial.folders.length === 0) return encodeKv1(paths.document);
  const mounts = trial.folders.map((folder) => `${GAME_MOUNT}/${folder}`);
  return encodeKv1(paths.edit([{ insert: blockLines(BLOCK, mounts), before: paths.above(paths.game) }]).document);
}

/** Undoes {@link mountTrial}. */
export function unmountTrial(bytes: Uint8Array, options: GameinfoOptions = {}): Uint8Array {
  const paths = SearchPaths.parse(bytes, options);
  const own = withoutTrial(paths);
  return own === paths ? bytes : encodeKv1(own.document);
}

/** The mounts as the player has them. Without a trial, that is the same object. */
export function withoutTrial(paths: SearchPaths): SearchPaths {
  const rest = paths.edit(blockRemoval(BLOCK, paths));
  // A manager may have written a line again that it no longer found.
  const repeated = rest.comments.filter(({ start, end }) => {
    const line = rest.document.text.slice(start, end);
    const folder = line.startsWith(SUSPENDED) && SearchPaths.folderOf(line.slice(SUSPENDED.length));
    return [...rest.games, rest.language].some((live) => live?.folder === folder);
  });
  const kept = rest.edit(repeated.map((remove) => ({ remove })));
  return kept.withText(kept.document.text.replaceAll(SUSPENDED, ""));
}

/** The `Game` lines that load mods or another tool's files: all but the game's own and the overlay's. */
export function modLines({ games, game }: SearchPaths): SearchPath[] {
  return games.filter(({ entry, folder }) => {
    if (folder === OVERLAY_MOUNT || /^(citadel|core|citadel_lv)$|\*/.test(folder)) return false;
    return entry.start < game.entry.start || folder.startsWith(`${GAME_MOUNT}/`);
  });
}
