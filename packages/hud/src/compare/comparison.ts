import type { FormatError } from "@modmend/binary";
import type { Answer } from "@modmend/plan";
import type { Resource } from "@modmend/resource";
import type { Mod } from "@modmend/rule";
import type { Provenance } from "./identify.js";
import type { Outline } from "./panorama-file.js";

/** One mod's copy of a layout or stylesheet. */
export interface ModCopy extends Outline {
  /** Whose it is. */
  readonly mod: Pick<Mod, "id" | "name">;
  /** The compiled file, which a repair starts from. */
  readonly resource: Resource;
  /** What it was made from. */
  readonly provenance: Provenance;
  /** The files that a layout includes because the game once did, and that no longer exist. */
  readonly retiredIncludes: readonly string[];
  /** The other sheets that a layout includes, that nothing provides, and that today's layout does not include. */
  readonly missingSheets: readonly string[];
  /** True for a sheet that imports a bundled copy of the game's. Its tree has that copy in place of the import. */
  readonly wrapsCopy: boolean;
  /** The name of a mod that replaces only that bundled copy, and so takes effect only while the import stays. */
  readonly addOn?: string | undefined;
}

/** The mods' copies of one layout or stylesheet, beside today's. */
export interface Comparison {
  /** The game path. */
  readonly path: string;
  /** Today's file. With only a baseline file there is no `resource`, and stand-ins take the place of its values. */
  readonly game: Outline & { readonly resource: Resource | undefined };
  /** The readable copies of the fixed mods, in load order. */
  readonly copies: readonly ModCopy[];
  /** The copies that cannot be read. */
  readonly unreadable: readonly { readonly mod: Pick<Mod, "id" | "name">; readonly error: FormatError }[];
  /** The mod that load order favours. */
  readonly winner: Pick<Mod, "id" | "name">;
  /** The player's answers by review key. */
  readonly answers: Readonly<Record<string, Answer>>;
  /** The name of another tool's mounted overlay that already supplies this path. */
  readonly foreignOverlay?: string | undefined;
}

/** Another tool's repair stands, unless it is certain what every copy was made from. */
export function isLeftToOverlay({ foreignOverlay, copies, unreadable }: Comparison): boolean {
  const isUncertain = unreadable.length > 0 || copies.some(({ provenance }) => provenance.state !== "matched");
  return foreignOverlay !== undefined && isUncertain;
}

/** The copy that the game would load, unless it cannot be read. */
export function winningCopy({ copies, winner }: Comparison): ModCopy | undefined {
  return copies.find(({ mod }) => mod.id === winner.id);
}

export function replayKey(path: string, mod: Pick<Mod, "id">): string {
  return `baseline:${path}:${mod.id}`;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
