import type { FileSet } from "@modmend/binary";
import { fileName, ifReadable } from "@modmend/binary/internal";
import { decodeFingerprint, type Fingerprint } from "@modmend/history";
import { type Resource, readResource } from "@modmend/resource";
import { readStyle } from "@modmend/resource/panorama";
import type { Context } from "@modmend/rule";
import { known } from "@modmend/rule";
import type { ContentFile, Provider } from "@modmend/rule/internal";
import { styleDialect } from "../style/dialect.js";
import { importedPath, importsIn } from "../style/imports.js";
import type { Part } from "../tree/part.js";
import { outlineFact } from "./facts.js";
import { isCopyOf } from "./find-baseline.js";
import { type Outline, readOutline } from "./panorama-file.js";

// A sheet replaces the game's whole file. So an author who wants to add a few rules bundles the game's sheet under
// another path and imports it, and that copy ages.

/** For a mod's sheet at a path that the game lacks, the game's sheet that it is a copy of. */
export async function originalOf(context: Context, path: string): Promise<string | undefined> {
  const [provider] = context.providers(path);
  if (!provider || !path.endsWith(".vcss_c")) return undefined;
  const importers = (await context.shared(importersByPath)).get(path) ?? [];
  const copy = importers.length > 0 ? await readable(provider, (it) => readOutline(it, styleDialect)) : undefined;
  if (!copy) return undefined;
  const namesakes = known(context.game.paths("vcss_c"))?.filter((it) => fileName(it) === fileName(path)) ?? [];
  for (const candidate of new Set([...importers, ...namesakes])) {
    const versions = await versionsOf(context, candidate);
    if (versions.some((version) => version.names().length > 0 && isCopyOf(copy.fingerprint, version))) return candidate;
  }
  return undefined;
}

/** {@link originalOf} for an export, which has the mod's and the game's files at hand. */
export async function originalIn(path: string, copy: Fingerprint, mod: FileSet, game: FileSet) {
  if (!path.endsWith(".vcss_c")) return undefined;
  const open = async <T>(files: FileSet, file: string, read: (resource: Resource) => T) =>
    readable({ resource: async () => readResource(await files.read(file), { file }) }, read);
  const importers: string[] = [];
  for (const sheet of mod.paths("vcss_c").toSorted()) {
    if (game.has(sheet) && importsIn((await open(mod, sheet, readStyle)) ?? "").includes(path)) importers.push(sheet);
  }
  for (const candidate of [...importers, ...game.paths("vcss_c").filter((it) => fileName(it) === fileName(path))]) {
    const original = (await open(game, candidate, (it) => readOutline(it, styleDialect)))?.fingerprint;
    if (original?.size && isCopyOf(copy, original)) return { resource: candidate, fingerprint: original };
  }
  return undefined;
}

async function versionsOf(context: Context, path: string): Promise<Fingerprint[]> {
  const today = known(await context.game.fact(outlineFact, path));
  if (!today) return [];
  const past = (await context.history.series(path))?.versions ?? [];
  return [decodeFingerprint(today.fingerprint), ...past.map(({ fingerprint }) => fingerprint)];
}

async function importersByPath(context: Context): Promise<Map<string, string[]>> {
  const importers = new Map<string, string[]>();
  for (const provider of context.modPaths("vcss_c").flatMap((path) => context.providers(path))) {
    for (const path of importsIn((await readable(provider, readStyle)) ?? "")) {
      importers.set(path, [...(importers.get(path) ?? []), provider.path]);
    }
  }
  return importers;
}

/** For a sheet that imports its mod's copy of the very sheet that it replaces, the two as one. */
export async function inlineBundledCopy(
  context: Context,
  wrapper: Provider,
  sheet: Part,
): Promise<{ tree: Part; copy: Outline; provider: Provider } | undefined> {
  for (const [index, statement] of sheet.children.entries()) {
    const path = importedPath(statement);
    const provider = path && context.providers(path).find(({ mod }) => mod.id === wrapper.mod.id);
    if (!provider || known(context.game.has(path)) || (await context.shared(originalOf, path)) !== wrapper.path)
      continue;
    const copy = readOutline(await provider.resource(), styleDialect);
    const children = [...sheet.children.slice(0, index), ...copy.tree.children, ...sheet.children.slice(index + 1)];
    return { tree: { ...sheet, children }, copy, provider };
  }
  return undefined;
}

/** The name of a mod whose version of a bundled copy counts, and that has no sheet of its own to merge with the wrapper. */
export function addOnOf(context: Context, wrapper: Provider, copyPath: string): string | undefined {
  const rivals = new Set(context.providers(wrapper.path).map(({ mod }) => mod.id));
  return context.providers(copyPath).find(({ mod }, rank) => (rank === 0 || mod.fixed) && !rivals.has(mod.id))?.mod
    .name;
}

/** Reads a file that is only context. If it is damaged, the rules that judge it say so. */
export async function readable<T>(
  file: Pick<ContentFile, "resource">,
  read: (resource: Resource) => T,
): Promise<T | undefined> {
  return ifReadable(async () => read(await file.resource()));
}
