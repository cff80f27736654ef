import { noEffect } from "@modmend/archive";
import { assess, type ModResult, resultAmongOthers, resultFor } from "@modmend/health";
import type { Health, NextStep, PatchNews, Plan } from "@modmend/plan";
import { action, inSentence, isOpen, listed, repairsAreInPlace } from "@modmend/plan/internal";
import { type InstalledMod, isRepaired } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";

const MOST_NAMED = 8;

interface Outcome {
  previousBuild: string;
  plan: Plan | undefined;
  /** Each enabled mod's result by itself. A launch has none for those that it plans only with the others. */
  alone: ReadonlyMap<string, ModResult>;
  /** Whether the plan's overlay is mounted first. */
  applied: boolean;
}

/** What an update has meant for the enabled mods, in a few lines. */
export function patchNews(
  { build, mods, choices }: Inventory,
  { previousBuild, plan, alone, applied }: Outcome,
): PatchNews {
  const judged = mods.flatMap((mod) => {
    const own = mod.enabled && (alone.get(mod.id) ?? (plan && isRepaired(mod) && resultFor(plan, mod.id)));
    if (!own) return [];
    const result = plan && isRepaired(mod) ? completed(resultAmongOthers(plan, mod.id, own), own) : own;
    return { mod, health: assess(result, { choice: mod.choice, applied }) };
  });
  const those = (test: (health: Health, mod: InstalledMod) => boolean) =>
    judged.filter(({ health, mod }) => test(health, mod)).map(({ mod: { id, name } }) => ({ id, name }));
  const waits = (health: Health) => health.repairs.length > 0 && !repairsAreInPlace(health);
  const comesAtLaunch = ({ choice }: InstalledMod) => choice === "fixed" || (choice === "none" && choices.autoFix);
  const repaired = those(repairsAreInPlace);
  const due = those((health, mod) => waits(health) && comesAtLaunch(mod));
  const asked = new Set(plan?.review.filter(isOpen).flatMap((item) => item.mods));
  const need = (code: string, some: PatchNews["repaired"], words: string, step: NextStep["action"]) => {
    const next = action(step, ...(step === "review" ? [] : some.map(({ id }) => id)));
    return some.length > 0 ? { code, mods: some, message: words.replace("{mods}", () => namesOf(some)), next } : [];
  };
  const isBroken = ({ status, symptoms }: Health) => status === "needsUpdate" || symptoms.leaves.includes("crashRisk");
  const needsPlayer = [
    need(
      "question",
      those((_, { id }) => asked.has(id)),
      "There is a question about {mods}. Answer it.",
      "review",
    ),
    need(
      "not-fixed",
      those((health, mod) => waits(health) && mod.choice === "none" && !choices.autoFix),
      "Out of date: {mods}. To repair that, fix it.",
      "fix",
    ),
    need(
      "held-back",
      those(({ blocked }) => blocked.length > 0),
      "Another mod is in the way of {mods}. See which.",
      "check",
    ),
    need(
      "needs-update",
      those(isBroken),
      "Look for a newer version of {mods}, which modmend cannot repair in full. See why.",
      "check",
    ),
  ].flat();
  const sentences = [
    `Deadlock was updated to build ${build}.`,
    repaired.length > 0 && `Repaired for it: ${namesOf(repaired)}.`,
    due.length > 0 && `The next launch through modmend repairs ${namesOf(due)}.`,
    repaired.length + due.length + needsPlayer.length === 0 && "No mod needed a repair.",
  ];
  return { build: build ?? "", previousBuild, summary: sentences.filter(Boolean).join(" "), repaired, needsPlayer };
}

/** The plan of all mods leaves out the rule that finds a mod to have no effect. */
function completed(among: ModResult, alone: ModResult): ModResult {
  return { ...among, findings: [...among.findings, ...alone.findings.filter(({ rule }) => rule === noEffect.id)] };
}

function namesOf(mods: PatchNews["repaired"]): string {
  return listed(
    mods.map(({ name }) => inSentence(name)),
    { most: MOST_NAMED },
  );
}
