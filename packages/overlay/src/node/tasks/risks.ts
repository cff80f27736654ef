import { sha256Hex } from "@modmend/binary";
import type { ModResult } from "@modmend/health";
import { resultFor } from "@modmend/health";
import type { Note, Plan } from "@modmend/plan";
import { action, areaOf, inSentence } from "@modmend/plan/internal";
import { fatalFiles } from "../../protection/fatal.js";
import { type InstalledMod, isRepaired } from "../inventory/installed-mod.js";
import type { LockedInventory } from "../inventory/inventory.js";
import { rememberTold } from "../state/remember-run.js";

/** Which mod has lost what, so that the game can start. */
export function protectionNotes(plan: Plan | undefined): Note[] {
  const masked = (plan?.repairs ?? []).filter(({ rule }) => rule === "hud/mask");
  const nameOf = (mod: string) => plan?.mods.find(({ id }) => id === mod)?.name;
  const messages = [
    ...(plan?.protections ?? []).map(({ message }) => message),
    ...masked.map(
      ({ mod, resource }) => `${nameOf(mod)} may crash the game, so what it does to ${areaOf(resource)} is left out.`,
    ),
  ];
  return messages.map((it) => ({
    code: "protected",
    message: `${it} To overrule that, review it.`,
    next: action("review"),
  }));
}

/** What a launch says of crashes before they happen: each protection, and each risk that is left, once. */
export function newWarnings(
  inventory: LockedInventory,
  plan: Plan | undefined,
  alone: ReadonlyMap<string, ModResult>,
): Note[] {
  const risks = inventory.mods
    .filter(({ enabled }) => enabled)
    .flatMap((mod) => {
      const note = riskOf(mod, plan, plan && isRepaired(mod) ? resultFor(plan, mod.id) : alone.get(mod.id));
      return note ? { note, about: mod.content } : [];
    });
  const all = [...protectionNotes(plan).map((note) => ({ note, about: note.message })), ...risks];
  const keys = all.map(({ about }) => sha256Hex(about).slice(0, 16));
  const told = rememberTold(inventory, keys);
  return all.filter((_, index) => !told.includes(keys[index] ?? "")).map(({ note }) => note);
}

function riskOf(mod: InstalledMod, plan: Plan | undefined, result: ModResult | undefined): Note | undefined {
  const isCovered = ({ resource }: { resource: string }) =>
    plan?.protections?.some((it) => it.mod === mod.id) ||
    plan?.repairs.some((it) => it.rule === "hud/mask" && it.resource === resource);
  const left = [
    ...(result?.findings.filter(({ impact }) => impact === "defect") ?? []),
    ...(result?.blocked ?? []),
    ...((!isRepaired(mod) && result?.repairs) || []),
  ];
  const risks = [...left.filter(({ symptom }) => symptom === "crashRisk"), ...(result ? fatalFiles(result) : [])];
  if (mod.error === undefined && risks.every(isCovered)) return undefined;
  const cause = mod.error === undefined ? "has a problem that" : "is damaged, which";
  const message = `${inSentence(mod.name)} ${cause} may make the game exit. It is loaded all the same. For the details, check it.`;
  return { code: "crash-risk", message, next: action("check", mod.id) };
}
