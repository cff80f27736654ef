import type { Kv1Edit, Kv1Token } from "@modmend/kv1";
import { GAME_MOUNT, type SearchPath, type SearchPaths } from "./search-paths.js";

/** Lines of ours between two comments: some `Game` lines, and the `Mod` and `Write` lines that they make necessary. */
export interface OwnBlock {
  readonly name: string;
  /** Our lines are known by their folders, since comments can be lost. */
  owns(folder: string): boolean;
}

// Managers edit this file with plain text searches: no quotes, braces or conditions, and not the block's own name.
export function blockLines({ name }: OwnBlock, folders: readonly string[]): string[] {
  const games = folders.map((folder) => `Game\t\t${folder}`);
  return [`// ${name} - Start`, ...games, "Mod\t\tcitadel", "Write\t\tcitadel", `// ${name} - End`];
}

/** The edits that take a block out. Lines that others put inside it stay. */
export function blockRemoval(block: OwnBlock, paths: SearchPaths, keptRoles: readonly string[] = []): Kv1Edit[] {
  const marker = new RegExp(`^\\s*${block.name}\\s*-\\s*(start|end)\\s*$`, "i");
  const markers = paths.comments.filter(({ text }) => marker.test(text));
  const edits = paths.lines.flatMap((line): Kv1Edit | [] => {
    if (block.owns(line.folder)) {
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
  return /end\s*$/i.test(markers[next]?.text ?? "") && /start\s*$/i.test(markers[next - 1]?.text ?? "");
}
