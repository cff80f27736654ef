import { openGame } from "@modmend/game/internal";
import type { Install } from "@modmend/overlay/launch/internal";
import type { FixReport } from "@modmend/plan";
import { displayName, gameViewOf } from "@modmend/rule/internal";

/** What the game calls the heroes, abilities and items that a review offers to pick, by their rows' names. */
export async function rowLabels(
  install: Install,
  { review, decided, answered }: FixReport,
): Promise<Record<string, string>> {
  const tables = [...review, ...decided, ...answered].filter(({ resource }) => resource.endsWith(".vdata_c"));
  const rows = new Set(tables.flatMap(({ options }) => options.flatMap(({ names = [] }) => names)));
  if (rows.size === 0) return {};
  const game = gameViewOf((await openGame(install)).files);
  const labels: [string, string][] = [];
  for (const row of rows) {
    const label =
      (await displayName(game, "hero", row)) ??
      (await displayName(game, "item", row)) ??
      (await displayName(game, "ability", row));
    if (label) labels.push([row, label]);
  }
  return Object.fromEntries(labels);
}
