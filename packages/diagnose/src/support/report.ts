import { playerReview } from "@modmend/health/internal";
import type { Inventory } from "@modmend/overlay/node/internal";
import { checkReport, Planner } from "@modmend/overlay/node/internal";
import type { Plan, StatusReport, SupportReport } from "@modmend/plan";
import { bisectReport } from "../bisect/bisect.js";
import { lastCrash } from "../crash/notice.js";
import { redacted } from "./redact.js";

/** A mod of sounds can have a finding for each of thousands. */
const MAX_ENTRIES = 30;

/** What someone who helps needs to know of an install, with nothing personal in it. */
export async function supportReport(
  inventory: Inventory,
  status: StatusReport,
  version?: string,
): Promise<SupportReport> {
  const planner = await Planner.open(inventory);
  // A game that cannot be read is among the status's notes, and the rest is still worth having.
  const isReadable = !status.notes.some(({ code }) => code === "game-damaged" || code === "needs-update");
  const { mods = [] } = await checkReport(inventory, planner, []).catch((error) => {
    if (isReadable) throw error;
    return { mods: undefined };
  });
  const plan = mods.length > 0 ? (await planner.current(inventory))?.plan : undefined;
  const { state, trial, culprits, summary } = bisectReport(inventory);
  const report: SupportReport = {
    schemaVersion: 1,
    runtime: "not-tested",
    ...(version && { version }),
    platform: inventory.install.machine.platform,
    build: inventory.build,
    mount: status.mount,
    mounts: inventory.gameinfo.mounts,
    autoFix: status.autoFix,
    mods: mods.map(({ id, name, files, enabled, manager, choice, status, summary, symptoms, repairs, findings }) => ({
      ...{ id, name, files, enabled, ...(manager && { manager }), choice, status, summary, symptoms },
      repairs: repairs.slice(0, MAX_ENTRIES).map(({ rule, resource }) => ({ rule, resource })),
      problems: findings
        .filter(({ severity }) => severity !== "info")
        .slice(0, MAX_ENTRIES)
        .map(({ rule, code, resource, message }) => ({ rule, code, resource, message })),
    })),
    decisions: decisionsOf(plan),
    crash: (await lastCrash(inventory)).last ?? null,
    bisect: { state, trial, culprits, summary },
    notes: status.notes.filter(({ code }) => code !== "crash"),
  };
  return redacted(report, inventory.install);
}

function decisionsOf(plan: Plan | undefined): SupportReport["decisions"] {
  const { review, decided, answered } = playerReview(plan ?? { review: [], mods: [] });
  const lists = [
    ["nobody", review],
    ["modmend", decided],
    ["player", answered],
  ] as const;
  return lists.flatMap(([by, items]) =>
    items.map(({ key, message, answer, default: option }) => ({ key, message, option: answer ?? option, by })),
  );
}
