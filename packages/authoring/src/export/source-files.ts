import type { FileSet } from "@modmend/binary";
import { ifReadable } from "@modmend/binary/internal";
import type { Note } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { kindOf } from "@modmend/rule/internal";
import { type BuiltVariant, decompile, EDITS_MARK, rewriteSource } from "@modmend/source/internal";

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
    // The repair has put sound text in place of a source that cannot be read.
    const edited = own && (EDITS_MARK.test(own) ? [] : await ifReadable(() => rewriteSource(own, wanted, input, kind)));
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
