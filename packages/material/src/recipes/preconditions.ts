import { compiledPath, rebuildObstacle } from "@modmend/resource";
import { readMaterial } from "@modmend/resource/material";
import { type Refusal, refuse } from "@modmend/rule";
import { texturesOf } from "../material-summary.js";
import type { RecipeEvidence } from "./evidence.js";
import { interfaceFault, slotFault, valueFault } from "./materials.js";
import type { MaterialRecipe, RecipeTarget } from "./recipe.js";

export function authoredFault(recipe: MaterialRecipe, { authored }: RecipeEvidence): Refusal | undefined {
  const absent = recipe.roles.find(({ source }) => !authored.some(({ path }) => path === source));
  if (absent) return refuse("role-missing", { file: absent.source });
  const expected = authored[0]?.archive;
  const stray = authored.find(({ archive }) => archive !== expected);
  if (stray) return refuse("roles-split", { file: stray.path, found: stray.archive, expected });
  return firstFault(
    authored,
    ({ path, material }) => interfaceFault(recipe, path, material) ?? valueFault(recipe, path, material),
  );
}

export function claimFault({ claims }: RecipeEvidence): Refusal | undefined {
  return firstFault([...claims], ([file, { kind, ...claimant }]) => refuse(`output-${kind}`, { file, ...claimant }));
}

/** Why a file that the recipe needs is not the game's own, in a state that can be built on. */
export function stockFault({ stock }: RecipeEvidence, file: string): Refusal | undefined {
  const found = stock.get(file);
  if (!found) return refuse("game-file-missing", { file });
  if (found.changedBy !== undefined) return refuse("game-file-changed", { file, by: found.changedBy });
  const obstacle = found.resource && rebuildObstacle(found.resource);
  return obstacle && refuse("not-rebuildable", { file, reason: obstacle.reason });
}

export function targetFault(
  recipe: MaterialRecipe,
  evidence: RecipeEvidence,
  target: RecipeTarget,
): Refusal | undefined {
  const resource = evidence.stock.get(target.material)?.resource;
  const ownTextures = resource ? texturesOf(resource).map(({ texture }) => compiledPath(texture)) : [];
  const needed = [target.material, ...ownTextures, ...Object.values(target.textures ?? {})];
  const fault = firstFault(needed, (path) => stockFault(evidence, path));
  if (fault || !resource) return fault;
  const material = readMaterial(resource);
  return interfaceFault(recipe, target.material, material) ?? slotFault(target, material);
}

export function firstFault<T>(items: readonly T[], faultOf: (item: T) => Refusal | undefined): Refusal | undefined {
  for (const item of items) {
    const fault = faultOf(item);
    if (fault) return fault;
  }
  return undefined;
}
