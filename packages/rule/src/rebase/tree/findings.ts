import type { Fingerprint, Merge } from "@modmend/history";
import { isUnchanged } from "@modmend/history";
import { formatTreePath } from "@modmend/history/internal";
import { counted } from "@modmend/plan/internal";
import { type Report, report } from "../../verdict.js";
import { countLeaves, type Decision, type EditTest } from "../uncertain.js";
import { describeBaseline, MAX_PLACES } from "../wording.js";
import type { LeftOut } from "./left-out.js";

/** What a mod's author and its players should know of one copy's merge. */
export function findingsOf(
  decision: Decision & LeftOut,
  merge: Merge,
  game: Fingerprint,
  isLooks?: EditTest,
): Report[] {
  const { copy, takesPart } = decision;
  const mod = copy.mod.id;
  const baseline = describeBaseline(copy.baseline);
  if (!takesPart) return [report("shadowed-uncertain", { mod, baseline })];
  // Without a matched baseline, a difference in a retired field is as likely the game's own past as an edit.
  const harmless = copy.baseline.state !== "matched";
  const stranded = merge.stranded.filter((edit) => edit.mod === mod);
  const lost = stranded.filter((edit) => !edit.kept);
  const findings = [
    ...lost
      .slice(0, MAX_PLACES)
      .map(({ path, reason }) => report(`field-${reason}`, { mod, place: formatTreePath(path), harmless })),
    ...stranded
      .filter(({ kept, path }) => kept && path.length === 1)
      .slice(0, MAX_PLACES)
      .map(({ path }) => report("retired-row-kept", { mod, place: formatTreePath(path) })),
    ...takenNames(decision, game).map((place) => report("row-name-taken", { mod, place })),
  ];
  if (lost.length > MAX_PLACES)
    findings.push(report("more-edits-left-out", { mod, found: lost.length - MAX_PLACES, harmless }));
  const shifted = merge.conflicts.flatMap(({ kind, claims }) =>
    claims.filter((claim) => kind === "shifted" && claim.mod === mod),
  );
  if (shifted[0])
    findings.push(
      report("entries-shifted", {
        mod,
        found: counted(shifted.length, "list"),
        place: formatTreePath(shifted[0].path),
        harmless,
      }),
    );
  const countGameplay = (edits: Decision["listed"]) => (isLooks ? countLeaves(edits.filter((it) => !isLooks(it))) : 0);
  const leftOut = [...decision.stranded, ...decision.overruled];
  const unproved = decision.question ? countGameplay(decision.listed) - countGameplay(leftOut) : 0;
  if (unproved > 0) findings.push(report("unproved-values", { mod, baseline, found: counted(unproved, "value") }));
  return findings;
}

/** Only a matched baseline shows that such a row is the author's own, and not the game's from a build between. */
function takenNames({ copy, listed, edits }: Decision, game: Fingerprint): string[] {
  if (copy.baseline.state !== "matched") return [];
  return listed
    .filter(({ kind, path, gamePath }) => kind === "added" && path.length === 1 && gamePath)
    .filter(({ path }) => !isUnchanged(edits.mod.at(path), game.at(path)))
    .slice(0, MAX_PLACES)
    .map(({ path }) => formatTreePath(path));
}
