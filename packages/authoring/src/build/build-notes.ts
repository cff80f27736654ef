import type { FileSet } from "@modmend/binary";
import type { Variant } from "@modmend/download";
import type { Note } from "@modmend/plan";
import { listed } from "@modmend/plan/internal";
import type { BuiltVariant } from "@modmend/source/internal";

/** What an author may not expect of a build. */
export function buildNotes(folder: Variant, { compiled, nameOf }: BuiltVariant, game: FileSet | undefined): Note[] {
  const notes: Note[] = [];
  const replaced = [...compiled.keys()].filter((path) => folder.files.has(path));
  if (replaced.length > 0) {
    const message = `The folder has both the source and the compiled form of ${listed(replaced, { most: 5 })}. The source is used.`;
    notes.push({ code: "compiled-replaced", message });
  }
  for (const [path, { sources }] of compiled) {
    // Most of the game's pictures were made from Photoshop files, and their names say so.
    const meant = [path.replace(/_png(?=\.vtex_c$)/, "_psd"), path.replace(/_png(?=\.vtex_c$)/, "")].find((it) =>
      game?.has(it),
    );
    if (!meant || game?.has(path)) continue;
    const message = `${nameOf(sources[0])} makes ${path}. To replace the game's ${meant}, name it ${meant.replace(/_c$/, ".png")}.`;
    notes.push({ code: "texture-name", message });
  }
  if (!game) {
    const message = "No game was found, so the mod was not compared with it, and no edit list was made.";
    notes.push({ code: "no-game", message, next: { action: "setOption", args: { option: "game" } } });
  }
  return notes;
}
