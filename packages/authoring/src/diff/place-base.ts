import { type FileSet, memoryFiles } from "@modmend/binary";
import { extensionOf, fileName } from "@modmend/binary/internal";
import { listed, ModmendError } from "@modmend/plan/internal";
import type { MergeableKind, Rule } from "@modmend/rule";
import type { DeclaredBase } from "@modmend/rule/internal";
import { kindOf } from "@modmend/rule/internal";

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
  const copies = mod.paths().filter((path) => kindOf(rules, path) && game.has(path));
  const stock = base.files.paths();
  const placed: Record<string, Uint8Array> = {};
  for (const path of copies) {
    const kind = kindOf(rules, path) as MergeableKind;
    const asSource = (name: string) => kind.source?.pathOf(name) ?? name;
    const found =
      stock.find((it) => isAt(asSource(it), asSource(path))) ??
      stock.find((it) => isOnlyFit(it, path, asSource, copies, game));
    if (!found) continue;
    const bytes = await base.files.read(found);
    placed[path] = kind.source && asSource(found) === found ? kind.source.compile(bytes, found) : bytes;
  }
  if (Object.keys(placed).length > 0) return { files: memoryFiles(placed) };
  const wanted =
    copies.length > 0 ? `Name it as one of ${listed(copies, { most: 8, or: true })}` : "The mod replaces none";
  const message = `The base holds no stock copy of a table, text, layout or style of this mod. ${wanted}.`;
  throw new ModmendError("invalid-base", message);
}

function isAt(stock: string, path: string): boolean {
  const [given, wanted] = [`/${stock}`, `/${path}`];
  return given.endsWith(wanted) || wanted.endsWith(given);
}

/** `stock.vdata` stands for a mod's one table. `abilities.vdata` never stands for another. */
function isOnlyFit(
  stock: string,
  path: string,
  asSource: (name: string) => string,
  copies: readonly string[],
  game: FileSet,
): boolean {
  const extension = extensionOf(path);
  if (stock.includes("/") || extensionOf(asSource(stock)) !== extensionOf(asSource(path))) return false;
  if (copies.filter((it) => extensionOf(it) === extension).length > 1) return false;
  return !game.paths(extension).some((it) => fileName(asSource(it)) === asSource(stock));
}
