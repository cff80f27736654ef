import type { Note } from "@modmend/plan";
import type { Advice } from "@modmend/plan/internal";
import { action } from "@modmend/plan/internal";
import type { InstalledMod } from "./installed-mod.js";

/** The loaded mods that hold the very files of one that is off. A manager that loses track of a slot leaves these. */
export function loadedCopiesOf(mod: InstalledMod, mods: readonly InstalledMod[]): InstalledMod[] {
  if (mod.enabled) return [];
  const contents = mod.archives.filter(({ opens }) => opens).map(({ content }) => content);
  return mods.filter(({ archives }) =>
    archives.some((it) => it.position !== undefined && contents.includes(it.content)),
  );
}

/** The same mods, with each such copy marked. */
export function withCopiesMarked(mods: readonly InstalledMod[]): InstalledMod[] {
  const originals = new Map(mods.flatMap((mod) => loadedCopiesOf(mod, mods).map((copy) => [copy, mod.name] as const)));
  return mods.map((mod) => (originals.has(mod) ? { ...mod, copyOf: originals.get(mod) } : mod));
}

export function strayCopyNotes(mods: readonly InstalledMod[]): Note[] {
  return mods
    .filter(({ manager }) => manager)
    .flatMap((mod) =>
      loadedCopiesOf(mod, mods)
        .filter(({ manager }) => !manager)
        .map((copy) => {
          const { nextStep, next } = turnOff(copy, "that copy");
          return { code: "copy-still-loaded", message: `${aboutCopy(mod, copy)} ${nextStep}`, ...(next && { next }) };
        }),
    );
}

export function aboutCopy({ name, manager }: InstalledMod, copy: InstalledMod): string {
  const where = manager ? ` in ${manager}` : "";
  return `${name} is off${where}, but the game still loads an identical copy, ${copy.archives[0]?.label}.`;
}

/** How a player keeps the game from loading a mod. */
export function turnOff({ id, name, manager, archives }: InstalledMod, called = name): Advice & { nextStep: string } {
  if (manager) return { nextStep: `Turn ${called} off in ${manager}.` };
  const folder = archives.find(({ loose }) => loose)?.label.slice(0, -"/*".length);
  if (folder) return { nextStep: `Move the unpacked folders, such as panorama or models, out of ${folder}.` };
  return { nextStep: `Turn ${called} off.`, next: action("disable", id) };
}
