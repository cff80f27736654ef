import { kv3 } from "@modmend/kv3";
import { listed } from "@modmend/plan/internal";
import { compiledPath, type Resource, referenceName } from "@modmend/resource";
import { type Model, readModel, withMaterial } from "@modmend/resource/model";
import {
  defineRule,
  known,
  nothingToDo,
  type ResourceContext,
  type ResourceRule,
  repair,
  type Verdict,
} from "@modmend/rule";
import { inspectFinalModel, rethrowUnlessUnloaded } from "../host/final-model.js";
import { modelRuleDefaults } from "../host/step-rule.js";
import { findSuccessors, materialsOf } from "../materials/find-successors.js";

/** A model that names materials which are gone, beside the game's model of the same path. */
export interface RenamedMaterialEvidence {
  /** The mod's model, with the edits of earlier rules. */
  readonly mod: Model;
  /** Today's. */
  readonly game: Model;
  /** The materials of either that neither the game nor an enabled mod has, without `_c`. */
  readonly missing: readonly string[];
}

async function gather(context: ResourceContext): Promise<RenamedMaterialEvidence | undefined> {
  const { path, game } = context;
  // A model at a path that the game lacks has no counterpart to follow.
  if (!known(game.has(path))) return undefined;
  const isMissing = (file: string) => !known(context.exists(file));
  const final = await inspectFinalModel(context).catch(
    async (error) => void (await rethrowUnlessUnloaded(error, context)),
  );
  if (final?.path !== path || !final.references.some((it) => it.endsWith(".vmat_c") && isMissing(it))) return undefined;
  const own = known(game.file(path));
  if (!own) return undefined;
  const models = { mod: readModel(await context.file.resource()), game: readModel(await own.resource()) };
  return {
    ...models,
    missing: Object.values(models)
      .flatMap(materialsOf)
      .filter((it) => isMissing(compiledPath(it))),
  };
}

/** Repairs a model only when every material that it lacks has a successor, since one is enough to end the game. */
export function judgeRenamedMaterial({ mod, game, missing }: RenamedMaterialEvidence): Verdict {
  const gone = materialsOf(mod).filter((name) => missing.includes(name) && !materialsOf(game).includes(name));
  const successors = findSuccessors(gone, mod, game);
  const isWhole = successors.size === gone.length && [...successors.values()].every((name) => !missing.includes(name));
  // model/references reports what is left.
  if (gone.length === 0 || !isWhole) return nothingToDo;
  const renames = [...successors].map(([old, name]) => `${old} to ${name}`);
  const message = `Follows the game's model from ${listed(renames)}. Without a material, the game may exit.`;
  return repair(withSuccessors(mod, successors), { message, proof: { materials: gone.length } });
}

function withSuccessors(model: Model, successors: ReadonlyMap<string, string>): Resource {
  let { resource } = model;
  for (const mesh of model.meshes) {
    for (const call of mesh.drawCalls) {
      const name = successors.get(referenceName(call.material));
      if (name) resource = withMaterial(resource, mesh, call, name);
    }
  }
  for (const [group, { materials }] of model.materialGroups.entries()) {
    for (const [at, old] of materials.entries()) {
      const name = successors.get(referenceName(old));
      const place = ["m_materialGroups", group, "m_materials", at];
      if (name) resource = resource.withBlock("DATA", resource.kv3("DATA").setIn(place, kv3.string(name, "resource")));
    }
  }
  return resource.withoutReferences(successors.keys()).withReferences(successors.values());
}

/** Points a model at today's name for a material that a patch has renamed. Its geometry and other materials stay. */
export const renamedMaterial: ResourceRule = /* @__PURE__ */ defineRule({
  ...modelRuleDefaults(),
  id: "model/renamed-material",
  revision: 1,
  summary: "Follows the game's model to the new name of a material that is gone, when that is unambiguous.",
  symptom: "crashRisk",
  repairs: true,
  codes: {},
  gather,
  judge: judgeRenamedMaterial,
});
