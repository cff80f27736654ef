import { type FileSet, sha256Hex } from "@modmend/binary";
import { type Fingerprint, freezeEdits } from "@modmend/history";
import type { Plan } from "@modmend/plan";
import type { MergeableKind, Rule } from "@modmend/rule";
import { editListsFile, kindOf, readEditList } from "@modmend/rule/internal";

/** A mod's file of edit lists: a new list for each file that `baseOf` has a version for, and else the one that it has. */
export async function editListsIn(
  mod: FileSet,
  rules: readonly Rule[],
  baseOf: (path: string, kind: MergeableKind) => Promise<Fingerprint | undefined>,
) {
  const lists: Plan["outputs"] = [];
  for (const path of mod.paths().toSorted()) {
    const kind = kindOf(rules, path);
    if (!kind) continue;
    const [base, bytes] = [await baseOf(path, kind), await mod.read(path)];
    const editList = base
      ? freezeEdits({ base, mod: kind.snapshot(bytes, path).fingerprint })
      : await readEditList(mod, path);
    if (editList) lists.push({ path, size: bytes.length, sha256: sha256Hex(bytes), editList });
  }
  const file = editListsFile(lists);
  return file && { ...file, listed: lists.map(({ path }) => path) };
}
