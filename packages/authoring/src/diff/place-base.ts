import { type FileSet, memoryFiles } from "@modmend/binary";
import { extensionOf, fileName } from "@modmend/binary/internal";
import { listed, ModmendError } from "@modmend/plan/internal";
import type { DeclaredBase, Rule } from "@modmend/rule";
import { compileSource } from "./compile-source.js";
import { adapterOf, sourceName } from "./tracked-files.js";

const kindOf = (path: string) => /\.[^./]*$/.exec(sourceName(path))?.[0];

/** Puts stock files, which may be source text and be named anyhow, at the game paths of the mod's copies. */
export async function placeBase(
  rules: readonly Rule[],
  base: DeclaredBase,
  mod: FileSet,
  game: FileSet,
): Promise<DeclaredBase> {
  if ("build" in base) {
    if (/^\d+$/.test(base.build)) return base;
    throw new ModmendError("invalid-base", `"${base.build}" is not a build number, such as 6405.`);
  }
  const copies = mod.paths().filter((path) => adapterOf(rules, path) && game.has(path));
  const stock = base.files.paths();
  const placed: Record<string, Uint8Array> = {};
  for (const path of copies) {
    const found = stock.find((it) => isAt(it, path)) ?? stock.find((it) => isOnlyFit(it, path, copies, game));
    if (found) placed[path] = compileSource(await base.files.read(found), found);
  }
  if (Object.keys(placed).length > 0) return { files: memoryFiles(placed) };
  const wanted =
    copies.length > 0 ? `Name it as one of ${listed(copies, { most: 8, or: true })}` : "The mod replaces none";
  const message = `The base holds no stock copy of a table, text, layout or style of this mod. ${wanted}.`;
  throw new ModmendError("invalid-base", message);
}

function isAt(stock: string, path: string): boolean {
  const [given, wanted] = [`/${sourceName(stock)}`, `/${sourceName(path)}`];
  return given.endsWith(wanted) || wanted.endsWith(given);
}

/** `stock.vdata` stands for a mod's one table. `abilities.vdata` never stands for another. */
function isOnlyFit(stock: string, path: string, copies: readonly string[], game: FileSet): boolean {
  if (stock.includes("/") || kindOf(stock) !== kindOf(path)) return false;
  if (copies.filter((it) => kindOf(it) === kindOf(path)).length > 1) return false;
  const extension = extensionOf(path);
  return !game.paths(extension).some((it) => fileName(sourceName(it)) === sourceName(stock));
}
