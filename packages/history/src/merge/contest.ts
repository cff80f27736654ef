import type { Fingerprint, TreePath } from "../fingerprint.js";

/** The choice that leaves a contested value as today's game has it. */
export const VANILLA = "vanilla";

/** A place where not every edit can take effect. */
export interface Conflict {
  /**
   * `mods`: several mods want different things here. `shifted`: the game has rearranged this list, and the place of an
   * edit in it cannot be proved; choosing that mod takes its whole list. `game`: the game has changed this too, under
   * {@link MergePolicy.contestsGame}.
   */
  readonly kind: "mods" | "shifted" | "game";
  /** Where, in today's tree. */
  readonly path: TreePath;
  /** The mods involved, in load order, with the place in each one's own tree. */
  readonly claims: readonly { readonly mod: string; readonly path: TreePath }[];
  /** The id of the mod that got its way, or `vanilla`. */
  readonly winner: string;
}

/** An edit to something that today's game no longer has in that form. */
export interface StrandedEdit {
  /** The mod's id. */
  readonly mod: string;
  /** The node that the game removed or reshaped, in the mod's tree. The edit is to it, or inside it. */
  readonly path: TreePath;
  /** `reshaped` when a map, list or leaf became one of the other two. */
  readonly reason: "removed" | "reshaped";
  /** Whether the mod's node was put back all the same. */
  readonly kept: boolean;
}

/** How a merge settles what the edits alone do not. */
export interface MergePolicy {
  /** Picks a conflict's winner: a claim's mod or `vanilla`. Any other answer means the first claim. */
  choose?(conflict: Omit<Conflict, "winner">): string | undefined;
  /** Whether an edited node that the game has removed is put back whole. By default it is only reported. */
  keepsRemoved?(path: TreePath, mod: string): boolean;
  /** Makes a conflict of each edit to something that the game has also changed or removed. */
  contestsGame?: boolean | undefined;
}

/** One mod's view of the node being merged. */
export interface Side {
  readonly id: string;
  readonly base: Fingerprint | undefined;
  readonly mod: Fingerprint | undefined;
  readonly path: TreePath;
}

/** The state of one merge. */
export interface Contest {
  readonly policy: MergePolicy;
  readonly conflicts: Conflict[];
  readonly stranded: StrandedEdit[];
}

/** Records a conflict, and returns the side that wins it, or `undefined` for the game. */
export function settle(
  contest: Contest,
  kind: Conflict["kind"],
  path: TreePath,
  sides: readonly Side[],
): Side | undefined {
  const conflict = { kind, path, claims: sides.map((side) => ({ mod: side.id, path: side.path })) };
  const choice = contest.policy.choose?.(conflict);
  const winner = choice === VANILLA ? undefined : (sides.find((side) => side.id === choice) ?? sides[0]);
  contest.conflicts.push({ ...conflict, winner: winner?.id ?? VANILLA });
  return winner;
}
