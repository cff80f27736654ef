import type { Baseline, EditSet, Fingerprint } from "@modmend/history";
import type { Kv3Object } from "@modmend/kv3";
import type { Answer } from "@modmend/plan";
import type { Resource } from "@modmend/resource";

/** One mod's copy of a table or a sound event file. */
export interface TableCopy {
  /** The mod. */
  readonly mod: { readonly id: string; readonly name: string };
  /** The file as the mod ships it. */
  readonly resource: Resource;
  /** The root of its `DATA`. */
  readonly root: Kv3Object;
  /** What it was made from. */
  readonly baseline: Baseline;
  /** The edits that the player approved on an earlier patch, which then stand in for the baseline's. */
  readonly approved?: EditSet | undefined;
  /** Whether an earlier mod supplies the same path, so that the game has never loaded this copy. */
  readonly shadowed: boolean;
  /** Whether the mod has more than tables and text, so that the table may be there only to serve the rest. */
  readonly hasAssets: boolean;
}

/** What a rebase is judged on. */
export interface RebaseEvidence {
  /** The game path. */
  readonly path: string;
  /** Today's file. Without its `resource`, as with a baseline file, a repair is found but not made. */
  readonly game: { readonly fingerprint: Fingerprint; readonly resource?: Resource | undefined };
  /** The fixed mods' copies, in load order. */
  readonly copies: readonly TableCopy[];
  /** Shadowed copies that cannot be read. */
  readonly unreadable?: readonly { readonly mod: string; readonly reason: string }[];
  /** The player's answers, by review key. */
  readonly answers: Readonly<Record<string, Answer>>;
  /** Another tool's mounted overlay that supplies the path. */
  readonly foreignOverlay?: string | undefined;
  /** The tables whose own repair must be written for this one's to be. */
  readonly reliesOn?: readonly string[];
}

export function baselineKey(path: string, mod: string): string {
  return `baseline:${path}:${mod}`;
}
