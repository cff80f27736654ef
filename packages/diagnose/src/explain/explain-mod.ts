import { type EffectEvidence, judgeNoEffect, noEffect } from "@modmend/archive";
import { groupBy } from "@modmend/binary/internal";
import { describeProblems, mergedCopies } from "@modmend/health/internal";
import { makePlan } from "@modmend/overlay";
import type { InstalledMod, Inventory } from "@modmend/overlay/node/internal";
import { checkReport, Planner } from "@modmend/overlay/node/internal";
import type { ModReport } from "@modmend/plan";
import type { ModExplanation, Reason } from "@modmend/plan/internal";
import { action, adviceOf, counted, repairsAreInPlace } from "@modmend/plan/internal";
import { mountReasons } from "./mount-reasons.js";
import { readSearchOrder } from "./search-order.js";
import { shadowReasons } from "./shadow-reasons.js";

const LOOK_FOR_UPDATE = "Look for a newer version, or turn it off.";

export async function explainMod(inventory: Inventory, mod: InstalledMod): Promise<ModExplanation> {
  const planner = await Planner.open(inventory);
  const mounting = mountReasons(inventory, mod);
  const [report] = mod.error === undefined ? (await checkReport(inventory, planner, [mod.id])).mods : [];
  if (!report) {
    const nextStep = "Download it again, or remove it.";
    const damage: Reason = { code: "unreadable", message: mod.error ?? "", nextStep, paths: [] };
    const loadsInPart = mod.archives.some(({ position, opens }) => position !== undefined && opens);
    return conclude(mod, loadsInPart ? "partial" : "none", [damage, ...mounting]);
  }

  if (mounting[0]?.code === "copy-loaded") {
    return {
      ...conclude(mod, "full", mounting),
      summary: `${mod.name} is off, and still takes effect through a copy.`,
    };
  }

  const { evidence, wholeMod } = await traceEffect(planner, mod, report);
  const mayLoad = [...evidence.loaded, ...evidence.undecided.map(({ path }) => path)];
  const isInForce = report.choice === "fixed" && (report.repairs.length === 0 || repairsAreInPlace(report));
  const plan = isInForce ? (await planner.current(inventory))?.plan : undefined;
  const merged = new Set(mergedCopies(plan).flatMap((it) => (it.mod === mod.id ? it.resource : [])));
  const order = await readSearchOrder(inventory);
  const shadows = mod.enabled ? await shadowReasons(planner.rules, order, mod, mayLoad, merged) : [];
  const hidden = new Set(shadows.flatMap(({ paths }) => paths));
  const dead = deadReasons(evidence, wholeMod, report);
  const reasons = [...mounting, ...shadows, ...dead, ...repairReasons(report)];
  const showsNothing = mayLoad.every((path) => hidden.has(path)) && (mayLoad.length > 0 || wholeMod !== undefined);
  const effect = !mod.enabled || showsNothing ? "none" : shadows.length + dead.length > 0 ? "partial" : "full";
  return conclude(mod, effect, reasons, evidence.loaded.length === 0 ? evidence.undecided[0]?.needs : undefined);
}

/** What the game loads of a mod now: with its repairs only if they are in place, and with no file left unexamined. */
async function traceEffect(planner: Planner, mod: InstalledMod, report: ModReport) {
  let evidence: EffectEvidence = { loaded: [], dead: [], undecided: [] };
  const judge = (gathered: EffectEvidence) => {
    evidence = gathered;
    return judgeNoEffect(gathered);
  };
  const repairing = repairsAreInPlace(report) ? planner.rules.filter(({ repairs }) => repairs) : [];
  const input = { ...(await planner.addOnInput(mod)), audience: "author" } as const;
  const { plan } = await makePlan([...repairing, { ...noEffect, judge }], input);
  const wholeMod = plan.findings.find(({ rule, impact }) => rule === noEffect.id && impact === "defect");
  return { evidence, wholeMod: (wholeMod?.player ?? wholeMod)?.message };
}

function deadReasons(evidence: EffectEvidence, wholeMod: string | undefined, report: ModReport): Reason[] {
  // A source takes effect through the repair that compiles it.
  const repaired = new Set(repairsAreInPlace(report) ? report.repairs.map(({ resource }) => resource) : []);
  const dead = evidence.dead.filter(({ path }) => path.endsWith("_c") || !repaired.has(`${path}_c`));
  if (dead.length === 0 && wholeMod === undefined) return [];
  const message = wholeMod ?? `Nothing in today's game loads ${counted(dead.length, "file")} of it.`;
  const paths = dead.map(({ path }) => path);
  // A repair that would carry them over is held back, and that has its own reason.
  if (paths.length > 0 && report.blocked.some(({ resource }) => paths.includes(resource))) return [];
  const isRepairable = report.repairs.some(({ resource }) => paths.includes(resource));
  const step = isRepairable
    ? "To carry it over to the files that the game uses now, fix it."
    : wholeMod
      ? LOOK_FOR_UPDATE
      : "They do no harm. If part of the mod is missing in the game, look for a newer version.";
  return [
    { code: "dead-paths", message, nextStep: step, ...(isRepairable && { next: action("fix", report.id) }), paths },
  ];
}

function repairReasons({ id, enabled, status, choice, repairs, blocked, findings }: ModReport): Reason[] {
  const pathsOf = (entries: readonly { resource: string }[]) => [
    ...new Set(entries.flatMap((it) => it.resource || [])),
  ];
  const reasons: Reason[] = [];
  // Fixing it again changes nothing while it is off or held back, and those have their own reasons.
  const waits = choice === "fixed" && (!enabled || blocked.length > 0);
  if (repairs.length > 0 && !repairsAreInPlace({ status, repairs }) && !waits) {
    const why = {
      none: "has not been fixed yet",
      fixed: "its repair is not in place",
      original: "you chose its original files",
    };
    const message = `It is out of date, and ${why[choice]}.`;
    reasons.push({
      code: "repairs-not-in-place",
      message,
      nextStep: "Fix it.",
      next: action("fix", id),
      paths: pathsOf(repairs),
    });
  }
  // A shadowed file has its own reason, but a skin whose new path is taken has none.
  const held = blocked.filter(({ reason, next }) => reason !== "shadowed" || next?.action === "disable");
  for (const [message, entries] of groupBy(held, (it) => it.message)) {
    const [{ by, next }] = entries;
    reasons.push({
      code: "repair-held-back",
      message,
      paths: pathsOf(entries),
      ...(by && { by }),
      ...(next && { next }),
    });
  }
  const defects = findings.filter(({ rule, impact }) => impact === "defect" && rule !== noEffect.id);
  if (defects.length > 0) {
    const message = `${describeProblems(defects).join(" ")} That cannot be fixed automatically.`;
    const nextStep = `${LOOK_FOR_UPDATE} For the details, check it.`;
    reasons.push({ code: "needs-update", message, nextStep, next: action("check", id), paths: pathsOf(defects) });
  }
  return reasons;
}

function conclude(
  mod: InstalledMod,
  effect: ModExplanation["effect"],
  reasons: Reason[],
  needs?: string,
): ModExplanation {
  const { id, name } = mod;
  const summary = {
    none: `${name} has no effect.`,
    partial: `Only part of ${name} takes effect.`,
    full: needs
      ? `${name} is loaded. To tell whether the game uses its files, modmend needs ${needs}.`
      : `${name} is loaded, and nothing hides its files.`,
  }[effect];
  const restart = "The game reads mods only when it starts. If you see no change, restart it.";
  const advice = reasons.length > 0 ? adviceOf(reasons.find((it) => it.nextStep)) : { nextStep: restart };
  const files = mod.archives.map(({ label }) => label);
  return { kind: "mod", mod: { id, name, files }, effect, reasons, summary, ...advice };
}
