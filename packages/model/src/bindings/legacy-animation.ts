import { extensionOf } from "@modmend/binary/internal";
import type { Model } from "@modmend/resource/model";
import { type Context, type Mod, type Refusal, refuse } from "@modmend/rule";
import { listModelReferences } from "../checks/references.js";

const LEGACY_ANIMATION = ["vanim_c", "vagrp_c", "vseq_c", "vanmgrph_c"];

/** NM bindings would put the game's motion in the place of legacy animation that the author made for this model. */
export async function objectToOwnLegacyAnimation(
  context: Context,
  owner: Mod,
  model: Model,
): Promise<Refusal | undefined> {
  const own = LEGACY_ANIMATION.flatMap((extension) => context.modPaths(extension)).filter((path) =>
    context.providers(path).some(({ mod }) => mod.id === owner.id),
  );
  if (own.length === 0) return undefined;
  const leadsToAnimation = (path: string) => ["vmdl_c", ...LEGACY_ANIMATION].includes(extensionOf(path));
  const { reached, complete } = await context.reach.walk(
    listModelReferences(model).filter(leadsToAnimation),
    leadsToAnimation,
  );
  const path = own.find((it) => reached.has(it) || !complete);
  return path === undefined ? undefined : refuse("own-animation", { path });
}
