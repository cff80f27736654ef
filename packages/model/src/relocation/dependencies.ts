import { extensionOf } from "@modmend/binary/internal";
import { compiledPath } from "@modmend/resource";
import type { Model } from "@modmend/resource/model";
import { type Context, known } from "@modmend/rule";
import { listModelReferences } from "../checks/references.js";

/** What a model would load at a new path. */
export interface Dependencies {
  /** The references that resolve nowhere: its own, and those of the mods' meshes and child models that it draws. */
  readonly missing: readonly string[];
  /** The mods' materials, meshes and child models that it draws and that cannot be read. */
  readonly unreadable: readonly string[];
  /** Whether it includes its new path, directly or through other models. */
  readonly includesTarget: boolean;
}

export async function gatherDependencies(context: Context, model: Model, target: string): Promise<Dependencies> {
  const references = listModelReferences(model);
  const children = model.external.childModels.map(compiledPath);
  const fromMods = (path: string) => context.providers(path).length > 0;
  const needed = new Set(references);
  const unreadable: string[] = [];
  for (const path of needed) {
    const hasParts = extensionOf(path) === "vmesh_c" || children.includes(path);
    if (!fromMods(path) || !(hasParts || extensionOf(path) === "vmat_c")) continue;
    const links = await context.reach.links(path);
    if (links.state !== "present") unreadable.push(path);
    else if (hasParts) for (const link of links.value) needed.add(link);
  }
  const models = new Set(references.filter((path) => extensionOf(path) === "vmdl_c"));
  for (const path of models) {
    const links = fromMods(path) ? await context.reach.links(path) : undefined;
    for (const link of links?.state === "present" ? links.value : [])
      if (extensionOf(link) === "vmdl_c") models.add(link);
  }
  return {
    missing: [...needed].filter((path) => !known(context.exists(path))),
    unreadable,
    includesTarget: models.has(target),
  };
}
