import { integrity, judgeIntegrity, overlap } from "@modmend/archive";
import { sha256Hex } from "@modmend/binary";
import { groupBy } from "@modmend/binary/internal";
import { openArchive, openModFiles } from "@modmend/game";
import type { Finding, Plan } from "@modmend/plan";
import { step } from "@modmend/plan/internal";
import { describeReport, type Rule } from "@modmend/rule";
import { evaluate } from "@modmend/rule/engine";
import { isMergeable } from "@modmend/rule/internal";
import type { InstalledMod } from "../inventory/installed-mod.js";
import type { Inventory } from "../inventory/inventory.js";
import { unlessDamaged } from "./evidence.js";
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

/** Who wins the files that several enabled mods replace. It reads only the archives' directories. */
export async function findOverlaps(
  inventory: Inventory,
  rules: readonly Rule[],
  plan: Plan | undefined,
): Promise<Finding[]> {
  const order = loadOrder(inventory);
  if (new Set(order.map(({ mod }) => mod.id)).size < 2) return [];
  const repairs = groupBy(plan?.repairs ?? [], ({ resource }) => resource);
  const merged = new Set(
    [...repairs].filter(([, all]) => all.some(({ mod }) => mod !== all[0].mod)).map(([path]) => path),
  );
  const inputs = [order.map(({ mod, content }) => [mod.id, mod.name, content]), [...merged]];
  const [key, reads] = [`overlaps ${inventory.profile}`, { "inputs:": sha256Hex(JSON.stringify(inputs)) }];
  const known = inventory.install.cache.get<Finding[]>(key, reads);
  if (known) return known;
  const archives = order.map(async (it) => ({
    mod: { ...it.mod, fixed: true },
    label: it.label,
    files: await openModFiles(it),
  }));
  // Effects are merged only where their edits fit together, and everything else whenever its mods are fixed.
  const isMerged = (path: string) => isMergeable(rules, path) && (merged.has(path) || !path.endsWith(".vpcf_c"));
  const { findings } = await evaluate([overlap], {
    archives: await Promise.all(archives),
    isMerged,
    withoutReview: true,
  });
  inventory.install.cache.set(key, reads, findings);
  return findings;
}
