import type { ModReport } from "@modmend/plan";

/** Whether something is wrong with a mod that no fix takes away. */
export function hasProblems({ status, symptoms }: ModReport): boolean {
  return status === null || status === "needsUpdate" || symptoms.leaves.length > 0;
}

/** Whether the player has it on. After an update, that is not yet whether the game loads it. */
export function isOn({ enabled, awaitsMount }: ModReport): boolean {
  return enabled || awaitsMount === true;
}

/** Only a mod that loads has a place in the order, and another manager's files are never moved. */
export function isMovable({ enabled, manager }: ModReport): boolean {
  return enabled && manager === undefined;
}

export const FILTERS = [
  { id: "all", label: "All", keeps: () => true },
  {
    id: "fixable",
    label: "To fix",
    keeps: (mod) => isOn(mod) && (mod.status === "fixable" || mod.status === "partlyFixable"),
  },
  { id: "fixed", label: "Fixed", keeps: ({ status }) => status === "fixed" },
  { id: "problems", label: "Problems", keeps: hasProblems },
  { id: "off", label: "Off", keeps: (mod) => !isOn(mod) },
] as const satisfies { id: string; label: string; keeps(mod: ModReport): boolean }[];

export type FilterId = (typeof FILTERS)[number]["id"];

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The items whose text holds every word, whatever the case and accents. */
export function search<T>(items: readonly T[], query: string, textOf: (item: T) => string): readonly T[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  return items.filter((item) => {
    const text = folded(textOf(item));
    return words.every((word) => text.includes(word));
  });
}
