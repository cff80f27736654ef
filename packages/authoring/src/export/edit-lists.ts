import { decodeUtf8, type FileSet, FormatError, sha256Hex } from "@modmend/binary";
import { fileName } from "@modmend/binary/internal";
import { type Fingerprint, freezeEdits, narrowEdits } from "@modmend/history";
import type { Plan } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { adapterOf } from "../diff/tracked-files.js";

/**
 * The differences of each finished file from today's game. They are taken from the final bytes, because later rules
 * amend a merged file, and a file that is up to date is no rule's output.
 */
export async function listEditsOf(
  rules: readonly Rule[],
  paths: Iterable<string>,
  mod: FileSet,
  game: FileSet,
): Promise<Plan["outputs"]> {
  const lists: Plan["outputs"] = [];
  for (const path of [...new Set(paths)].sort()) {
    const own = await fingerprintOf(rules, mod, path);
    const base = own && (await baseOf(rules, path, own, mod, game));
    if (!own || !base) continue;
    const bytes = await mod.read(path);
    lists.push({ path, size: bytes.length, sha256: sha256Hex(bytes), editList: freezeEdits({ base, mod: own }) });
  }
  return lists;
}

function baseOf(
  rules: readonly Rule[],
  path: string,
  own: Fingerprint,
  mod: FileSet,
  game: FileSet,
): Promise<Fingerprint | undefined> {
  if (game.has(path)) return fingerprintOf(rules, game, path);
  return path.endsWith(".txt") ? translatedEnglish(rules, path, own, game) : originalSheet(rules, path, own, mod, game);
}

/** A language that the game lacks rests on its English. A token that is not translated yet is no deletion. */
async function translatedEnglish(rules: readonly Rule[], path: string, mod: Fingerprint, game: FileSet) {
  const english = path.replace(/_[a-z]+\.txt$/, "_english.txt");
  const base = game.has(english) ? await fingerprintOf(rules, game, english) : undefined;
  return base && narrowEdits({ base, mod }, ({ kind }) => kind !== "removed").base;
}

/** Authors bundle a copy of a game sheet under another path, and import it from the sheet that replaces the game's. */
async function originalSheet(rules: readonly Rule[], path: string, copy: Fingerprint, mod: FileSet, game: FileSet) {
  if (!path.endsWith(".vcss_c")) return undefined;
  const importers: string[] = [];
  for (const sheet of mod.paths("vcss_c").toSorted()) {
    const namesIt = async () => decodeUtf8(await mod.read(sheet)).includes(path.replace(/\.vcss_c$/, "."));
    if (game.has(sheet) && (await namesIt())) importers.push(sheet);
  }
  for (const candidate of [...importers, ...game.paths("vcss_c").filter((it) => fileName(it) === fileName(path))]) {
    const original = await fingerprintOf(rules, game, candidate);
    const selectors = original?.names() ?? [];
    if (selectors.length > 0 && selectors.filter((it) => copy.get(it)).length * 2 >= selectors.length) return original;
  }
  return undefined;
}

async function fingerprintOf(rules: readonly Rule[], files: FileSet, path: string): Promise<Fingerprint | undefined> {
  try {
    return adapterOf(rules, path)?.snapshot(await files.read(path), path).fingerprint;
  } catch (error) {
    // The rules have reported it, and no list can vouch for it.
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}
