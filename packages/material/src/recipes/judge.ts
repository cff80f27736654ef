import { FormatError } from "@modmend/binary";
import { compiledPath } from "@modmend/resource";
import { withMaterialName } from "@modmend/resource/material";
import { readModel } from "@modmend/resource/model";
import type { Output, Proof, Verdict } from "@modmend/rule";
import { refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import type { RecipeEvidence } from "./evidence.js";
import { roleMaterial } from "./materials.js";
import { drawnMaterials, regroupModel } from "./models.js";
import { authoredFault, claimFault, firstFault, stockFault, targetFault } from "./preconditions.js";
import { DEFAULT, generatedPath, type MaterialRecipe, outputFolder, type RecipeTarget } from "./recipe.js";
import { bindUnits, type UnitBinding } from "./units.js";

type Outputs = Proof<{ outputs: Output[] }>;

/**
 * The pure judgement of a recipe: all its materials and models, or one refusal and nothing. When the evidence holds no
 * game content, it gives the repair without outputs.
 */
export function judgeMaterialRecipe(recipe: MaterialRecipe, evidence: RecipeEvidence): Verdict {
  const resource = evidence.authored[0]?.path;
  const result = migrate(recipe, evidence);
  if (result.refused)
    return { refusals: result.refusals.map(({ code, values }) => ({ code, values: { resource, ...values } })) };
  const { outputs } = result;
  const models = outputs.filter(({ path }) => path?.endsWith(".vmdl_c")).length;
  const proof = outputs.length > 0 ? { materials: outputs.length - models, models } : undefined;
  return { outputs, repairs: [{ resource, message: recipe.message, proof }] };
}

function migrate(recipe: MaterialRecipe, evidence: RecipeEvidence): Outputs {
  const early = authoredFault(recipe, evidence) ?? stockFault(evidence, recipe.unitTable);
  if (early) return early;
  const units = bindUnits(recipe, evidence.units);
  if (units.refused) return units;
  const fault =
    claimFault(evidence) ??
    firstFault(units.bindings, ({ model }) => stockFault(evidence, model)) ??
    firstFault(recipe.targets, (target) => targetFault(recipe, evidence, target));
  if (fault) return fault;

  const edited = [...recipe.targets.map(({ material }) => material), ...units.bindings.map(({ model }) => model)];
  if (!edited.every((path) => evidence.stock.get(path)?.resource)) return proven({ outputs: [] });
  const folder = outputFolder(recipe, evidence.authored);
  const parts = [
    ...recipe.targets.map((target) =>
      unlessIdsCollide(target.material, () => materialsOf(recipe, evidence, target, folder)),
    ),
    ...units.bindings.map((binding) =>
      unlessIdsCollide(binding.model, () => modelOf(recipe, evidence, binding, folder)),
    ),
  ];
  return parts.find((part) => part.refused) ?? proven({ outputs: parts.flatMap((part) => part.outputs ?? []) });
}

function materialsOf(
  recipe: MaterialRecipe,
  { stock, authored }: RecipeEvidence,
  target: RecipeTarget,
  folder: string,
): Outputs {
  const current = stock.get(target.material)?.resource;
  if (!current) return refuse("game-file-missing", { file: target.material });
  const outputs = recipe.roles.flatMap(({ name, source }) => {
    const path = generatedPath(folder, target, name);
    return authored
      .filter((file) => file.path === source)
      .map(({ material }) => ({ path, content: roleMaterial(recipe, { target, current, authored: material, path }) }));
  });
  const path = generatedPath(folder, target, DEFAULT);
  return proven({
    outputs: target.isolate ? [...outputs, { path, content: withMaterialName(current, path) }] : outputs,
  });
}

function modelOf(
  recipe: MaterialRecipe,
  { stock, unresolved }: RecipeEvidence,
  binding: UnitBinding,
  folder: string,
): Outputs {
  const file = binding.model;
  const resource = stock.get(file)?.resource;
  if (!resource) return refuse("game-file-missing", { file });
  const found = drawnMaterials(readModel(resource)).find((name) => unresolved.has(compiledPath(name)));
  if (found) return refuse("dependency-missing", { file, found });
  const model = regroupModel(recipe, { binding, resource, folder });
  return model.refused ? model : proven({ outputs: [{ path: file, content: model.resource }] });
}

function unlessIdsCollide(file: string, build: () => Outputs): Outputs {
  try {
    return build();
  } catch (error) {
    if (!(error instanceof FormatError) || error.code !== "reference-collision") throw error;
    return refuse("id-collision", { file, reason: error.reason });
  }
}
