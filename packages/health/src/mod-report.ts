import type { Health, ModReport, Plan } from "@modmend/plan";
import { assess, unreadable } from "./assess.js";
import type { ModResult } from "./mod-result.js";
import { resultAmongOthers, resultFor } from "./mod-result.js";

/** What is mounted, beside what should be. */
export interface Mounted {
  /** The plan of all enabled mods. */
  plan: Plan | undefined;
  /** What a verified overlay that is mounted first holds. */
  outputs: Plan["outputs"] | undefined;
  build: string | null;
}

type Described = Pick<ModReport, "id" | "name" | "files" | "enabled" | "choice" | "manager" | "notLoaded" | "error">;

/** An installed mod's report. `alone` is its result when planned by itself, which one that cannot be read lacks. */
export function modReport(mod: Described, alone: ModResult | undefined, mounted: Mounted): ModReport {
  const { id, name, files, enabled, choice, manager, notLoaded } = mod;
  return {
    id,
    name,
    files,
    enabled,
    choice,
    ...(manager && { manager }),
    ...(notLoaded && { notLoaded }),
    ...(alone ? healthOf(mod, resultFor(alone, id), mounted) : unreadable(mod.error ?? `${name} cannot be read.`)),
  };
}

function healthOf({ id, enabled, choice }: Described, alone: ModResult, { plan, outputs, build }: Mounted): Health {
  if (!plan || !enabled || choice !== "fixed") return assess(alone, { choice, build });
  const combined = resultAmongOthers(plan, id, alone);
  const hashIn = (from: Plan["outputs"] | undefined, path: string) => from?.find((it) => it.path === path)?.sha256;
  const paths = combined.repairs.flatMap(({ outputs }) => outputs);
  const applied = paths.every((path) => hashIn(outputs, path) === hashIn(plan.outputs, path));
  return assess(combined, { choice, applied, build });
}
