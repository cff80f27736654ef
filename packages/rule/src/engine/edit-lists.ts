import type { FileSet } from "@modmend/binary";
import { encodeUtf8, sha256Hex } from "@modmend/binary";
import { decodeUtf8 } from "@modmend/binary/internal";
import type { Plan } from "@modmend/plan";
import { EDIT_LISTS_PATH } from "../common-files.js";

interface EditLists {
  version?: unknown;
  files?: Record<string, { sha256?: unknown; edits?: unknown } | undefined>;
}

/** The file in which an exported mod carries its edit lists, or `undefined` when no output has one. */
export function editListsFile(outputs: Plan["outputs"]): { path: string; bytes: Uint8Array } | undefined {
  const files = outputs.flatMap(({ path, sha256, editList }) =>
    editList ? [[path, { sha256, edits: editList }]] : [],
  );
  if (files.length === 0) return undefined;
  return { path: EDIT_LISTS_PATH, bytes: encodeUtf8(JSON.stringify({ version: 1, files: Object.fromEntries(files) })) };
}

/** A list that is damaged, newer, or about other bytes is no evidence, and the baseline is inferred as usual. */
export async function readEditList(files: FileSet, path: string): Promise<string | undefined> {
  if (!files.has(EDIT_LISTS_PATH)) return undefined;
  let lists: EditLists | null;
  try {
    lists = JSON.parse(decodeUtf8(await files.read(EDIT_LISTS_PATH)));
  } catch {
    return undefined;
  }
  const entry = lists?.version === 1 ? lists.files?.[path] : undefined;
  if (typeof entry?.edits !== "string") return undefined;
  return entry.sha256 === sha256Hex(await files.read(path)) ? entry.edits : undefined;
}
