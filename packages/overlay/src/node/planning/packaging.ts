import { integrity, judgeIntegrity, overlap } from "@modmend/archive";
import { sha256Hex } from "@modmend/binary";
import { openArchive, openModFiles } from "@modmend/game";
import { mergedCopies } from "@modmend/health/internal";
import type { Finding, Plan } from "@modmend/plan";
import { step } from "@modmend/plan/internal";
import { describeReport, type Rule } from "@modmend/rule";
import { evaluate } from "@modmend/rule/engine";
import { isMergeable } from "@modmend/rule/internal";
import type { InstalledMod } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import { unlessDamaged } from "../unless-damaged.js";
import { loadOrder } from "./load-order.js";

/** The files of a mod that no longer have their checksums. That reads all of an archive, once for each change of it. */
export async function findDamage({ install }: Inventory, mod: InstalledMod): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const archive of mod.archives.filter(({ loose }) => !loose)) {
    const [key, reads] = [`damage ${archive.file}`, { "stat:": archive.stamp }];
    let known = install.cache.get<Omit<Finding, "mod">[]>(key, reads);
    if (!known) {
      await step(install.options, { stage: "reading", message: `Verifying ${mod.name}`, done: 0, total: 1 });
      const verification = await unlessDamaged(openArchive(archive).then((vpk) => vpk.verify({ only: "crc" })));
      if (!verification) continue;
      // Checksums that a packer never wrote are no concern of a player's.
      known = (judgeIntegrity({ verification, duplicates: [] }).findings ?? [])
        .map((report) => ({ ...describeReport(integrity, report), resource: report.values.resource ?? "" }))
        .filter(({ impact }) => impact === "defect");
      install.cache.set(key, reads, known);
    }
    findings.push(...known.map((finding) => ({ ...finding, mod: mod.id, archive: archive.label })));
  }
  return findings;
}

/** Who wins the files that several enabled mods replace. What the next fix will merge counts as merged. */
export function findOverlaps(inventory: Inventory, rules: readonly Rule[], plan: Plan | undefined): Promise<Finding[]> {
  return overlapsWhere(inventory, "overlaps", plan, (state) => state === "hidden", rules);
}

/** The files that another mod hides only until both mods are fixed. */
export async function findUnmerged(inventory: Inventory, rules: readonly Rule[], plan: Plan | undefined) {
  if (inventory.mods.every(({ enabled, choice }) => !enabled || choice !== "none")) return [];
  const findings = await overlapsWhere(inventory, "unmerged", plan, (state) => state === "waiting", rules);
  return findings.filter(({ code }) => code === "hidden");
}

/** It reads only the archives' directories. */
async function overlapsWhere(
  inventory: Inventory,
  name: string,
  plan: Plan | undefined,
  counts: (state: "merged" | "waiting" | "hidden") => boolean,
  rules: readonly Rule[],
): Promise<Finding[]> {
  const order = loadOrder(inventory);
  if (new Set(order.map(({ mod }) => mod.id)).size < 2) return [];
  const choices = new Map(inventory.mods.map(({ id, choice, error }) => [id, error ? "original" : choice]));
  const merged = new Set(mergedCopies(plan).map(({ mod, resource }) => `${mod} ${resource}`));
  const inputs = [order.map(({ mod, content }) => [mod.id, mod.name, content]), [...choices], [...merged]];
  const [key, reads] = [`${name} ${inventory.profile}`, { "inputs:": sha256Hex(JSON.stringify(inputs)) }];
  const known = inventory.install.cache.get<Finding[]>(key, reads);
  if (known) return known;
  const archives = await Promise.all(
    order.map(async (it) => ({ mod: { ...it.mod, fixed: true }, label: it.label, files: await openModFiles(it) })),
  );
  const stateOf = (path: string, mod = "") => {
    if (merged.has(`${mod} ${path}`)) return "merged";
    // Effects are merged only where their edits fit together, which is not known beforehand.
    if (!isMergeable(rules, path) || path.endsWith(".vpcf_c")) return "hidden";
    const both = [mod, archives.find(({ files }) => files.has(path))?.mod.id ?? ""].map((id) => choices.get(id));
    return both.includes("none") && !both.includes("original") ? "waiting" : "hidden";
  };
  const isMerged = (path: string, mod?: string) => !counts(stateOf(path, mod));
  const { findings } = await evaluate([overlap], { archives, isMerged, withoutReview: true });
  inventory.install.cache.set(key, reads, findings);
  return findings;
}
