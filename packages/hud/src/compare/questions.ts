import { VANILLA } from "@modmend/history";
import type { Question } from "@modmend/rule";
import { describeChanges } from "../tree/describe-changes.js";
import type { Changes } from "../tree/find-changes.js";
import { groupBy, nameParts } from "../tree/part.js";
import type { Dispute } from "../tree/settle-changes.js";
import type { Assessment } from "./assess.js";
import { type Comparison, fileName, replayKey } from "./comparison.js";
import { freezeProvenance } from "./frozen.js";

const MAX_LISTED = 50;
/** Past this many conflicts between the same mods in one file, they become one question. */
const MAX_SEPARATE_QUESTIONS = 12;
export const REPLAY = "replay";

export function detail(label: string, items: readonly string[]) {
  return items.length > 0 ? [{ label, count: items.length, items: items.slice(0, MAX_LISTED) }] : [];
}

/** Asks before a replay that rests on an uncertain baseline, or that cannot carry every edit over as it was. */
export function replayQuestion(
  { copy, trees }: Assessment,
  changes: Changes,
  unplaced: readonly string[],
  path: string,
): Question | undefined {
  const { mod, provenance } = copy;
  const isUncertain = provenance.state !== "matched";
  const names = nameParts(trees.mod, trees.dialect);
  const stranded = (kept: boolean) =>
    changes.stranded.filter((it) => it.kept === kept).map(({ part }) => names.get(part) ?? "");
  const losses = [
    ...detail("Edits that are dropped, because the game has removed the panel", stranded(false)),
    ...detail("Panels that the game has removed, kept because they hold the mod's own", stranded(true)),
    ...detail("Moves that no longer fit", unplaced),
  ];
  if (!isUncertain && losses.length === 0) return undefined;
  const { edits, stale } = describeChanges(trees, changes);
  const file = fileName(path);
  return {
    kind: isUncertain ? "baseline" : "conflict",
    key: replayKey(path, mod),
    resource: path,
    mods: [mod.id],
    message: isUncertain
      ? `${mod.name}'s ${file} is near build ${provenance.builds.join(" and ")}, but matches no known version exactly. What those builds shipped is taken to be out of date, and the rest to be the author's.`
      : `${mod.name} changes parts of ${file} that the game has since removed or rearranged.`,
    options: [
      { id: REPLAY, label: "Use today's file with the author's changes", recommended: true, keeps: edits.length },
      { id: "keep", label: "Keep the mod's file, and add only what missing panels need" },
    ],
    default: REPLAY,
    details: [
      ...losses,
      ...detail(
        "Kept as the author's",
        edits.map((edit) => edit.path),
      ),
      ...detail("Taken from today's game", stale),
    ],
    whenUnanswered: "keepOriginal",
    ...(isUncertain && { memo: freezeProvenance(provenance, copy.fingerprint) }),
  };
}

/** The question that settles each dispute, by its subject. */
export function conflictQuestions(disputes: readonly Dispute[], { path, copies }: Comparison): Map<string, Question> {
  const nameOf = (id: string) => copies.find(({ mod }) => mod.id === id)?.mod.name ?? id;
  const questions = new Map<string, Question>();
  for (const [rivals, group] of groupBy(disputes, ({ claims }) => claims.map(({ mod }) => mod).join("+"))) {
    for (const batch of group.length > MAX_SEPARATE_QUESTIONS ? [group] : group.map((dispute) => [dispute])) {
      const { subject = "", claims = [] } = batch[0] ?? {};
      const isSingle = batch.length === 1;
      const mods = claims.map(({ mod }) => mod);
      const label = (mod: string, wants: string) => (isSingle ? `${nameOf(mod)}: ${wants.slice(0, 120)}` : nameOf(mod));
      const question: Question = {
        kind: "conflict",
        key: `conflict:${path}:${isSingle ? subject : `*:${rivals}`}`,
        resource: path,
        mods,
        message: `${mods.map(nameOf).join(" and ")} change ${isSingle ? subject : `${batch.length} things`} in ${fileName(path)} in different ways. Choose whose to use.`,
        options: [
          ...claims.map(({ mod, wants }) => ({ id: mod, label: label(mod, wants) })),
          { id: VANILLA, label: "The game's own" },
        ],
        default: mods[0] ?? VANILLA,
        ...(!isSingle && {
          details: detail(
            "Places",
            batch.map((dispute) => dispute.subject),
          ),
        }),
        whenUnanswered: "keepOriginal",
      };
      for (const dispute of batch) questions.set(dispute.subject, question);
    }
  }
  return questions;
}
