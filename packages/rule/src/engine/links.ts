import { normalizePath } from "@modmend/binary";
import { decodeUtf8, extensionOf } from "@modmend/binary/internal";
import { walkKv3 } from "@modmend/kv3";
import { compiledPath, isSourcePath, type Resource } from "@modmend/resource";
import { defineFact } from "../fact.js";

const LEAF_KINDS = new Set(["vtex_c", "vsnd_c", "vsvg_c"]);
/** These name files in plain strings, which have no row in RERL, or lose it when a tool patches the file. */
const KINDS_WITH_NAMES_IN_KV3 = new Set(["vdata_c", "vsndevts_c", "vxml_c", "vmat_c", "vpcf_c"]);
const KINDS_WITH_NAMES_IN_TEXT = new Set(["vxml_c", "vcss_c", "vjs_c", "vts_c"]);
const MAX_PATH_LENGTH = 512;

/** Whether a file is of a kind that can name others. */
export function canLink(path: string): boolean {
  return path.endsWith("_c") && !LEAF_KINDS.has(extensionOf(path));
}

/** The paths that a file names. A game summary holds only those of sound events: the rest would be most of the game. */
export const linksFact = defineFact<readonly string[]>({
  id: "links-1",
  appliesTo: (path) => path.endsWith(".vsndevts_c"),
  extract: async (file) => linksOf(await file.resource(), file.path),
});

/** The game paths that the resource at `path` names, with `_c`. They need not exist. */
export function linksOf(resource: Resource, path: string): string[] {
  const names = new Set(resource.references().map(({ name }) => name));
  for (const text of stringsOf(resource, extensionOf(path))) {
    if (!text.includes(".")) continue;
    // A whole string may be a path with spaces in it; longer text holds paths between quotes and brackets.
    for (const name of [text, ...text.split(/["'`()\s,;<>=]+/)]) if (name.includes(".")) names.add(name);
  }
  return [...new Set([...names].flatMap((name) => gamePathOf(name) ?? []))];
}

function stringsOf(resource: Resource, extension: string): Set<string> {
  const strings = new Set<string>();
  for (const { index, kind, isKv3 } of resource.blocks) {
    if (kind !== "DATA" && kind !== "LaCo") continue;
    if (isKv3 && KINDS_WITH_NAMES_IN_KV3.has(extension)) {
      walkKv3(resource.kv3(index), {
        only: [{ text: (text) => text.includes(".") }],
        enter(cursor) {
          if (cursor.kind === "string") strings.add(String(cursor.value));
        },
      });
    } else if (!isKv3 && KINDS_WITH_NAMES_IN_TEXT.has(extension)) {
      strings.add(decodeUtf8(resource.block(index)));
    }
  }
  return strings;
}

/** The file that a name stands for. Panorama names a file by its source, unless its address starts with `raw:`. */
export function gamePathOf(name: string): string | undefined {
  if (name.length > MAX_PATH_LENGTH) return undefined;
  const path = normalizePath(
    name
      .replace(/^(?:s2r|file|raw):\/\//i, "")
      .replace(/^\{resources\}/i, "panorama")
      .replace(/^\{(images|videos)\}/i, "panorama/$1"),
  );
  const extension = extensionOf(path);
  if (!/^[a-z][a-z\d_]{1,11}$/.test(extension) || /["'(){}]/.test(path)) return undefined;
  if (extension.endsWith("_c") || extension.startsWith("v")) return compiledPath(path);
  if (!path.includes("/")) return undefined;
  return isSourcePath(path) && !/^raw:/i.test(name) ? compiledPath(path) : path;
}
