import { compiledPath } from "@modmend/resource";
import type { Mesh, Model } from "@modmend/resource/model";
import type { Proof } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import type { MaterialRecipe } from "./recipe.js";
import type { UnitBinding } from "./units.js";

/** The meshes that the recipe's groups show, and nothing else does. Each LOD is a mesh of its own, so all are found. */
export function selectMeshes(recipe: MaterialRecipe, binding: UnitBinding, model: Model): Proof<{ meshes: Mesh[] }> {
  const file = binding.model;
  const groups = groupBits(recipe, file, model);
  if (groups.refused) return groups;
  const isSelected = (mask: bigint) => (mask & groups.bits) !== 0n;
  const embedded = new Set(model.meshes.map(({ index }) => index));
  const external = model.meshGroupMasks.findIndex((mask, index) => isSelected(mask) && !embedded.has(index));
  if (external >= 0) return refuse("mesh-external", { file, place: `mesh ${external}` });

  const meshes = model.meshes.filter(({ groupMask }) => isSelected(groupMask));
  const otherBlocks = new Set(model.meshes.filter(({ groupMask }) => !isSelected(groupMask)).map(({ block }) => block));
  for (const mesh of meshes) {
    const place = `mesh ${mesh.name || mesh.index}`;
    if ((mesh.groupMask & ~groups.bits) !== 0n || otherBlocks.has(mesh.block))
      return refuse("mesh-shared", { file, place });
    const expected = binding.target.material;
    if (!draws(mesh, expected)) return refuse("mesh-without-target", { file, place, expected });
  }
  return proven({ meshes });
}

export function draws(mesh: Mesh, path: string): boolean {
  return mesh.drawCalls.some(({ material }) => compiledPath(material) === path);
}

function groupBits(recipe: MaterialRecipe, file: string, model: Model): Proof<{ bits: bigint }> {
  let bits = 0n;
  for (const place of recipe.meshGroups.isolated) {
    const found = model.meshGroups.filter((name) => name === place).length;
    if (found !== 1) return refuse("mesh-group-count", { file, place, found });
    const bit = 1n << BigInt(model.meshGroups.indexOf(place));
    if (!model.meshGroupMasks.some((mask) => (mask & bit) !== 0n)) return refuse("mesh-group-empty", { file, place });
    bits |= bit;
  }
  return proven({ bits });
}
