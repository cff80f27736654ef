import type { Model } from "@modmend/resource/model";
import { type Refusal, refuse } from "@modmend/rule";
import type { ModelPair } from "../step.js";

export function objectToExternal(...lists: (readonly string[])[]): Refusal | undefined {
  const [path] = lists.flat();
  return path === undefined ? undefined : refuse("external-parts", { path });
}

export function objectToSchema({ mod, game }: ModelPair): Refusal | undefined {
  if (mod.hasStandardRig && game.hasStandardRig) return undefined;
  return refuse("rig-schema", { owner: mod.hasStandardRig ? "The game's rig" : "The mod's rig" });
}

export function objectToDrivers(model: Model): Refusal | undefined {
  return model.hasBoneDrivers ? refuse("bone-drivers") : undefined;
}

export function objectToConstraints(model: Model, owner: string): Refusal | undefined {
  const mesh = model.meshes.find(({ constraints }) => constraints.length > 0);
  return mesh && refuse("mesh-constraints", { owner, mesh: mesh.name });
}
