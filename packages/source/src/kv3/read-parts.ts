import { normalizePath } from "@modmend/binary";
import { type Kv3Object, type Kv3Path, type Kv3Source, parseKv3Source, sameKv3Value } from "@modmend/kv3";
import { readResource } from "@modmend/resource";
import { nearestNames } from "@modmend/rule";
import type { SourceFolder } from "../format.js";
import { SourceText } from "../text/source-text.js";

export const INCLUDE = "_include";
/** After an entry of `_include`, says that the rows of that file are in this one. */
export const MERGED_MARK = "// merged";

/** One text KV3 file. */
export interface Part extends Kv3Source {
  readonly file: SourceText;
}

export function parsePart(file: SourceText): Part {
  return { ...parseKv3Source(file.unicode, { file: file.path }), file };
}

export function errorAt({ file, span }: Part, path: Kv3Path, code: string, reason: string) {
  return file.error(code, reason, span(path)?.keyStart ?? 0);
}

/** A table's own file, and then each that it includes, directly or not. */
export async function readParts(main: Part, folder: SourceFolder): Promise<[Part, ...Part[]]> {
  const parts: [Part, ...Part[]] = [main];
  let stock: string[] | undefined;
  for (const part of parts) {
    for (const [index, entry] of includesOf(part).entries()) {
      const path = normalizePath(entry);
      const rest = part.file.text.slice(part.span([INCLUDE, index])?.end).split("\n", 1)[0];
      if (rest?.includes(MERGED_MARK) || parts.some(({ file }) => file.path === path)) continue;
      if (folder.files.has(path)) parts.push(parsePart(new SourceText(await folder.files.read(path), path)));
      else {
        stock ??= await gameIncludes(folder, `${main.file.path}_c`);
        if (stock.includes(path)) continue;
        const [near] = nearestNames(path, folder.files.paths("vdata_inc"));
        const remedy = near
          ? `The nearest is ${near}`
          : "Add the file, or delete this line if its rows are in the table";
        throw errorAt(part, [INCLUDE, index], "missing-include", `it includes ${entry}, which is not there. ${remedy}`);
      }
    }
  }
  return parts;
}

function includesOf(part: Part): string[] {
  const { root } = part.document;
  if (root.kind !== "object") throw errorAt(part, [], "not-a-table", "a table is one object, in { and }");
  const list = root.get(INCLUDE);
  if (!list) return [];
  if (list.kind === "array" && list.items().every(({ kind }) => kind === "string")) return list.strings();
  throw errorAt(part, [INCLUDE], "bad-include", `${INCLUDE} must be a list of paths, in [ and ]`);
}

/** A compiled table still lists Valve's own sources, and so does every dump of it. */
async function gameIncludes({ game }: SourceFolder, path: string): Promise<string[]> {
  if (!game?.has(path)) return [];
  const table = readResource(await game.read(path), { file: `the game > ${path}` }).kv3("DATA");
  return table.object().optionalArray(INCLUDE)?.strings().map(normalizePath) ?? [];
}

/** The members of all the parts in one table, the included ones last, and the part that holds each. */
export function joinParts([main, ...included]: readonly [Part, ...Part[]]) {
  let table: Kv3Object = main.document.object();
  const homes = new Map(table.keys().map((key) => [key, main]));
  for (const part of included) {
    for (const [key, value] of part.document.object().entries()) {
      const earlier = table.get(key);
      // Each part repeats `generic_data_type`.
      if (key === INCLUDE || (earlier && value.kind !== "object" && sameKv3Value(earlier, value))) continue;
      if (earlier) {
        throw errorAt(part, [key], "duplicate-row", `${key} is in ${homes.get(key)?.file.path} too. Remove one`);
      }
      table = table.with(key, value);
      homes.set(key, part);
    }
  }
  return { table, homes };
}
