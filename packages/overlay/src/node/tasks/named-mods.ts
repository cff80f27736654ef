import type { FixReport, Note, Plan } from "@modmend/plan";
import { inSentence } from "@modmend/plan/internal";
import type { InstalledMod } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import type { Planner } from "../planning/planner.js";
import { checkReport } from "./check.js";

/** A report with only what is about the mods that were named. Open questions stay, since any of them stops a fix. */
export function forMods(named: readonly InstalledMod[], report: FixReport): FixReport {
  if (named.length === 0) return report;
  const isNamed = (mod: string) => named.some(({ id }) => id === mod);
  const own = <T extends { mod: string }>(entries: T[]) => entries.filter(({ mod }) => isNamed(mod));
  const about = (questions: FixReport["review"]) => questions.filter(({ mods }) => mods.some(isNamed));
  const { repairs, blocked, findings, decided, answered } = report;
  return {
    ...report,
    repairs: own(repairs),
    blocked: own(blocked),
    findings: own(findings),
    decided: about(decided),
    answered: about(answered),
  };
}

/** Why a fix has changed nothing for some of the mods that were named. `before` is the plan that was mounted. */
export async function whyUnchanged(
  inventory: Inventory,
  planner: Planner,
  named: readonly InstalledMod[],
  { before, plan }: Record<"before" | "plan", Plan | undefined>,
): Promise<Note[]> {
  const written = (from: Plan | undefined, id: string) => {
    const paths = new Set([
      ...(from?.repairs ?? []).flatMap(({ mod, outputs }) => (mod === id ? outputs : [])),
      ...(from?.protections ?? []).flatMap(({ mod, resources }) => (mod === id ? resources : [])),
    ]);
    return (from?.outputs ?? []).flatMap(({ path, sha256 }) => (paths.has(path) ? sha256 : [])).join();
  };
  const loaded = named.filter(({ enabled }) => enabled);
  const unrepaired = loaded.filter(({ id }) => written(plan, id) === "").map(({ id }) => id);
  const statuses = unrepaired.length > 0 ? (await checkReport(inventory, planner, unrepaired)).mods : [];
  return loaded.flatMap(({ id, name }): Note[] => {
    const status = statuses.find((it) => it.id === id);
    if (!status && written(plan, id) !== written(before, id)) return [];
    const why = status ? [status.summary, status.nextStep] : ["Its repair was in place already."];
    const message = [`Nothing was changed for ${inSentence(name)}.`, ...why].filter(Boolean).join(" ");
    return [{ code: "nothing-changed", message, ...(status?.next && { next: status.next }) }];
  });
}
