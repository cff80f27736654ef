import { assess, resultAmongOthers, unreadable } from "@modmend/health";
import type { Health, ModReport, Plan } from "@modmend/plan";
import { step } from "../../progress.js";
import { type InstalledMod, isRepaired } from "../survey/installed-mod.js";
import type { Survey } from "../survey/survey.js";
import type { AloneResult, Analysis } from "./analysis.js";

export type AloneResults = ReadonlyMap<string, AloneResult>;

/** Plans each readable mod by itself. */
export async function checkAlone(
  survey: Survey,
  analysis: Analysis,
  mods: readonly InstalledMod[],
): Promise<AloneResults> {
  const results = new Map<string, AloneResult>();
  for (const [done, mod] of mods.entries()) {
    await step(survey.place.options, { stage: "checking", message: `Checking ${mod.name}`, done, total: mods.length });
    if (mod.error === undefined) results.set(mod.id, await analysis.alone(mod));
  }
  return results;
}

/** The mods whose results {@link worthFixing} needs: all the enabled ones, unless each of those has a choice. */
export function modsToWeigh({ mods }: Survey): InstalledMod[] {
  const enabled = mods.filter((mod) => mod.enabled);
  return enabled.some(({ choice }) => choice === "none") ? enabled : [];
}

/**
 * The enabled mods with no choice yet that bulk fixing takes: those with a repair, and those that share a mergeable
 * path with another. Automatic fixing leaves out a mod that would keep a crash risk, so that the player sees it first.
 */
export function worthFixing(
  { mods }: Survey,
  results: AloneResults,
  { automatic }: { automatic: boolean },
): InstalledMod[] {
  const enabled = mods.filter((mod) => mod.enabled);
  const providers = new Map<string, number>();
  for (const path of enabled.flatMap(({ id }) => results.get(id)?.mergeable ?? [])) {
    providers.set(path, (providers.get(path) ?? 0) + 1);
  }
  return enabled.filter(({ id, choice }) => {
    const result = results.get(id);
    if (!result || choice !== "none") return false;
    if (automatic && assess(result).symptoms.leaves.includes("crashRisk")) return false;
    return result.repairs.length > 0 || result.mergeable.some((path) => (providers.get(path) ?? 0) > 1);
  });
}

/** What is mounted, beside what should be. */
export interface Mounted {
  plan: Plan | undefined;
  /** What a verified overlay that is mounted first holds. */
  outputs: Plan["outputs"] | undefined;
  build: string | null;
}

export function modReport(mod: InstalledMod, alone: AloneResult | undefined, mounted: Mounted): ModReport {
  const { id, name, enabled, choice, manager, notLoaded } = mod;
  return {
    id,
    name,
    files: mod.archives.map(({ label }) => label),
    enabled,
    choice,
    ...(manager && { manager }),
    ...(notLoaded && { notLoaded }),
    ...(alone ? healthOf(mod, alone, mounted) : unreadable(mod.error ?? `${name} cannot be read.`)),
  };
}

function healthOf(mod: InstalledMod, result: AloneResult, { plan, outputs, build }: Mounted): Health {
  const { mergeable: _, gameFaults: __, ...alone } = result;
  if (!plan || !isRepaired(mod)) return assess(alone, { choice: mod.choice, build });
  const combined = resultAmongOthers(plan, mod.id, alone);
  const hashIn = (from: Plan["outputs"] | undefined, path: string) => from?.find((it) => it.path === path)?.sha256;
  const paths = combined.repairs.flatMap(({ outputs }) => outputs);
  const applied = paths.every((path) => hashIn(outputs, path) === hashIn(plan.outputs, path));
  return assess(combined, { choice: mod.choice, applied, build });
}
