import { kv3 } from "@modmend/kv3";
import { compiledPath, type Resource, referenceName } from "@modmend/resource";
import { type Mesh, type Model, readModel, withMaterial } from "@modmend/resource/model";
import type { Proof, Refusal } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import { draws, selectMeshes } from "./mesh-selection.js";
import { DEFAULT, generatedPath, type MaterialRecipe } from "./recipe.js";
import type { UnitBinding } from "./units.js";

/** Gives a unit's model one material group for each role. Its rig, buffers and other draw calls stay as they are. */
export function regroupModel(
  recipe: MaterialRecipe,
  { binding, resource, folder }: { binding: UnitBinding; resource: Resource; folder: string },
): Proof<{ resource: Resource }> {
  const { target } = binding;
  const model = readModel(resource);
  const fault = unreviewedPart(recipe, binding, model);
  if (fault) return fault;
  const selection = target.isolate ? selectMeshes(recipe, binding, model) : proven({ meshes: [] });
  if (selection.refused) return selection;

  const swapped = referenceName(target.isolate ? generatedPath(folder, target, DEFAULT) : target.material);
  const isolated = redirect(resource, selection.meshes, target.material, swapped);
  const defaults = drawnMaterials(readModel(isolated));
  const roleGroups = binding.groups.map(({ role, name }) => {
    const replacement = referenceName(generatedPath(folder, target, role));
    return { name, materials: defaults.map((material) => (material === swapped ? replacement : material)) };
  });
  return proven({ resource: withGroups(isolated, [{ name: DEFAULT, materials: defaults }, ...roleGroups]) });
}

/** Each material that a model draws, in order of first use. */
export function drawnMaterials({ meshes }: Model): string[] {
  const names = meshes.flatMap(({ drawCalls }) => drawCalls.map(({ material }) => referenceName(material)));
  return [...new Set(names)].filter((name) => name !== "");
}

function unreviewedPart(recipe: MaterialRecipe, binding: UnitBinding, model: Model): Refusal | undefined {
  const { model: file, target } = binding;
  if (!model.meshes.some((mesh) => draws(mesh, target.material))) {
    return refuse("target-not-drawn", { file, expected: target.material });
  }
  const variant = findVariant(binding, model);
  if (variant) return refuse("material-variants", { file, place: variant.name });
  const { prefix, isolated, leftAlone } = recipe.meshGroups;
  const place = model.meshGroups.find((name) => name.startsWith(prefix) && ![...isolated, ...leftAlone].includes(name));
  return place === undefined ? undefined : refuse("mesh-group-unknown", { file, place });
}

/** Existing groups may be replaced only when they are the roles' own and change nothing. */
function findVariant({ groups }: UnitBinding, { materialGroups }: Model) {
  const [first, ...others] = materialGroups;
  if (first?.name !== DEFAULT) return first;
  const listed = (materials: readonly string[]) => materials.map(referenceName).join("\n");
  return others.find(
    ({ name, materials }) =>
      !groups.some((group) => group.name === name) || listed(materials) !== listed(first.materials),
  );
}

function redirect(resource: Resource, meshes: readonly Mesh[], from: string, to: string): Resource {
  let edited = resource;
  for (const mesh of meshes) {
    for (const call of mesh.drawCalls)
      if (compiledPath(call.material) === from) edited = withMaterial(edited, mesh, call, to);
  }
  return edited;
}

function withGroups(resource: Resource, groups: Model["materialGroups"]): Resource {
  const rows = groups.map(({ name, materials }) =>
    kv3.object({ m_name: name, m_materials: materials.map((material) => kv3.string(material, "resource")) }),
  );
  return resource
    .withBlock("DATA", resource.kv3("DATA").setIn(["m_materialGroups"], rows))
    .withReferences(groups.flatMap(({ materials }) => materials));
}
