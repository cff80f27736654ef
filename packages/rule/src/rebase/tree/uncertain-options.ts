import type { Baseline, Edit } from "@modmend/history";
import { formatTreePath } from "@modmend/history/internal";
import { counted } from "@modmend/plan/internal";
import { countLeaves, type EditTest, editsDetail, type UncertainOptions } from "../uncertain.js";
import { detail, MAX_PLACES, PICK_LABEL } from "../wording.js";

/** Past this many gameplay differences, a mod that came for its assets has more likely frozen them than made them. */
const MOST_PLAUSIBLE_EDITS = 100;

/** What the player can keep of an uncertain tree. `isLooks` is absent for a kind that has no such fields. */
export function uncertainOptions(
  { isShadowed, hasAssets, baseline }: { isShadowed: boolean; hasAssets: boolean; baseline: Baseline },
  isLooks: EditTest | undefined,
  onlyLooks = false,
): UncertainOptions {
  const label = "Looks only: keep new rows and what changes only looks and sound";
  return {
    narrower: isLooks ? [{ id: "looks", label, keeps: isLooks }] : [],
    pick: { label: "Keep only the rows and fields that you name", keeps: isUnder },
    canBeLeftOut: isShadowed,
    forPlayer(differences) {
      const gameplay = onlyLooks ? 0 : countLeaves(differences.filter((edit) => !isLooks?.(edit)));
      const isMass = isLooks !== undefined && gameplay > MOST_PLAUSIBLE_EDITS;
      const decided = isShadowed || !isMass || hasAssets;
      const message = `{mods} has its own copy of {about}, from a version of the game that modmend does not know.`;
      return {
        default: isShadowed && !baseline.isLikely ? "ignore" : isMass ? "looks" : "keep",
        ...(decided && { decided }),
        player: {
          topic: onlyLooks ? "looks" : "tables",
          message: decided ? message : `${message} Does this mod change how heroes play?`,
          labels: {
            ignore: "Leave that part of the mod out",
            keep: "Keep everything in it, even what may be out of date",
            looks: "Keep its looks and what it adds, with today's balance",
            pick: PICK_LABEL,
          },
        },
      };
    },
    nameOf: formatTreePath,
    details: (differences, missing) => [
      ...editsDetail("Missing, and restored from the game", missing, formatTreePath),
      ...tally("Rows to pick from", differences, ({ path }) => path[0]),
      ...tally("Fields to pick from", differences, ({ path }) =>
        path.slice(1).findLast((it) => typeof it === "string"),
      ),
    ],
  };
}

function isUnder(names: readonly string[]): EditTest {
  return ({ path }) => {
    const steps = path.map((step) => (typeof step === "string" ? step.toLowerCase() : undefined));
    const dotted = `${formatTreePath(path).toLowerCase().replaceAll("[", ".[")}.`;
    return names.some((name) => steps.includes(name) || dotted.startsWith(`${name.replaceAll("[", ".[")}.`));
  };
}

/** Names with how many values each would keep. The largest come first. */
function tally(label: string, edits: readonly Edit[], nameOf: (edit: Edit) => string | number | undefined) {
  const totals = new Map<string | number, number>();
  for (const edit of edits) {
    const name = nameOf(edit);
    if (name !== undefined) totals.set(name, (totals.get(name) ?? 0) + edit.leaves);
  }
  const largest = [...totals].sort(([, a], [, b]) => b - a).slice(0, MAX_PLACES);
  const items = largest.map(([name, total]) => `${name} (${counted(total, "value")})`);
  return detail(label, items, totals.size);
}
