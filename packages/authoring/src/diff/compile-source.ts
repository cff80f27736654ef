import { type FileSet, FormatError } from "@modmend/binary";
import { parseKv3Text } from "@modmend/kv3";
import { createResource, writeResource } from "@modmend/resource";
import { compileLayout, compileStyle } from "@modmend/resource/panorama";

/** The form that the game has of a table, sound event file, token file, layout or stylesheet. */
export function compileSource(bytes: Uint8Array, file: string): Uint8Array {
  if (file.endsWith("_c") || file.endsWith(".txt")) return bytes;
  if (file.endsWith(".xml")) return writeResource(compileLayout(bytes, { file }));
  if (file.endsWith(".css")) return writeResource(compileStyle(bytes, { file }));
  const blocks = [{ kind: "DATA", content: parseKv3Text(bytes, { file }) }];
  return writeResource(createResource({ version: 0, blocks }));
}

/** The game's tables that a mod has only as source text, compiled, by their compiled paths. */
export async function compileTables(mod: FileSet, game: FileSet): Promise<Record<string, Uint8Array>> {
  const compiled: Record<string, Uint8Array> = {};
  for (const source of mod.paths("vdata")) {
    const path = `${source}_c`;
    if (mod.has(path) || !game.has(path)) continue;
    try {
      compiled[path] = compileSource(await mod.read(source), source);
    } catch (error) {
      // `archive/uncompiled` reports the source that is left.
      if (!(error instanceof FormatError)) throw error;
    }
  }
  return compiled;
}
