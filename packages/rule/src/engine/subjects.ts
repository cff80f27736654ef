import type { Plan } from "@modmend/plan";
import { isCarriedByEveryMod } from "../common-files.js";
import type { Context, Mod, Provider } from "../context.js";
import { known } from "../evidence.js";
import { type ModRule, type ResourceRule, type Rule, ruleAppliesTo } from "../rule.js";
import type { Verdict } from "../verdict.js";
import type { ProviderIndex } from "./providers.js";

/** One run of one rule. */
export interface Subject {
  readonly rule: Rule;
  /** The mod that its results belong to unless they name another. */
  readonly mod: Mod;
  /** The path being judged, or an empty string for a whole mod. */
  readonly path: string;
  /** The mods' files that this run judges. */
  readonly files: readonly Provider[];
  /** What a player calls the thing at `path`. The engine fills it in once there is something to report. */
  readonly displayName?: string | undefined;
  /** Resolves to `undefined` when the rule has no bearing on them. */
  judge(): Promise<Verdict | undefined>;
}

export interface Stage {
  readonly context: Context;
  readonly providers: ProviderIndex;
  /** For each repair output at a path that no mod provides, the file that it was made from. */
  readonly origins: ReadonlyMap<string, Provider>;
}

/** What a rule is run on, and which fixed mods' files it passes over because an earlier mod supplies the path. */
export function subjectsOf(rule: Rule, stage: Stage): { subjects: Subject[]; shadowed: Plan["shadowed"] } {
  if (rule.scope === "mod") return { subjects: modSubjects(rule, stage), shadowed: [] };
  const subjects: Subject[] = [];
  const shadowed: Plan["shadowed"] = [];
  const newPaths = [...stage.origins.keys()].filter((path) => ruleAppliesTo(rule, path));
  for (const path of [...pathsFor(rule, stage.providers), ...newPaths]) {
    const origin = stage.origins.get(path);
    const providers = origin ? [origin] : stage.providers.of(path);
    const [winner] = providers;
    const combines = rule.combines !== undefined && rule.combines !== "winner";
    if (!winner || (combines && isCarriedByEveryMod(path))) continue;
    const fixed = providers.filter(({ mod }) => mod.fixed);
    const takePart = rule.combines === "all" || (combines && winner.mod.fixed);
    const contributors = takePart ? fixed : fixed.filter((provider) => provider === winner);
    // Whether a copy of a merged file is hidden is for the rules that merge it to say.
    const isLeftToMerge = !combines && providers.length > 1 && stage.context.isMerged(path);
    for (const { mod } of isLeftToMerge ? [] : fixed) {
      if (contributors.some((it) => it.mod.id === mod.id) || isCarriedByEveryMod(path)) continue;
      shadowed.push({ mod: mod.id, resource: path, by: winner.mod.id });
    }
    const [owner] = contributors;
    if (owner) subjects.push(resourceSubject(rule, stage.context, { path, owner, contributors }));
  }
  return { subjects, shadowed };
}

function resourceSubject(
  rule: ResourceRule,
  context: Context,
  parts: { path: string; owner: Provider; contributors: readonly Provider[] },
): Subject {
  return {
    rule,
    mod: parts.owner.mod,
    path: parts.path,
    files: parts.contributors,
    async judge() {
      const effective = known(context.effective(parts.path));
      // Beneath a winner that is not fixed, the effective file is not this mod's to answer for.
      const file = effective?.source === "repair" ? effective : parts.owner;
      const evidence = await rule.gather({ ...context, ...parts, file });
      return evidence === undefined ? undefined : rule.judge(evidence);
    },
  };
}

function modSubjects(rule: ModRule, { context, providers }: Stage): Subject[] {
  const filesByMod = new Map<string, Provider[]>(providers.mods.map(({ id }) => [id, []]));
  for (const path of pathsFor(rule, providers)) {
    for (const provider of providers.of(path)) filesByMod.get(provider.mod.id)?.push(provider);
  }
  const position = new Map(providers.archives.map((archive, index) => [archive, index]));
  return providers.mods.flatMap((mod) => {
    const files = filesByMod.get(mod.id) ?? [];
    if (!mod.fixed || (files.length === 0 && rule.extensions.length > 0)) return [];
    files.sort((a, b) => (position.get(a.archive) ?? 0) - (position.get(b.archive) ?? 0));
    const judge = async () => {
      const evidence = await rule.gather({ ...context, mod, files });
      return evidence === undefined ? undefined : rule.judge(evidence);
    };
    return [{ rule, mod, path: "", files, judge }];
  });
}

function pathsFor(rule: Rule, providers: ProviderIndex): string[] {
  if (rule.compile) return providers.compiledPaths();
  const candidates =
    rule.extensions.length === 0 ? providers.paths() : rule.extensions.flatMap((it) => providers.paths(it));
  return candidates.filter((path) => rule.appliesTo?.(path) ?? true);
}
