import { type FileSet, FormatError } from "@modmend/binary";
import type { Note } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { type BuiltVariant, decompile, EDITS_MARK, rewriteSource } from "@modmend/source/internal";
import { kindOf } from "../diff/tracked-files.js";

/** A repaired mod's mergeable files as text, by source path. Where its author's own text is at hand, that is edited. */
export async function sourceFiles(
  rules: readonly Rule[],
  repaired: FileSet,
  { compiled }: BuiltVariant,
  input: { files: FileSet; game: FileSet },
): Promise<{ files: Map<string, Uint8Array>; notes: Note[] }> {
  const files = new Map<string, Uint8Array>();
  const notes: Note[] = [];
  for (const path of repaired.paths().toSorted()) {
    const kind = kindOf(rules, path);
    if (!kind) continue;
    const wanted = { path, bytes: await repaired.read(path) };
    const sources = compiled.get(path)?.sources ?? (!kind.source && input.files.has(path) ? [path] : []);
    const [own] = sources;
    const edited =
      own && (EDITS_MARK.test(own) ? [] : await rewriteSource(own, wanted, input, kind).catch(ifUnreadable));
    if (edited) {
      for (const source of sources) files.set(source, await input.files.read(source));
      for (const it of edited) files.set(it.path, it.bytes);
    } else {
      const text = kind.source ? await decompile(wanted, [kind]) : wanted;
      if (text) files.set(text.path, text.bytes);
      else
        notes.push({
          code: "no-source",
          message: `No source was written for ${path}: it is damaged, or text cannot hold it.`,
        });
    }
  }
  return { files, notes };
}

/** The repair has put sound text in place of such a file. */
function ifUnreadable(error: unknown): undefined {
  if (!(error instanceof FormatError)) throw error;
}
