import { encodeUtf8, type FileSet, FormatError } from "@modmend/binary";
import { printKv3Text } from "@modmend/kv3";
import type { Note } from "@modmend/plan";
import { readResource } from "@modmend/resource";
import { printLayoutXml, readLayout, readStyle } from "@modmend/resource/panorama";
import type { Rule } from "@modmend/rule";
import { adapterOf, sourceName } from "../diff/tracked-files.js";
import { readableCss } from "./readable-css.js";

/** A mod's tables, sound events, token files, layouts and styles as the text that authors work in, by source path. */
export async function sourceFiles(
  rules: readonly Rule[],
  mod: FileSet,
): Promise<{ files: Map<string, Uint8Array>; notes: Note[] }> {
  const files = new Map<string, Uint8Array>();
  const notes: Note[] = [];
  for (const path of mod
    .paths()
    .filter((it) => adapterOf(rules, it))
    .sort()) {
    try {
      files.set(sourceName(path), toSource(await mod.read(path), path));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      notes.push({ code: "no-source", message: `No source was written for ${path}: ${error.reason}.` });
    }
  }
  return { files, notes };
}

function toSource(bytes: Uint8Array, file: string): Uint8Array {
  if (!file.endsWith("_c")) return bytes;
  const resource = readResource(bytes, { file });
  if (file.endsWith(".vxml_c")) return encodeUtf8(printLayoutXml(readLayout(resource)));
  return encodeUtf8(file.endsWith(".vcss_c") ? readableCss(readStyle(resource)) : printKv3Text(resource.kv3("DATA")));
}
