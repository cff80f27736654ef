import { createKv3 } from "@modmend/kv3";
import { createResource, type Resource } from "@modmend/resource";
import { type Attachment, type Model, readModel } from "@modmend/resource/model";
import { type Context, defineFact, known } from "@modmend/rule";
import { isBound } from "../bindings/sampling.js";
import { SETTINGS } from "../camera/gaps.js";
import { PIVOTS, pointsNamed } from "../camera/points.js";
import { TAGGED_SOUNDS } from "../sounds/tagged-sounds.js";

/** The blocks of a game model that repairs compare with, as they are stored. The others are empty. */
interface ModelDigest {
  readonly label: string;
  readonly blocks: readonly { readonly kind: string; readonly bytes: Uint8Array | null }[];
}

// Keeps the last file's decoded blocks, since a digest is usually opened right after it is made.
let latest: { digest: ModelDigest; resource: Resource } | undefined;

/** Maps hold thousands of generated models, which no mod is a copy of. */
export function isComparableModel(path: string): boolean {
  return path.endsWith(".vmdl_c") && !path.startsWith("maps/");
}

/** Most of the game's models are props with none of these, and take no room in a baseline file. */
function hasAnythingToInherit(model: Model, attachments: readonly Attachment[]): boolean {
  const hasPivot = PIVOTS.some((pivot) => pointsNamed(attachments, pivot).length > 0);
  return isBound(model) || hasPivot || [SETTINGS, TAGGED_SOUNDS].some((key) => model.keyValues.root.has(key));
}

/** A hero repeats its attachments in every mesh, so one mesh is kept: about 60 KB of a 4 MB file. */
export const gameModelFact = /* @__PURE__ */ defineFact<ModelDigest>({
  id: "model-digest-1",
  appliesTo: isComparableModel,
  async extract(file) {
    const resource = await file.resource();
    const model = readModel(resource);
    const mesh = model.meshes.find(({ attachments }) => attachments.length > 0);
    if (!hasAnythingToInherit(model, mesh?.attachments ?? [])) return { label: file.label, blocks: [] };
    const blocks = resource.blocks.map(({ kind, index }) => {
      const kept = kind === "DATA" || kind === "CTRL" || index === mesh?.block;
      return { kind, bytes: kept ? Uint8Array.from(resource.block(index)) : null };
    });
    const digest = { label: file.label, blocks };
    latest = { digest, resource };
    return digest;
  },
});

async function openGameModel(context: Context, path: string): Promise<Model | undefined> {
  const digest = known(await context.game.fact(gameModelFact, path));
  if (!digest) return undefined;
  const stored = digest.blocks.length > 0 ? digest.blocks : [{ kind: "DATA", bytes: null }];
  const source = latest?.digest === digest ? latest.resource : undefined;
  latest = undefined;
  const empty = createKv3({});
  const blocks = stored.map(({ kind, bytes }, index) => {
    const decoded = bytes && source?.blocks[index]?.isKv3 ? source.kv3(index) : undefined;
    return { kind, content: decoded ?? bytes ?? empty };
  });
  return readModel(createResource({ version: 1, blocks, file: digest.label }));
}

/** The game's model at a path, without its geometry. It is the same with a game and with a baseline file. */
export function gameModelAt(context: Context, path: string): Promise<Model | undefined> {
  return context.shared(openGameModel, path);
}
