import { type FileSet, sha256Hex } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import { freezeEdits } from "@modmend/history";
import type { Plan } from "@modmend/plan";
import type { MergeableKind, Rule } from "@modmend/rule";
import { kindOf } from "@modmend/rule/internal";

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
    const kind = kindOf(rules, path);
    const editList = kind && (await editListOf(kind, path, mod, game));
    if (!editList) continue;
    const bytes = await mod.read(path);
    lists.push({ path, size: bytes.length, sha256: sha256Hex(bytes), editList });
  }
  return lists;
}

/** Today's version of a mod's file, or of the file that it is a copy or a translation of. */
export async function todaysBase(kind: MergeableKind, path: string, mod: FileSet, game: FileSet) {
  const hash = async (files: FileSet) => kind.snapshot(await files.read(path), path).fingerprint;
  return game.has(path) ? hash(game) : kind.originOf?.(path, await hash(mod), mod, game);
}

async function editListOf(kind: MergeableKind, path: string, mod: FileSet, game: FileSet) {
  // The rules have reported it, and no list can vouch for it.
  return ifReadable(async () => {
    const base = await todaysBase(kind, path, mod, game);
    return base && freezeEdits({ base, mod: kind.snapshot(await mod.read(path), path).fingerprint });
  });
}
