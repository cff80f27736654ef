import { orUndefined } from "@modmend/binary/internal";
import type { Part } from "../tree/part.js";
import { importsIn } from "./imports.js";
import { parseSheet } from "./sheet.js";

/** One stylesheet, as the game ships it and as it would load now. */
export interface SheetText {
  /** Today's CSS, where the game has the path. */
  readonly game: string | undefined;
  /** The CSS that wins, where there is any that can be read. */
  readonly effective: string | undefined;
  /** Whether a repair may write the path. */
  readonly writable: boolean;
  /** @internal Parses one of the two texts, sharing that work with whatever else reads the file. */
  parse?(side: Side): Part | undefined;
}

/** Sheets by game path. */
export type SheetTexts = ReadonlyMap<string, SheetText>;

type Side = "game" | "effective";

/** The sheets around one layout, parsed when first asked for. */
export class SheetSet {
  readonly #texts: SheetTexts;
  readonly #parsed = new Map<string, Part | undefined>();

  constructor(texts: SheetTexts) {
    this.#texts = texts;
  }

  isModded(path: string): boolean {
    const sheet = this.#texts.get(path);
    return sheet !== undefined && sheet.effective !== sheet.game;
  }

  /** The sheets that including `paths` loads, each with the one that imports it. Imported sheets come first. */
  loaded(paths: readonly string[], side: Side): Map<string, string | undefined> {
    const entered = new Set<string>();
    const importers = new Map<string, string | undefined>();
    const visit = (path: string, importer?: string) => {
      if (entered.has(path) || !this.#texts.has(path)) return;
      entered.add(path);
      for (const imported of importsIn(this.#texts.get(path)?.[side] ?? "")) visit(imported, path);
      importers.set(path, importer);
    };
    for (const path of paths) visit(path);
    return importers;
  }

  statements(path: string, side: Side): readonly Part[] {
    return this.#parse(this.#texts.get(path), side)?.children ?? [];
  }

  /** The winning text of a sheet, if rules can be added to it. */
  editableText(path: string): string | undefined {
    const sheet = this.#texts.get(path);
    return sheet?.writable && this.#parse(sheet, "effective") ? sheet.effective : undefined;
  }

  #parse(sheet: SheetText | undefined, side: Side): Part | undefined {
    const css = sheet?.[side];
    if (css === undefined) return undefined;
    if (!this.#parsed.has(css))
      this.#parsed.set(
        css,
        orUndefined(() => sheet?.parse?.(side) ?? parseSheet(css)),
      );
    return this.#parsed.get(css);
  }
}
