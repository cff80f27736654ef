import type { BaselineEvidence, Fingerprint } from "@modmend/history";
import type { Resource } from "@modmend/resource";
import type { CopyOrigin, RebaseEvidence } from "@modmend/rule/internal";
import type { Part } from "../tree/part.js";
import type { HudBaseline } from "./find-baseline.js";
import type { Outline } from "./panorama-file.js";

/** Today's layout or stylesheet. With only a game summary it has `names`, and no `resource` or `tree`. */
export interface GameFile {
  /** Its game path. A mod's bundled copy of it is at another. */
  readonly path: string;
  /** Its hashes. */
  readonly fingerprint: Fingerprint;
  /** The compiled file. */
  readonly resource?: Resource;
  /** Its parts. */
  readonly tree?: Part;
  /** The types, ids, classes and includes of a layout. */
  readonly names: readonly string[];
  /** Its history, and the author's declared base. */
  readonly past: BaselineEvidence;
}

/** One mod's copy of a layout or stylesheet. */
export interface ReadCopy extends Outline {
  /** The compiled file, which a repair starts from. */
  readonly resource: Resource;
  /** What it was made from. */
  readonly baseline: HudBaseline;
  /** True for a sheet that imports a bundled copy of the game's. Its tree has that copy in place of the import. */
  readonly wrapsCopy: boolean;
  /** The name of a mod that replaces only that bundled copy, and so takes effect only while the import stays. */
  readonly addOn?: string | undefined;
}

/** A copy, with whose it is and what it includes in vain. */
export interface ModCopy extends ReadCopy, CopyOrigin {
  /** The files that a layout includes because the game once did, and that no longer exist. */
  readonly retiredIncludes: readonly string[];
  /** The other sheets that a layout includes, that nothing provides, and that today's layout does not include. */
  readonly missingSheets: readonly string[];
}

/** The mods' copies of one layout or stylesheet, beside today's. With only a game summary its values are placeholders. */
export type Comparison = RebaseEvidence<GameFile & Outline, ModCopy>;

/** Whether it is in doubt what any copy was made from. */
export function isUncertain({ copies, unreadable }: Comparison): boolean {
  return unreadable.length > 0 || copies.some(({ baseline }) => baseline.state !== "matched");
}

/** The copy that the game would load, unless it cannot be read. */
export function winningCopy({ copies, winner }: Comparison): ModCopy | undefined {
  return copies.find(({ mod }) => mod.id === winner.id);
}
