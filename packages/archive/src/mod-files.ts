import type { FileSet } from "@modmend/binary";
import { compiledPath } from "@modmend/resource";
import type { ModContext } from "@modmend/rule";
import type { ModArchive, Provider } from "@modmend/rule/internal";
import { isCarriedByEveryMod } from "@modmend/rule/internal";
import type { Vpk } from "@modmend/vpk";
import { isClutter, isUncompiled } from "./file-kinds.js";

/** A file of a mod. */
export interface SizedFile {
  /** Its game path. */
  readonly path: string;
  /** Its size in bytes. */
  readonly size: number;
}

export function asVpk(files: FileSet): Vpk | undefined {
  return "verify" in files && "header" in files ? (files as Vpk) : undefined;
}

/** The mod's archives that are VPKs. A folder has no checksums, and no name that the game looks at. */
export function vpksOf({ archives, mod }: ModContext): { label: ModArchive["label"]; vpk: Vpk }[] {
  return archives.flatMap(({ mod: owner, label, files }) => {
    const vpk = owner.id === mod.id ? asVpk(files) : undefined;
    return vpk ? { label, vpk } : [];
  });
}

/** Splits a mod's files, each path once, into what it is made of and what was packed along by accident. */
export function sortFiles({ files }: ModContext): { content: Provider[]; clutter: Provider[] } {
  const byPath = new Map<string, Provider>();
  for (const file of files) if (!byPath.has(file.path)) byPath.set(file.path, file);
  const content: Provider[] = [];
  const clutter: Provider[] = [];
  for (const file of [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const compiled = isUncompiled(file.path) ? byPath.get(compiledPath(file.path)) : undefined;
    if (isClutter(file.path) || (compiled && !compiled.compiledFrom)) clutter.push(file);
    else if (!isCarriedByEveryMod(file.path)) content.push(file);
  }
  return { content, clutter };
}
