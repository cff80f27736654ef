import { ifReadable } from "@modmend/binary/internal";
import { readClip } from "@modmend/resource/clip";
import { readModel } from "@modmend/resource/model";
import type { Context, Proof } from "@modmend/rule";
import { known, refuse } from "@modmend/rule";
import type { Provider } from "@modmend/rule/internal";
import { filesOfArchive } from "../archive-files.js";
import { modelFact } from "../model-summary.js";
import { referencedFile } from "../resource-path.js";
import { skeletonFact } from "../summary.js";
import { deriveTrackContract, type TrackContract, type TrackEvidence } from "./contract.js";
import type { NamedRig } from "./old-hierarchy.js";

type Scope = [archive: string, skeleton: string, tracks: number];

/** The contract of one archive, skeleton and old track count. It is worked out once for all the clips that share it. */
export function gatherContract(context: Context, ...scope: Scope): Promise<Proof<TrackContract>> {
  return context.shared(contractOfScope, JSON.stringify(scope));
}

async function contractOfScope(context: Context, key: string): Promise<Proof<TrackContract>> {
  const [archive, path, tracks] = JSON.parse(key) as Scope;
  const skeleton = known(await context.game.fact(skeletonFact, path));
  const models: NamedRig[] = [];
  for (const file of filesOfArchive(context, archive, "vmdl_c")) {
    const model = await modelDrivenBy(context, file, path);
    if (model) models.push(model);
  }
  if (!skeleton || models.length === 0) return refuse("no-model", { skeleton: path });
  const clips: TrackEvidence["clips"][number][] = [];
  for (const file of filesOfArchive(context, archive, "vnmclip_c")) {
    const clip = await ifReadable(async () => readClip(await file.resource()));
    if (clip && referencedFile(clip.skeleton) === path) clips.push({ path: file.path, clip });
  }
  return deriveTrackContract({ skeleton: { path, ...skeleton }, tracks, models, clips });
}

/** A model from before NM bindings names no skeleton, and is driven by that of the game's model at its path. */
async function modelDrivenBy(context: Context, file: Provider, skeleton: string): Promise<NamedRig | undefined> {
  const { path, archive } = file;
  if (context.providers(path)[0]?.archive !== archive) return undefined;
  const model = await ifReadable(async () => {
    const { bindings, rig } = readModel(await file.resource());
    return { own: bindings.skeletons.map(referencedFile), bones: rig };
  });
  if (!model) return undefined;
  const bound = model.own.length > 0 ? model.own : known(await context.game.fact(modelFact, path))?.skeletons;
  return bound?.includes(skeleton) ? { path, bones: model.bones } : undefined;
}
