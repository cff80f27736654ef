import { fileName } from "@modmend/binary/internal";
import { listed } from "@modmend/plan/internal";
import type { Question } from "@modmend/rule/internal";
import { baselineKey, detail } from "@modmend/rule/internal";
import { describeChanges } from "../tree/describe-changes.js";
import type { Changes } from "../tree/find-changes.js";
import { nameParts } from "../tree/part.js";
import type { Assessment } from "./assess.js";
import { freezeBaseline } from "./frozen-baseline.js";

export const REPLAY = "replay";

/** Asks before a replay that rests on an uncertain baseline, or that cannot carry every edit over as it was. */
export function replayQuestion(
  { copy, trees }: Assessment,
  changes: Changes,
  unplaced: readonly string[],
  path: string,
): Question | undefined {
  const { mod, baseline } = copy;
  const isUncertain = baseline.state !== "matched";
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
    key: baselineKey(path, mod),
    resource: path,
    mods: [mod.id],
    message: isUncertain
      ? `${mod.name}'s ${file} is near build ${listed(baseline.builds)}, but matches no known version exactly. What those builds shipped is taken to be out of date, and the rest to be the author's.`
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
    decided: true,
    player: {
      topic: "interface",
      message: "{mods} changes {about}, and was made for another version of the game.",
      labels: {
        [REPLAY]: "Show today's interface with the mod's changes",
        keep: "Show the mod's old interface, which may look broken",
      },
    },
    ...(isUncertain && { memo: freezeBaseline(baseline, copy.fingerprint) }),
  };
}
