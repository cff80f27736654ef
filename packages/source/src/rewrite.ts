import { FormatError, layeredFiles, memoryFiles } from "@modmend/binary";
import { isUnchanged } from "@modmend/history";
import { ModmendError } from "@modmend/plan/internal";
import type { MergeableKind } from "@modmend/rule";
import type { NamedFile, SourceFolder } from "./format.js";
import { formatOf } from "./formats.js";
import { SourceText, type TextEdit } from "./text/source-text.js";

/** A source file after its smallest edit. */
export interface Rewritten extends NamedFile {
  readonly edit: TextEdit;
  /** Absent for a file that is new. */
  readonly before?: Uint8Array;
}

export function newFile({ path, bytes }: NamedFile): Rewritten {
  const splices = [{ start: 0, end: 0, text: new SourceText(bytes, path).text }];
  return { path, bytes, edit: { file: new SourceText(new Uint8Array(), path), splices } };
}

/**
 * Edits a source, and what it includes, so that it compiles to `wanted`, and proves that it does. Gives only the files
 * that change, or `undefined` for a format that cannot be edited in place.
 */
export async function rewriteSource(
  path: string,
  wanted: NamedFile,
  folder: SourceFolder,
  kind: MergeableKind,
): Promise<Rewritten[] | undefined> {
  const format = formatOf(path, wanted.path, [kind]);
  const rewrite = await format?.rewrite?.({ path, bytes: await folder.files.read(path) }, wanted, folder);
  const rewritten = rewrite?.edits
    .filter(({ splices }) => splices.length > 0)
    .map((edit) => {
      return { path: edit.file.path, bytes: edit.file.bytesAfter(edit.splices), before: edit.file.bytes, edit };
    });
  if (!rewritten?.length) return rewritten;
  const changed = memoryFiles(Object.fromEntries(rewritten.map((it) => [it.path, it.bytes])));
  const after = { ...folder, files: layeredFiles([changed, folder.files]) };
  const printOf = (bytes: Uint8Array) => kind.snapshot(bytes, wanted.path).fingerprint;
  try {
    const again = await format?.compile({ path, bytes: await after.files.read(path) }, after);
    if (again && isUnchanged(printOf(again.bytes), printOf(rewrite?.expected ?? wanted.bytes))) return rewritten;
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
  }
  if (rewrite?.slip) throw rewrite.slip;
  const message = `Editing ${path} did not give the merged file, so nothing was changed. Please report it, with that file.`;
  throw new ModmendError("rewrite-unverified", message);
}
