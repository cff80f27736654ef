import { plural } from "@modmend/plan/internal";
import type { Resource } from "@modmend/resource";
import { type Material, withMaterialName, withoutParameter, withParameter } from "@modmend/resource/material";
import { type Refusal, refuse } from "@modmend/rule";
import type { MaterialRecipe, RecipeTarget } from "./recipe.js";

const VECTOR_SIZE = 4;

/** Why a material, the author's or the game's, is not of the kind that the recipe was reviewed for. */
export function interfaceFault(
  recipe: MaterialRecipe,
  file: string,
  { shader, parameters }: Material,
): Refusal | undefined {
  if (shader.toLowerCase() !== recipe.shader) {
    return refuse("shader-unreviewed", { file, found: shader, expected: recipe.shader });
  }
  for (const [place, expected] of Object.entries(recipe.features)) {
    const values = parameters.ints.filter(({ name }) => name === place).map(({ value }) => value);
    if (values.length > 1) return refuse("parameter-count", { file, place, found: values.length });
    if (values[0] !== expected) return refuse("feature-unreviewed", { file, place, found: values[0] ?? 0, expected });
  }
  return recipe.carried.map(({ table, name }) => countFault(file, parameters[table], name)).find(Boolean);
}

export function slotFault(
  { material: file, textures = {} }: RecipeTarget,
  { parameters }: Material,
): Refusal | undefined {
  return Object.keys(textures)
    .map((slot) => countFault(file, parameters.textures, slot))
    .find(Boolean);
}

/** Why the author's values cannot be carried over as they are. */
export function valueFault(recipe: MaterialRecipe, file: string, { parameters }: Material): Refusal | undefined {
  const animated = parameters.expressions.find(({ name }) => recipe.mustBeStatic.includes(name));
  if (animated) return refuse("value-animated", { file, place: animated.name });
  for (const { table, name: place } of recipe.carried) {
    const numbers = [parameters[table].find(({ name }) => name === place)?.value ?? []].flat();
    const size = table === "vectors" ? VECTOR_SIZE : 1;
    // Shaders compute in float32, where a large enough float64 is infinite too.
    if (numbers.length === size && numbers.every((value) => Number.isFinite(Math.fround(value)))) continue;
    const expected = plural(size, "a finite number", `${size} finite numbers`);
    return refuse("value-invalid", { file, place, found: numbers.slice(0, 8).join(", "), expected });
  }
  return undefined;
}

/** Today's material under a new name, with the author's values. Its features and other textures stay as they are. */
export function roleMaterial(
  recipe: MaterialRecipe,
  { target, current, authored, path }: { target: RecipeTarget; current: Resource; authored: Material; path: string },
): Resource {
  let material = withMaterialName(current, path);
  for (const { table, name } of recipe.carried) {
    const parameter = authored.parameters[table].find((it) => it.name === name);
    if (parameter) material = withParameter(material, table, name, parameter.value);
  }
  for (const name of recipe.removedExpressions) material = withoutParameter(material, "expressions", name);
  for (const [slot, texture] of Object.entries(target.textures ?? {})) {
    material = withParameter(material, "textures", slot, texture);
  }
  return material;
}

function countFault(file: string, table: readonly { name: string }[], place: string): Refusal | undefined {
  const found = table.filter(({ name }) => name === place).length;
  return found === 1 ? undefined : refuse("parameter-count", { file, place, found });
}
