import { listed } from "@modmend/plan/internal";
import { compiledPath } from "@modmend/resource";
import type { Fact, Proof } from "@modmend/rule";
import { defineFact, refuse } from "@modmend/rule";
import { proven } from "@modmend/rule/internal";
import type { UnitFields } from "./evidence.js";
import { DEFAULT, type MaterialRecipe, type RecipeTarget } from "./recipe.js";

/** One model to edit, as the unit table names it. */
export interface UnitBinding {
  readonly unit: string;
  readonly target: RecipeTarget;
  readonly model: string;
  /** For each role, the material group that the game selects. */
  readonly groups: readonly { readonly role: string; readonly name: string }[];
}

export function unitFieldsFact({ id, revision, unitTable, targets, roles, retired }: MaterialRecipe): Fact<UnitFields> {
  const fields = [retired.modelField, ...targets.map((it) => it.modelField), ...roles.map((it) => it.groupField)];
  return defineFact({
    id: `${id}/units-${revision}`,
    appliesTo: (path) => path === unitTable,
    async extract(file) {
      const table = (await file.resource()).kv3("DATA").object();
      const fieldsOf = (unit: string) =>
        fields.flatMap((field) => {
          const value = table.getIn([unit, field]);
          return value?.kind === "string" && value.value !== "" ? [[field, value.value] as const] : [];
        });
      return Object.fromEntries(
        targets.flatMap((it) => it.units).map((unit) => [unit, Object.fromEntries(fieldsOf(unit))]),
      );
    },
  });
}

/** Every model that the table names for the recipe's units, whether or not the rest of their rows is in order. */
export function modelPaths({ targets }: MaterialRecipe, units: UnitFields): string[] {
  const names = targets.flatMap((target) => target.units.flatMap((unit) => units[unit]?.[target.modelField] ?? []));
  return names.map(compiledPath);
}

export function usesRetiredModel(recipe: MaterialRecipe, units: UnitFields): boolean {
  const { modelField, model } = recipe.retired;
  const named = Object.values(units).some((fields) => compiledPath(fields[modelField] ?? "") === model);
  return named && modelPaths(recipe, units).length === 0;
}

export function bindUnits(recipe: MaterialRecipe, units: UnitFields): Proof<{ bindings: UnitBinding[] }> {
  const bindings: UnitBinding[] = [];
  for (const target of recipe.targets) {
    for (const unit of target.units) {
      const binding = bindUnit(recipe, target, unit, units[unit] ?? {});
      if (binding.refused) return binding;
      const sharer = bindings.find(({ model }) => model === binding.model);
      if (sharer) return refuse("model-shared", { file: binding.model, found: `${sharer.unit} and ${unit}` });
      bindings.push(binding);
    }
  }
  return proven({ bindings });
}

function bindUnit(
  { roles }: MaterialRecipe,
  target: RecipeTarget,
  unit: string,
  fields: UnitFields[string],
): Proof<UnitBinding> {
  const field = [target.modelField, ...roles.map(({ groupField }) => groupField)].find((name) => !fields[name]);
  if (field) return refuse("unit-incomplete", { place: unit, field });
  const groups = roles.map((role) => ({ role: role.name, name: fields[role.groupField] ?? "" }));
  const names = groups.map(({ name }) => name);
  // The engine looks groups up by a hash that ignores case.
  const distinct = new Set([DEFAULT, ...names].map((name) => name.toLowerCase()));
  if (distinct.size <= names.length) return refuse("group-names-clash", { place: unit, found: listed(names) });
  return proven({ unit, target, model: compiledPath(fields[target.modelField] ?? ""), groups });
}
