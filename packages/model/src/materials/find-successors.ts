import { fileName, folderOf } from "@modmend/binary/internal";
import { referenceName } from "@modmend/resource";
import type { Model } from "@modmend/resource/model";

/** Words that the paths of unrelated materials share. */
const COMMON_WORDS = new Set(["materials", "models", "heroes", "staging", "wip", "vmat"]);

/** The materials that a model draws with, or can be switched to. */
export function materialsOf({ meshes, materialGroups }: Model): string[] {
  const names = [
    ...meshes.flatMap(({ drawCalls }) => drawCalls.map(({ material }) => material)),
    ...materialGroups.flatMap(({ materials }) => materials),
  ];
  return [...new Set(names.filter((name) => name !== "").map(referenceName))];
}

/**
 * Today's name for each of a mod's missing materials, where the game's model leaves no doubt. A successor is one of
 * that model's materials which the mod does not use, and no two share one.
 */
export function findSuccessors(missing: readonly string[], mod: Model, game: Model): Map<string, string> {
  const own = materialsOf(mod);
  const unused = new Set(materialsOf(game).filter((name) => !own.includes(name)));
  const open = new Set(missing);
  const successors = new Map<string, string>();
  const ways: ((old: string, name: string) => boolean)[] = [
    (old, name) => fileName(old) === fileName(name),
    (old, name) =>
      surfacesOf(mod, old).some((surface) => surfacesOf(game, name).includes(surface)) && areKin(old, name),
    (old, name) => `_${stemOf(name)}_`.includes(`_${stemOf(old)}_`),
    (old, name) => open.size === 1 && unused.size === 1 && areKin(old, name),
  ];
  for (const fits of ways) {
    const pairs = [...open].flatMap((old) =>
      [...unused].filter((name) => fits(old, name)).map((name) => ({ old, name })),
    );
    for (const pair of pairs) {
      if (pairs.some((other) => other !== pair && (other.old === pair.old || other.name === pair.name))) continue;
      successors.set(pair.old, pair.name);
      open.delete(pair.old);
      unused.delete(pair.name);
    }
  }
  return successors;
}

/** A surface that a skin kept from the game's model has its mesh, its place and its number of triangles. */
function surfacesOf({ meshes }: Model, material: string): string[] {
  return meshes.flatMap(({ name, drawCalls }) =>
    drawCalls.flatMap((call, at) =>
      referenceName(call.material) === material ? `${name} ${at}/${drawCalls.length} ${call.indexCount}` : [],
    ),
  );
}

const stemOf = (material: string) => fileName(material).replace(/\.vmat$/, "");

/** Tells a material that was the game's from one that its author forgot to pack, which has a folder and name of its own. */
function areKin(old: string, name: string): boolean {
  const wordsOf = (path: string) => path.split(/[^a-z]+/).filter((it) => it.length > 2 && !COMMON_WORDS.has(it));
  return folderOf(old) === folderOf(name) || wordsOf(old).some((word) => wordsOf(name).includes(word));
}
