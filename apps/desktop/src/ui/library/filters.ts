import type { ModReport } from "@modmend/plan";

/** Whether something is wrong with a mod that no fix takes away. */
export function hasProblems({ status, symptoms }: ModReport): boolean {
  return status === null || status === "needsUpdate" || symptoms.leaves.length > 0;
}

/** Only a mod that loads has a place in the order, and another manager's files are never moved. */
export function isMovable({ enabled, manager }: ModReport): boolean {
  return enabled && manager === undefined;
}

export const FILTERS = [
  { id: "all", label: "All", keeps: () => true },
  { id: "fixable", label: "To fix", keeps: ({ status }) => status === "fixable" || status === "partlyFixable" },
  { id: "fixed", label: "Fixed", keeps: ({ status }) => status === "fixed" },
  { id: "problems", label: "Problems", keeps: hasProblems },
  { id: "off", label: "Off", keeps: ({ enabled }) => !enabled },
] as const satisfies { id: string; label: string; keeps(mod: ModReport): boolean }[];

export type FilterId = (typeof FILTERS)[number]["id"];

const folded = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The mods whose name or files hold every word, whatever the case and accents. */
export function search(mods: readonly ModReport[], query: string): readonly ModReport[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return mods;
  return mods.filter(({ name, files }) => {
    const text = folded(`${name} ${files.join(" ")}`);
    return words.every((word) => text.includes(word));
  });
}
