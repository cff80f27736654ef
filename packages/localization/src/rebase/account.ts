import { countUndone, type Edit, isUnchanged } from "@modmend/history";
import { counted } from "@modmend/plan/internal";
import type { RepairNote } from "@modmend/rule";
import type { CopyAccount } from "@modmend/rule/internal";
import type { Token } from "../token-file/token-file.js";
import type { Contribution } from "./contribution.js";
import type { GameEvidence } from "./evidence.js";
import type { MergedText } from "./merge-text.js";

/** What one mod's copy amounts to, for the plan. */
export interface TextAccount extends CopyAccount {
  readonly note: RepairNote;
  /** Whether the merged file has exactly the copy's tokens. */
  readonly isCurrent: boolean;
}

export function accountOf(
  contribution: Contribution,
  merged: MergedText,
  game: GameEvidence,
  today: ReadonlyMap<string, Token>,
): TextAccount {
  const { copy, tokens, placement, edits, pickWarning } = contribution;
  const { file } = copy;
  const mod = copy.mod.id;
  const listed = [...contribution.edited.values()];
  const reference = game.own.today ?? game.english.today;
  const undone = reference ? countUndone(edits, reference.print) : { reverted: 0, missing: 0, retired: 0 };

  const ids = [...tokens.keys()];
  const dropped = ids.filter((id) => !merged.print.get(id)).length;
  const added = merged.print.size - (ids.length - dropped);
  const differs = (id: string) => !isUnchanged(edits.mod.get(id), merged.print.get(id));
  const updated = ids.filter(differs).length - dropped;
  const overruled = merged.conflicts.filter(
    ({ claims, path }) => claims.some((claim) => claim.mod === mod) && differs(String(path[0])),
  ).length;
  const changes = [
    added > 0 && `added ${counted(added, "token")} that it lacks`,
    updated > 0 && `updated ${updated}`,
    dropped > 0 && `left out ${dropped} that the game no longer has`,
    file.problems.length > 0 && `skipped ${counted(file.problems.length, "unreadable line")}`,
  ].filter(Boolean);
  const kept = counted(listed.length, placement.kind === "translation" ? "translated token" : "text edit");
  const outcome =
    listed.length > 0
      ? `Merged the mod's ${kept} with today's text`
      : file.problems[0]
        ? `No edit can be read here, because ${file.problems[0].reason.split(";", 1)[0]} (line ${file.problems[0].line}), so today's text is used`
        : "The mod changes no text here, so today's is used";
  const loss = overruled > 0 ? ` ${counted(overruled, "edit")} of the mod's lost a conflict.` : "";
  const doubt = pickWarning ? ` ${pickWarning}` : "";
  return {
    mod,
    baseline: placement,
    counts: { edits: listed.length, reverts: undone.reverted + undone.retired + (game.own.today ? undone.missing : 0) },
    isOwnWork: !game.own.today,
    describeEdits: () => listed.map((edit) => describeEdit(edit, contribution, merged, { game, today })),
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
  { tokens }: Contribution,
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
    path: (tokens.get(id) ?? today.get(id))?.key ?? id,
    kind: isChange ? "changed" : kind,
    ...Object.fromEntries(known),
  };
}
