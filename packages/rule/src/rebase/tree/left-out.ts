import type { Edit, Merge } from "@modmend/history";
import { isUnchanged } from "@modmend/history";
import type { TreePath } from "@modmend/history/internal";
import type { Decision } from "../uncertain.js";

/** The replayed edits of one copy that the merged tree does not have. */
export interface LeftOut {
  /** Those to fields that the game has removed or reshaped. */
  readonly stranded: readonly Edit[];
  /** Those that lost a conflict. */
  readonly overruled: readonly Edit[];
}

export function leftOut({ copy, listed, edits }: Decision, merge: Merge): LeftOut {
  const mod = copy.mod.id;
  const gone = merge.stranded.filter((edit) => edit.mod === mod && !edit.kept);
  const lost = merge.conflicts.flatMap(({ claims, winner }) =>
    claims.filter((claim) => claim.mod === mod && winner !== mod),
  );
  const stranded = within(listed, gone);
  const counted = new Set(stranded);
  // The loser of a conflict may agree with the winner, or have other edits that fit beside the winner's.
  const isAbsent = ({ kind, path, gamePath }: Edit) =>
    !isUnchanged(kind === "removed" ? undefined : edits.mod.at(path), merge.fingerprint.at(gamePath ?? path));
  return { stranded, overruled: within(listed, lost).filter((edit) => !counted.has(edit) && isAbsent(edit)) };
}

function within(edits: readonly Edit[], places: readonly { path: TreePath }[]): Edit[] {
  if (places.length === 0) return [];
  const keys = new Set(places.map(({ path }) => path.join("\n")));
  const depths = [...new Set(places.map(({ path }) => path.length))];
  return edits.filter(({ path }) => depths.some((depth) => keys.has(path.slice(0, depth).join("\n"))));
}
