import { countUndone, type Edit, isUnchanged } from "@modmend/history";
import type { RepairNote, Verdict } from "@modmend/rule";
import type { Token } from "../token-file/token-file.js";
import type { Contribution } from "./contribution.js";
import type { GameEvidence } from "./evidence.js";
import type { MergedText } from "./merge-text.js";
import { count } from "./wording.js";

/** What one mod's copy amounts to, for the plan. */
export interface Summary {
  readonly baseline: NonNullable<Verdict["baselines"]>[number];
  edits(): NonNullable<Verdict["edits"]>;
  readonly note: RepairNote;
  /** Whether the merged file has exactly the copy's tokens. */
  readonly isCurrent: boolean;
}

export function summarise(
  contribution: Contribution,
  merged: MergedText,
  game: GameEvidence,
  today: ReadonlyMap<string, Token>,
): Summary {
  const { copy, tokens, placement, edits, file, pickedInVain = [] } = contribution;
  const mod = copy.mod.id;
  const listed = [...contribution.edited.values()];
  const reference = game.own.today ?? game.english.today;
  const undone = reference ? countUndone(edits, reference.print) : { reverted: 0, missing: 0, retired: 0 };

  const ids = [...tokens.keys()];
  const added = [...merged.leaves.keys()].filter((id) => !tokens.has(id)).length;
  const dropped = ids.filter((id) => !merged.leaves.has(id)).length;
  const differs = (id: string) => !isUnchanged(edits.mod.get(id), merged.leaves.get(id));
  const updated = ids.filter(differs).length - dropped;
  const overruled = merged.conflicts.filter(
    ({ claims, path }) => claims.some((claim) => claim.mod === mod) && differs(String(path[0])),
  ).length;
  const changes = [
    added > 0 && `added ${count(added, "token")} that it lacks`,
    updated > 0 && `updated ${updated}`,
    dropped > 0 && `left out ${dropped} that the game no longer has`,
    file.problems.length > 0 && `skipped ${count(file.problems.length, "unreadable line")}`,
  ].filter(Boolean);
  const kept = count(listed.length, placement.kind === "translation" ? "translated token" : "text edit");
  const outcome =
    listed.length > 0
      ? `Merged the mod's ${kept} with today's text`
      : "The mod changes no text here, so today's is used";
  const loss = overruled > 0 ? ` ${count(overruled, "edit")} of the mod's lost a conflict.` : "";
  const doubt =
    pickedInVain.length > 0
      ? ` Check the names that you picked: no difference matches ${pickedInVain.join(", ")}.`
      : "";
  return {
    baseline: {
      mod,
      state: placement.state,
      builds: [...placement.builds],
      edits: listed.length,
      reverts: undone.reverted + undone.retired + (game.own.today ? undone.missing : 0),
    },
    edits: () => listed.map((edit) => describeEdit(edit, contribution, merged, { game, today })),
    note: {
      mod,
      message: `${outcome}${changes.length > 0 ? `: ${changes.join(", ")}` : ""}.${loss}${doubt}`,
      proof: { kind: placement.kind, baseline: placement.state, edits: listed.length, added, updated, dropped },
    },
    isCurrent: changes.length === 0,
  };
}

function describeEdit(
  { kind, path }: Edit,
  { copy, tokens }: Contribution,
  merged: MergedText,
  { game, today }: { game: GameEvidence; today: ReadonlyMap<string, Token> },
) {
  const id = String(path[0]);
  const values = {
    modValue: tokens.get(id)?.value,
    gameValue: today.get(id)?.value,
    result: merged.tokens?.get(id)?.value,
  };
  const known = Object.entries(values).filter(([, value]) => value !== undefined);
  const isChange = kind === "added" && game.own.today?.print.get(id);
  return {
    mod: copy.mod.id,
    path: (tokens.get(id) ?? today.get(id))?.key ?? id,
    kind: isChange ? "changed" : kind,
    ...Object.fromEntries(known),
  };
}
