import { noEffect } from "@modmend/archive";
import type { ModResult } from "@modmend/health";
import type { ModArchive } from "@modmend/rule/internal";
import { isCarriedByEveryMod } from "@modmend/rule/internal";

export function seemsDead({ findings }: ModResult): boolean {
  return findings.some(({ rule, impact }) => rule === noEffect.id && impact === "defect");
}

export function withoutDeadFiles<T extends ModResult>(result: T): T {
  return { ...result, findings: result.findings.filter(({ rule }) => rule !== noEffect.id) };
}

/** The archives of those other mods that have a file in one of this mod's folders. No content is read. */
export function possibleMainMods<T extends ModArchive>(own: readonly T[], others: readonly T[]): T[] {
  const folders = new Set(own.flatMap(foldersOf));
  const related = others.filter((archive) => foldersOf(archive).some((folder) => folders.has(folder)));
  return others.filter(({ mod }) => related.some((it) => it.mod.id === mod.id));
}

function foldersOf({ files }: ModArchive): string[] {
  const paths = files.paths().filter((path) => !isCarriedByEveryMod(path));
  return paths.map((path) => path.split("/").slice(0, -1).slice(0, 3).join("/"));
}
