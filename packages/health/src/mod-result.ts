import type { Blocked, Choice, Finding, Health, Plan } from "@modmend/plan";
import { action, areaOf, inSentence } from "@modmend/plan/internal";

/** What a plan says about one mod. */
export type ModResult = Pick<Health, "baselines" | "repairs" | "blocked" | "findings" | "skipped" | "checked">;

/** Takes one mod's entries out of a plan. */
export function resultFor(plan: ModResult, mod: string): ModResult {
  const own = <T extends { mod: string }>(entries: T[]) => entries.filter((entry) => entry.mod === mod);
  return {
    baselines: own(plan.baselines),
    repairs: own(plan.repairs),
    blocked: own(plan.blocked),
    findings: own(plan.findings),
    skipped: own(plan.skipped),
    checked: own(plan.checked),
  };
}

/**
 * A fixed mod's result in the plan of all enabled mods, which takes precedence over its result `alone`. That plan does
 * not judge files that an earlier mod hides, so the repairs that they would need count as blocked.
 */
export function resultAmongOthers(combined: Plan, mod: string, alone: ModResult): ModResult {
  const result = resultFor(combined, mod);
  const hiddenBy = new Map(combined.shadowed.filter((it) => it.mod === mod).map(({ resource, by }) => [resource, by]));
  if (hiddenBy.size === 0) return result;
  const hidden = <T extends { resource: string }>(entries: T[]) => entries.filter((it) => hiddenBy.has(it.resource));
  const blocked = hidden(alone.repairs).map(({ rule, resource, displayName, symptom }): Blocked => {
    const winner = combined.mods.find(({ id }) => id === hiddenBy.get(resource));
    const message = `${inSentence(winner?.name ?? "Another mod")} loads first and also changes ${displayName ?? areaOf(resource)}. Turn it off, or move this mod above it.`;
    return {
      rule,
      mod,
      resource,
      // The game does not load a hidden file, so it cannot crash over one.
      symptom: symptom !== "crashRisk" ? symptom : resource.startsWith("panorama/") ? "interface" : "model",
      reason: "shadowed",
      ...(winner && { by: winner.id }),
      message,
      next: action("order", mod),
    };
  });
  return {
    ...result,
    blocked: [...result.blocked, ...blocked],
    findings: [...result.findings, ...hidden(alone.findings).filter(({ symptom }) => symptom !== "crashRisk")],
    checked: [...result.checked, ...alone.checked.filter(({ rule }) => !result.checked.some((it) => it.rule === rule))],
  };
}

/** What a status depends on besides the plan. */
export interface AssessOptions {
  /** Default: `none`. */
  choice?: Choice;
  /** Whether the game would load this mod's repairs: they are in the overlay, and the overlay is mounted first. */
  applied?: boolean;
  /** The installed build. It tells a mod that is ahead of the game from one that is behind. */
  build?: string | null | undefined;
  /** The overlaps in which another mod hides this one's edits until both are fixed. */
  unmerged?: readonly Finding[];
}

/** What the rules report of a copy that they have read, and left out of the merge. */
export const LEFT_OUT = ["overridden", "shadowed-uncertain"];

/** The mods' files whose edits the game gets, although another mod's copy of the file may load first. */
export function mergedCopies(result: ModResult | undefined): { mod: string; resource: string }[] {
  if (!result) return [];
  const keyOf = ({ mod, resource }: { mod: string; resource: string }) => `${mod} ${resource}`;
  const unmerged = new Set(
    [...result.blocked, ...result.findings.filter(({ code }) => LEFT_OUT.includes(code))].map(keyOf),
  );
  return [...result.baselines, ...result.repairs].filter((it) => !unmerged.has(keyOf(it)));
}
