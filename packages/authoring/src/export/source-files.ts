import { encodeUtf8, type FileSet, FormatError } from "@modmend/binary";
import type { Note } from "@modmend/plan";
import type { Rule } from "@modmend/rule";
import { kindOf, sourceName } from "../diff/tracked-files.js";

/** A mod's mergeable files as the text that authors work in, by source path. */
export async function sourceFiles(
  rules: readonly Rule[],
  mod: FileSet,
): Promise<{ files: Map<string, Uint8Array>; notes: Note[] }> {
  const files = new Map<string, Uint8Array>();
  const notes: Note[] = [];
  for (const path of mod.paths().toSorted()) {
    const kind = kindOf(rules, path);
    if (!kind) continue;
    try {
      const bytes = await mod.read(path);
      files.set(sourceName(kind, path), kind.source ? encodeUtf8(kind.source.decompile(bytes, path)) : bytes);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      notes.push({ code: "no-source", message: `No source was written for ${path}: ${error.reason}.` });
    }
  }
  return { files, notes };
}
