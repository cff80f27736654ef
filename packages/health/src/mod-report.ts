import type { Finding, Health, ModReport, Plan } from "@modmend/plan";
import { assess, unreadable } from "./assess.js";
import type { ModResult } from "./mod-result.js";
import { resultAmongOthers, resultFor } from "./mod-result.js";
import { withLostConflicts } from "./rivals.js";

/** What is mounted, beside what should be. */
export interface Mounted {
  /** The plan of all enabled mods. */
  plan: Plan | undefined;
  /** The rules that this plan was made without. */
  leftOut: readonly string[];
  /** The files that other mods hide until they are fixed together. */
  unmerged: readonly Finding[];
  /** What a verified overlay that is mounted first holds. */
  outputs: Plan["outputs"] | undefined;
  build: string | null;
}

type Described = Pick<
  ModReport,
  "id" | "name" | "files" | "enabled" | "choice" | "manager" | "notLoaded" | "awaitsMount" | "error"
>;

/**
 * An installed mod's report. `alone` is its result when planned by itself, which one that cannot be read lacks.
 * `packaging` is what was found outside any plan: damage, and overlaps with other mods.
 */
export function modReport(
  mod: Described,
  alone: ModResult | undefined,
  mounted: Mounted,
  packaging: Finding[],
): ModReport {
  const { id, name, files, enabled, choice, manager, notLoaded } = mod;
  return {
    id,
    name,
    files,
    enabled,
    choice,
    ...(manager && { manager }),
    ...(notLoaded && { notLoaded }),
    ...(mod.awaitsMount && { awaitsMount: true }),
    ...(alone
      ? healthOf(mod, resultFor(alone, id), mounted, packaging)
      : unreadable(mod.error ?? `${name} cannot be read.`)),
  };
}

function healthOf(
  { id, enabled, choice }: Described,
  alone: ModResult,
  mounted: Mounted,
  packaging: Finding[],
): Health {
  const { plan, leftOut, outputs, build } = mounted;
  const hasEdits = (path: string) => alone.baselines.some(({ resource, edits }) => resource === path && edits !== 0);
  const unmerged = mounted.unmerged.filter(({ mod, resources = [] }) => mod === id && resources.some(hasEdits));
  const options = { choice, build, unmerged };
  if (!plan || !enabled || choice !== "fixed")
    return assess({ ...alone, findings: [...alone.findings, ...packaging] }, options);
  const among = resultAmongOthers(plan, id, alone);
  const completed = <T extends { rule: string }>(own: T[], rest: T[]) => [
    ...own.filter(({ rule }) => !leftOut.includes(rule)),
    ...rest.filter(({ rule }) => leftOut.includes(rule)),
  ];
  const combined = {
    ...among,
    findings: [...completed(among.findings, alone.findings), ...packaging],
    skipped: completed(among.skipped, alone.skipped),
    checked: completed(among.checked, alone.checked),
  };
  const hashIn = (from: Plan["outputs"] | undefined, path: string) => from?.find((it) => it.path === path)?.sha256;
  const paths = combined.repairs.flatMap(({ outputs }) => outputs);
  const applied = paths.every((path) => hashIn(outputs, path) === hashIn(plan.outputs, path));
  return withLostConflicts(assess(combined, { ...options, applied }), id, plan);
}
