import { modReport } from "@modmend/health/internal";
import type { CheckReport, ModReport, Plan } from "@modmend/plan";
import { gameFaultNotes, offeringOnline, repairsAreInPlace } from "@modmend/plan/internal";
import type { Install, InstallOptions } from "../../launch/install.js";
import { checkReads, rememberCheck } from "../../launch/last-check.js";
import { overlayReads } from "../../launch/stats.js";
import { onlineOffer } from "../history/online-setting.js";
import { findMod } from "../inventory/find-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import { readInventory } from "../inventory/inventory.js";
import { verifiedReceipt } from "../mount.js";
import { findDamage, findOverlaps, findUnmerged } from "../planning/packaging.js";
import { Planner } from "../planning/planner.js";
import { worthFixing } from "../planning/worth-fixing.js";
import { openChoices } from "../state/choices.js";
import { openLibrary } from "../state/library-file.js";

/** Settings of `check`. */
export interface CheckOptions extends InstallOptions {
  /** Ids, names or VPK paths. Default: every installed mod, enabled or not. */
  mods?: readonly string[] | undefined;
}

export async function checkMods(install: Install, queries: readonly string[]): Promise<CheckReport> {
  const before = queries.length === 0 && install.options.online === undefined && checkReads(install);
  const inventory = await readInventory(install);
  const report = await checkReport(inventory, await Planner.open(inventory), queries);
  if (before && isLasting(report, inventory)) rememberCheck(install, before, report);
  return report;
}

// A file that is locked or damaged now may be readable next time with its stamp unchanged, and some notes are told once.
function isLasting(report: CheckReport, { install, mods, notes, events, choices, library }: Inventory): boolean {
  if (report.notes.length > notes.length || events.length > 0) return false;
  if (notes.some(({ code }) => code.startsWith("state-")) || mods.some(({ error }) => error !== undefined))
    return false;
  const storedNow = [openChoices(install).value, openLibrary(install).value];
  return JSON.stringify(storedNow) === JSON.stringify([choices, library.value]);
}

/** The status of some mods, or with no queries of all. */
export async function checkReport(
  inventory: Inventory,
  planner: Planner,
  queries: readonly string[],
): Promise<CheckReport> {
  const everyMod = queries.length === 0;
  const mods = everyMod ? inventory.mods : [...new Set(queries.map((query) => findMod(inventory.mods, query)))];
  const results = await planner.eachAlone(mods);
  const plan = (await planner.current(inventory))?.plan;
  await planner.evidence.pin(
    [...results.values(), plan].flatMap((it) => it?.baselines ?? []),
    { everyMod },
  );

  const outputs = plan && inventory.gameinfo.overlay === "first" ? mountedOutputs(inventory.install) : undefined;
  const overlaps = await findOverlaps(inventory, planner.rules, plan);
  const unmerged = await findUnmerged(inventory, planner.rules, plan);
  const leftOut = planner.rules.filter(({ onlyInChecks }) => onlyInChecks).map(({ id }) => id);
  const mounted = { plan, leftOut, unmerged, outputs, build: inventory.build };
  const reports: ModReport[] = [];
  for (const mod of mods) {
    const alone = results.get(mod.id);
    const packaging = [
      ...(alone ? await findDamage(inventory, mod) : []),
      ...overlaps.filter((it) => it.mod === mod.id),
    ];
    reports.push(modReport({ ...mod, files: mod.archives.map(({ label }) => label) }, alone, mounted, packaging));
  }
  for (const report of reports) report.baselines = offeringOnline(report.baselines, onlineOffer(inventory));
  const notInPlace = reports.filter(
    (it) => it.enabled && it.choice === "fixed" && it.repairs.length > 0 && !repairsAreInPlace(it),
  );
  return {
    schemaVersion: 1,
    runtime: "not-tested",
    build: inventory.build,
    profile: inventory.profile,
    mods: reports,
    pending: [...notInPlace, ...worthFixing(inventory, results, { automatic: true })].map(({ id }) => id),
    notes: [...inventory.notes, ...planner.notes, ...gameFaultNotes([...results.values(), plan])],
  };
}

/** What the overlay holds, if it is as its receipt says. Unlike a launch and `status`, a check hashes it only once. */
function mountedOutputs(install: Install): Plan["outputs"] | undefined {
  const reads = overlayReads(install);
  const known = install.cache.get<Plan["outputs"]>("overlay", reads);
  const outputs = known ?? verifiedReceipt(install)?.plan.outputs;
  if (outputs && !known) install.cache.set("overlay", reads, outputs);
  return outputs;
}
