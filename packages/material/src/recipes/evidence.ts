import type { Resource } from "@modmend/resource";
import type { Material } from "@modmend/resource/material";

/** The copy of one retired material that wins the load order. */
export interface AuthoredMaterial {
  /** Its compiled path. */
  readonly path: string;
  /** Names the archive that it comes from. */
  readonly archive: string;
  /** The hash of its file, in hexadecimal. */
  readonly sha256: string;
  readonly material: Material;
}

/** A game file that a recipe builds on. */
export interface StockFile {
  /** Its content. Absent for a file that is only referred to, and on a host that has only a baseline file. */
  readonly resource?: Resource | undefined;
  /** The mod that makes the game load something else at this path. An equal copy is no change. */
  readonly changedBy?: string | undefined;
}

/** Who has taken a path that a recipe must write. */
export type Claim = { readonly kind: "provided" | "protected"; readonly by: string } | { readonly kind: "repaired" };

/** The text fields of the unit table that a recipe names: by unit, then by field. */
export type UnitFields = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** Everything that a recipe is judged on. All paths are compiled paths. */
export interface RecipeEvidence {
  /** The retired materials that enabled mods supply, in the order of the recipe's roles. */
  readonly authored: readonly AuthoredMaterial[];
  /** What the game's unit table says. */
  readonly units: UnitFields;
  /** The game files that the recipe needs. One that the game lacks is left out. */
  readonly stock: ReadonlyMap<string, StockFile>;
  /** The outputs that are not free. */
  readonly claims: ReadonlyMap<string, Claim>;
  /** The materials that the units' models draw and that nothing supplies. */
  readonly unresolved: ReadonlySet<string>;
}
